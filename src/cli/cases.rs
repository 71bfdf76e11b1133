//! Finds the cases in the paths given to `check`. A path that leads to none gets a message.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io, mem};

use crate::cli::files::{is_stdin, name, unreadable};
use crate::cli::folders::{folder_of, has_extension, Listing, Walker, INPUT, OUTPUTS};

/// Other files that belong to a `NAME.in`. They are ignored, so that `chessq check *` works.
const NOTES: [&str; 3] = ["err", "desc", "hint"];

const USAGE: &str = "name folders of cases or NAME.in files, or give one input and its outputs: \
    `chessq check INPUT OUTPUT...`";

pub struct Case {
    /// The path that its verdict names.
    pub title: PathBuf,
    pub input: PathBuf,
    /// One or more, which must all be right.
    pub outputs: Vec<PathBuf>,
}

/// A case, or the message for a path that cannot be checked.
type CaseOrError = Result<Case, String>;

pub fn find(paths: &[PathBuf]) -> Vec<CaseOrError> {
    match paths {
        [input, outputs @ ..] if are_outputs(outputs) && !input.is_dir() => {
            with_outputs(input, outputs)
        }
        _ => {
            let mut finder = Finder::new(paths);
            paths.iter().for_each(|path| finder.take_named(path));
            finder.found
        }
    }
}

fn are_outputs(paths: &[PathBuf]) -> bool {
    !paths.is_empty() && paths.iter().all(|path| !is_input(path) && !path.is_dir())
}

/// A case for each output.
fn with_outputs(input: &PathBuf, outputs: &[PathBuf]) -> Vec<CaseOrError> {
    if outputs.iter().chain([input]).filter(|path| is_stdin(path)).count() > 1 {
        return vec![Err("only one of the files can be stdin".into())];
    }
    if outputs.len() > 1 && (is_stdin(input) || (input.exists() && !input.is_file())) {
        let why = "it is read once for each output, so it must be a file with a name";
        return vec![Err(format!("{}: {why}", name(input)))];
    }
    let case = |output: &PathBuf| {
        let title = if outputs.len() > 1 { output } else { input };
        Ok(Case { title: title.clone(), input: input.clone(), outputs: vec![output.clone()] })
    };
    outputs.iter().map(case).collect()
}

#[derive(Default)]
struct Finder {
    /// Each `NAME.in` on the command line, without its extension.
    named_stems: HashSet<PathBuf>,
    walker: Walker,
    /// Each folder is listed once, for all its cases.
    listings: HashMap<PathBuf, Listing>,
    found: Vec<CaseOrError>,
}

impl Finder {
    fn new(paths: &[PathBuf]) -> Finder {
        let inputs = paths.iter().filter(|path| is_input(path) && !path.is_dir());
        Finder { named_stems: inputs.map(|path| stem(path)).collect(), ..Finder::default() }
    }

    fn take_named(&mut self, path: &Path) {
        let message = match fs::metadata(path) {
            _ if is_stdin(path) => no_cases(path),
            Err(error) => unreadable(path, error),
            Ok(kind) if kind.is_dir() => return self.take_folder(path),
            Ok(_) if is_input(path) => return self.take_input(path),
            Ok(_) if self.belongs_to_a_named_input(path) => return,
            Ok(_) => format!("{}: not checked: it is no case; {USAGE}", name(path)),
        };
        self.found.push(Err(message));
    }

    fn belongs_to_a_named_input(&mut self, file: &Path) -> bool {
        let inputs = self.namesakes(file, &INPUT).unwrap_or_default();
        (has_extension(file, &OUTPUTS) || has_extension(file, &NOTES))
            && inputs.iter().any(|input| self.named_stems.contains(&stem(input)))
    }

    fn take_folder(&mut self, folder: &Path) {
        if !self.walker.walk(folder) {
            self.found.push(Err(no_cases(folder)));
        }
        for input in mem::take(&mut self.walker.found) {
            match input {
                Ok(input) => self.take_input(&input),
                Err(message) => self.found.push(Err(message)),
            }
        }
    }

    fn take_input(&mut self, input: &Path) {
        let found = match self.namesakes(input, &OUTPUTS) {
            Ok(outputs) if outputs.is_empty() => {
                let [out, ans] = OUTPUTS.map(|extension| name(&input.with_extension(extension)));
                Err(format!("{}: no expected file: neither {out} nor {ans} exists", name(input)))
            }
            Ok(outputs) => Ok(Case { title: input.into(), input: input.into(), outputs }),
            Err(error) => Err(format!("{}: cannot list its folder: {error}", name(input))),
        };
        self.found.push(found);
    }

    fn namesakes(&mut self, file: &Path, extensions: &[&str]) -> io::Result<Vec<PathBuf>> {
        let folder = folder_of(file);
        if !self.listings.contains_key(folder) {
            self.listings.insert(folder.into(), Listing::of(folder)?);
        }
        Ok(self.listings[folder].namesakes(file, extensions))
    }
}

fn no_cases(path: &Path) -> String {
    format!("{}: no cases; {USAGE}", name(path))
}

fn is_input(path: &Path) -> bool {
    has_extension(path, &INPUT)
}

fn stem(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).with_extension("")
}
