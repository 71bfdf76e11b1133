//! A private temporary folder.

use std::collections::hash_map::RandomState;
use std::fs::{self, DirBuilder, File};
use std::hash::{BuildHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::stress::quote;

/// It is removed when dropped, or else when `chessq` ends.
pub struct Scratch {
    folder: PathBuf,
    #[cfg(unix)]
    remover: std::process::Child,
}

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        // The path is absolute, since programs run in other folders use it.
        let parent = env::current_dir().unwrap_or_default().join(env::temp_dir());
        Scratch::inside(&parent, ".chessq-").map_err(|error| cannot_write(&parent, &error))
    }

    /// Its name is `prefix` and a random number.
    pub fn inside(parent: &Path, prefix: &str) -> io::Result<Scratch> {
        let random = RandomState::new().build_hasher().finish();
        let folder = &parent.join(format!("{prefix}{random:x}"));
        // The remover starts first, so that the folder is never without one.
        let scratch = Scratch {
            folder: folder.into(),
            #[cfg(unix)]
            remover: super::watchdog::remover(folder)?,
        };
        let builder = &mut DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(folder).map(|()| scratch)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Returns the file, open for reading.
    pub fn write(&self, name: &str, contents: &[u8]) -> Result<File, String> {
        let path = self.folder.join(name);
        // A new file is quicker than an overwritten one, which some systems flush to disk.
        fs::remove_file(&path).ok();
        let file = fs::write(&path, contents).and_then(|()| File::open(&path));
        file.map_err(|error| cannot_write(&path, &error))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
        #[cfg(unix)]
        self.remover.wait().ok();
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot write a temporary file: {error}", quote::path(path))
}
