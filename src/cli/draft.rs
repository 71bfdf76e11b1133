//! A file that is written in a private folder beside its place. The folder goes however
//! `chessq` ends, so a save that is interrupted leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use crate::cli::files;
use crate::stress::run::Scratch;

pub struct Draft {
    /// What messages call it.
    pub name: String,
    /// Where it is being written, and where it is to go.
    pub path: PathBuf,
    pub target: PathBuf,
    writer: BufWriter<File>,
    _folder: Scratch,
}

impl Draft {
    /// It has the permissions of any file that is at `target` now.
    pub fn new(target: &Path) -> Result<Draft, String> {
        Draft::create(target).map_err(|error| cannot_save(&files::name(target), &error))
    }

    fn create(target: &Path) -> io::Result<Draft> {
        let name = files::name(target);
        // If `target` is a link, the file behind it is the one to replace.
        let target = fs::canonicalize(target).unwrap_or(target.into());
        check_replaceable(&target)?;
        let folder = Scratch::inside(target.parent().unwrap_or(Path::new("")))?;
        let path = folder.folder().join("draft");
        let file = File::create(&path)?;
        if let Ok(earlier) = target.metadata() {
            file.set_permissions(earlier.permissions())?;
        }
        Ok(Draft { name, path, target, writer: BufWriter::new(file), _folder: folder })
    }

    pub fn write(&mut self, text: &str) -> Result<(), String> {
        self.writer.write_all(text.as_bytes()).map_err(|error| cannot_save(&self.name, &error))
    }

    pub fn flush(&mut self) -> Result<(), String> {
        self.writer.flush().map_err(|error| cannot_save(&self.name, &error))
    }

    /// A file that cannot be read is taken to have other content.
    pub fn would_replace_other_content(&self) -> bool {
        let is_same = || -> io::Result<bool> {
            let (earlier, own) = (File::open(&self.target)?, File::open(&self.path)?);
            let bytes = |file: File| BufReader::new(file).bytes().map(Result::ok);
            Ok(bytes(earlier).eq(bytes(own)))
        };
        self.target.exists() && !is_same().unwrap_or(false)
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    let refusal = |why: &str| Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    match fs::metadata(path) {
        Err(_) => Ok(()),
        Ok(found) if found.is_dir() => refusal("it is a folder"),
        Ok(found) if !found.is_file() => refusal("it is no ordinary file"),
        // `--save a` would otherwise move a compiler's `a.out`.
        Ok(_) if files::is_program(path) => refusal("it is a program"),
        Ok(_) => File::options().append(true).open(path).map(drop),
    }
}

pub fn cannot_save(name: &str, error: &io::Error) -> String {
    format!("{name}: cannot save: {error}")
}
