//! Finds the cases in the paths given to `check`. A path that leads to none gets a message.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::{is_stdin, name, unreadable};

const OUTPUTS: [&str; 2] = ["out", "ans"];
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
    /// Each folder reached so far, by its path without links, and whether a case was found in it.
    visited: HashMap<PathBuf, bool>,
    /// For each folder that holds a case, its outputs, grouped by their path without extension.
    outputs: HashMap<PathBuf, HashMap<PathBuf, Vec<PathBuf>>>,
    found: Vec<CaseOrError>,
}

impl Finder {
    fn new(paths: &[PathBuf]) -> Finder {
        let inputs = paths.iter().filter(|path| is_input(path) && !path.is_dir());
        Finder { named_stems: inputs.map(|path| stem(path)).collect(), ..Finder::default() }
    }

    fn take_named(&mut self, path: &Path) {
        let is_companion = (has_extension(path, &OUTPUTS) || has_extension(path, &NOTES))
            && self.named_stems.contains(&stem(path));
        let message = match fs::metadata(path) {
            _ if is_stdin(path) => no_cases(path),
            Err(error) => unreadable(path, error),
            Ok(kind) if kind.is_dir() => match self.take_folder(path, false) {
                true => return,
                false => no_cases(path),
            },
            Ok(_) if is_input(path) => return self.take_input(path),
            Ok(_) if is_companion => return,
            Ok(_) => format!("{}: not checked: it is no case; {USAGE}", name(path)),
        };
        self.found.push(Err(message));
    }

    /// Visits the entries in order of name. Returns whether a case or an error was found there,
    /// now or on an earlier visit. `is_linked` says that the path here went through a link.
    fn take_folder(&mut self, folder: &Path, is_linked: bool) -> bool {
        self.try_folder(folder, is_linked).unwrap_or_else(|error| {
            self.found.push(Err(unreadable(folder, error)));
            true
        })
    }

    fn try_folder(&mut self, folder: &Path, is_linked: bool) -> io::Result<bool> {
        let real = fs::canonicalize(folder)?;
        if let Some(&has_cases) = self.visited.get(&real) {
            return Ok(has_cases);
        }
        self.visited.insert(real.clone(), false);
        // The system follows only so many links in one path, so at the second use the real path.
        let is_link = folder.is_symlink();
        let folder = if is_link && is_linked { &real } else { folder };
        let mut has_cases = false;
        for entry in sorted_entries(folder)? {
            has_cases |= self.take_entry(&entry, is_linked || is_link);
        }
        self.visited.insert(real, has_cases);
        Ok(has_cases)
    }

    fn take_entry(&mut self, entry: &Path, is_linked: bool) -> bool {
        match fs::metadata(entry) {
            Ok(kind) if kind.is_dir() => return self.take_folder(entry, is_linked),
            _ if is_input(entry) => self.take_input(entry),
            // What cannot be examined may hold cases, so it is reported. A broken link holds none.
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                self.found.push(Err(unreadable(entry, error)))
            }
            _ => return false,
        }
        true
    }

    fn take_input(&mut self, input: &Path) {
        let found = match self.outputs_of(input) {
            Ok(outputs) if outputs.is_empty() => {
                let [out, ans] = OUTPUTS.map(|extension| name(&input.with_extension(extension)));
                Err(format!("{}: no expected file: neither {out} nor {ans} exists", name(input)))
            }
            Ok(outputs) => Ok(Case { title: input.into(), input: input.into(), outputs }),
            Err(error) => Err(format!("{}: cannot list its folder: {error}", name(input))),
        };
        self.found.push(found);
    }

    /// An extension may be in any letter case, so this looks through a listing of the folder.
    /// The listing is kept for the folder's other cases.
    fn outputs_of(&mut self, input: &Path) -> io::Result<Vec<PathBuf>> {
        let folder = input.parent().unwrap_or(Path::new(""));
        if !self.outputs.contains_key(folder) {
            let mut by_stem: HashMap<PathBuf, Vec<PathBuf>> = HashMap::new();
            for entry in sorted_entries(folder)? {
                if has_extension(&entry, &OUTPUTS) {
                    by_stem.entry(stem(&entry)).or_default().push(entry);
                }
            }
            self.outputs.insert(folder.into(), by_stem);
        }
        Ok(self.outputs[folder].get(&stem(input)).cloned().unwrap_or_default())
    }
}

/// An empty path stands for the current folder.
pub fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder.join("."))?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<OsString>>>()?;
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

fn no_cases(path: &Path) -> String {
    format!("{}: no cases; {USAGE}", name(path))
}

/// The inputs and outputs in `folder`, in order of name.
pub fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut entries = sorted_entries(folder)?;
    entries.retain(|entry| is_input(entry) || has_extension(entry, &OUTPUTS));
    Ok(entries)
}

fn is_input(path: &Path) -> bool {
    has_extension(path, &["in"])
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

fn stem(path: &Path) -> PathBuf {
    path.strip_prefix(".").unwrap_or(path).with_extension("")
}
