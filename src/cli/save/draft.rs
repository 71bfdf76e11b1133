//! A file that is written in full before it is moved to its place.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use crate::cli::save::cannot_save;

pub struct Draft {
    /// Where it is being written, and where it is to go.
    pub path: PathBuf,
    pub target: PathBuf,
    writer: BufWriter<File>,
}

impl Draft {
    /// It has the permissions of any file that is at `target` now.
    pub fn new(path: PathBuf, target: PathBuf) -> Result<Draft, String> {
        let file = File::create(&path).map_err(|error| cannot_save(&target, error))?;
        if target.is_file() {
            // A file system with no permissions, such as exFAT, may refuse this.
            target.metadata().and_then(|earlier| file.set_permissions(earlier.permissions())).ok();
        }
        Ok(Draft { path, target, writer: BufWriter::new(file) })
    }

    pub fn write(&mut self, text: &str) -> Result<(), String> {
        self.writer.write_all(text.as_bytes()).map_err(|error| cannot_save(&self.target, error))
    }

    pub fn flush(&mut self) -> Result<(), String> {
        self.writer.flush().map_err(|error| cannot_save(&self.target, error))
    }

    /// Whether `earlier` is its target, and no link, and has the same content already.
    pub fn is_saved_as(&self, earlier: &Path) -> bool {
        let is_same = || -> io::Result<bool> {
            let bytes = |file: File| BufReader::new(file).bytes().map(Result::ok);
            Ok(bytes(File::open(earlier)?).eq(bytes(File::open(&self.path)?)))
        };
        earlier == self.target && !earlier.is_symlink() && is_same().unwrap_or(false)
    }
}
