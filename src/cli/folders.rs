//! What folders of cases hold: every `NAME.in` below one, and the files that go with each.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::files::unreadable;

pub const INPUT: [&str; 1] = ["in"];
pub const OUTPUTS: [&str; 2] = ["out", "ans"];

/// Walks through folders, and enters each real one only once.
#[derive(Default)]
pub struct Walker {
    /// Each folder reached so far, by its path without links, and whether anything was found in it.
    visited: HashMap<PathBuf, bool>,
    /// Each `NAME.in`, or the message for a path that cannot be read.
    pub found: Vec<Result<PathBuf, String>>,
}

impl Walker {
    /// Visits the entries in order of name. Returns whether anything was found there, now or on
    /// an earlier visit.
    pub fn walk(&mut self, folder: &Path) -> bool {
        self.take_folder(folder, false)
    }

    /// `is_linked` says that the path here went through a link.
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
        for entry in sorted_entries(folder)?.iter().filter(|entry| !is_hidden(entry)) {
            has_cases |= self.take_entry(entry, is_linked || is_link);
        }
        self.visited.insert(real, has_cases);
        Ok(has_cases)
    }

    fn take_entry(&mut self, entry: &Path, is_linked: bool) -> bool {
        match fs::metadata(entry) {
            Ok(kind) if kind.is_dir() => return self.take_folder(entry, is_linked),
            _ if has_extension(entry, &INPUT) => self.found.push(Ok(entry.into())),
            // What cannot be examined may hold cases, so it is reported. A broken link holds none.
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                self.found.push(Err(unreadable(entry, error)))
            }
            _ => return false,
        }
        true
    }
}

/// Such as the `._a.in` that macOS leaves on a USB stick, or the `.#a.in` of Emacs.
fn is_hidden(entry: &Path) -> bool {
    entry.file_name().unwrap_or_default().to_string_lossy().starts_with('.')
}

/// The entries of one folder, grouped by their stems in lower case.
pub struct Listing(HashMap<String, Vec<PathBuf>>);

impl Listing {
    pub fn of(folder: &Path) -> io::Result<Listing> {
        let mut groups: HashMap<String, Vec<PathBuf>> = HashMap::new();
        for entry in sorted_entries(folder)? {
            groups.entry(lower_case_stem(&entry)).or_default().push(entry);
        }
        Ok(Listing(groups))
    }

    /// The entries that differ from `file` only in having one of `extensions`, in order of name.
    pub fn namesakes(&self, file: &Path, extensions: &[&str]) -> Vec<PathBuf> {
        let alike: &[PathBuf] = self.0.get(&lower_case_stem(file)).map_or(&[], Vec::as_slice);
        // If `a.out` opens but is not listed, the file system takes it for `A.out`.
        let is_namesake = |entry: &&PathBuf| {
            let path = file.with_extension(entry.extension().unwrap_or_default());
            path == **entry || (is_taken(&path) && !alike.contains(&path))
        };
        let entries = alike.iter().filter(|entry| has_extension(entry, extensions));
        entries.filter(is_namesake).cloned().collect()
    }
}

fn lower_case_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// An empty path stands for the current folder.
fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(folder.join("."))?.map(|entry| Ok(entry?.file_name()));
    let mut names = names.collect::<io::Result<Vec<OsString>>>()?;
    names.sort();
    Ok(names.iter().map(|name| folder.join(name)).collect())
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// In any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// Unlike `exists`, this sees a broken link.
pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
