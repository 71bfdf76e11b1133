//! Finds the cases that the paths name.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::{is_stdin, name};
use crate::stream::error::unreadable;

pub struct Case {
    pub input: PathBuf,
    pub expected: PathBuf,
}

/// A case, or why there is none where there should be.
type Found = Result<Case, String>;

pub fn find(paths: &[PathBuf]) -> Vec<Found> {
    match paths {
        [input, expected] if is_stdin(input) && is_stdin(expected) => {
            vec![Err("the input and the expected output cannot both be stdin".into())]
        }
        [input, expected] if !is_named_in(expected) && !input.is_dir() && !expected.is_dir() => {
            let (input, expected) = (input.clone(), expected.clone());
            vec![Ok(Case { input, expected })]
        }
        _ => {
            // A shell's `*` names the files beside each NAME.in too.
            let is_beside_input = |path: &Path| {
                !is_named_in(path) && path.is_file() && paths.contains(&path.with_extension("in"))
            };
            let paths = paths.iter().filter(|path| !is_beside_input(path));
            paths.flat_map(|path| find_in(path)).collect()
        }
    }
}

fn find_in(path: &Path) -> Vec<Found> {
    let mut found = Vec::new();
    match fs::metadata(path) {
        _ if is_stdin(path) => {}
        Ok(_) => walk(path, &[], &mut found),
        Err(error) => found.push(Err(unreadable(&name(path), &error))),
    }
    if found.is_empty() {
        let help = "name a folder with NAME.in files, a NAME.in file, or INPUT EXPECTED";
        found.push(Err(format!("{}: no cases; {help}", name(path))));
    }
    found
}

/// Visits entries in order of name. `above` has the real paths of the folders
/// that lead here, so that a link back to one of them is not followed.
fn walk(path: &Path, above: &[PathBuf], found: &mut Vec<Found>) {
    if !path.is_dir() {
        found.extend(is_named_in(path).then(|| with_expected_file(path)));
        return;
    }
    match fs::canonicalize(path).and_then(|real| Ok((real, sorted_entries(path)?))) {
        Ok((real, _)) if above.contains(&real) => {}
        Ok((real, entries)) => {
            let above = [above, &[real]].concat();
            entries.iter().for_each(|entry| walk(entry, &above, found));
        }
        Err(error) => found.push(Err(unreadable(&name(path), &error))),
    }
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut entries = entries.collect::<io::Result<Vec<PathBuf>>>()?;
    entries.sort();
    Ok(entries)
}

fn with_expected_file(input: &Path) -> Found {
    let [out, ans] = ["out", "ans"].map(|extension| input.with_extension(extension));
    match [&out, &ans].iter().find(|path| path.symlink_metadata().is_ok()) {
        Some(expected) => Ok(Case { input: input.into(), expected: expected.into() }),
        None => Err(format!(
            "{}: no expected file: neither {} nor {} exists",
            name(input),
            name(&out),
            name(&ans)
        )),
    }
}

fn is_named_in(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "in")
}
