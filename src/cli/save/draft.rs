//! A file that is written in a private folder beside its place. The folder goes however
//! `chessq` ends, so a save that is interrupted leaves nothing behind.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use crate::cli::save::cannot_save;
use crate::stress::run::Scratch;

pub struct Draft {
    /// Where it is being written, and where it is to go.
    pub path: PathBuf,
    pub target: PathBuf,
    writer: BufWriter<File>,
    _folder: Scratch,
}

impl Draft {
    /// It has the permissions of any file that is at `target` now.
    pub fn new(target: &Path) -> Result<Draft, String> {
        Draft::create(target).map_err(|error| cannot_save(target, error))
    }

    fn create(target: &Path) -> io::Result<Draft> {
        let folder = Scratch::inside(target.parent().unwrap_or(Path::new("")), ".chessq-")?;
        let path = folder.folder().join("draft");
        let file = File::create(&path)?;
        if target.is_file() {
            file.set_permissions(target.metadata()?.permissions())?;
        }
        Ok(Draft { path, target: target.into(), writer: BufWriter::new(file), _folder: folder })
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
