//! A private temporary folder.

use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hasher};
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::solver::query::text::escaped;
#[cfg(unix)]
use crate::tools::watchdog::Remover;

/// It is removed when dropped, or else when `chessq` ends.
pub struct Scratch {
    folder: PathBuf,
    #[cfg(unix)]
    remover: Remover,
}

impl Scratch {
    pub fn new() -> Result<Scratch, String> {
        // The path is absolute, since programs run in other folders use it.
        let parent = env::current_dir().unwrap_or_default().join(env::temp_dir());
        // Messages name it by its real path. On Windows, many tools cannot use that form.
        let parent = parent.canonicalize().ok().filter(|_| cfg!(unix)).unwrap_or(parent);
        let random = RandomState::new().build_hasher().finish();
        let folder = parent.join(format!(".chessq-{random:x}"));
        Scratch::at(&folder).map_err(|error| cannot_write(&parent, &error))
    }

    /// Fails if `folder` exists, and then leaves it alone.
    #[cfg(unix)]
    pub fn at(folder: &Path) -> io::Result<Scratch> {
        use std::os::unix::fs::DirBuilderExt;
        // The remover is slow to start, so it starts first.
        let mut remover = Remover::new(folder)?;
        fs::DirBuilder::new().mode(0o700).create(folder)?;
        remover.arm();
        Ok(Scratch { folder: folder.into(), remover })
    }

    #[cfg(windows)]
    pub fn at(folder: &Path) -> io::Result<Scratch> {
        fs::create_dir(folder).map(|()| Scratch { folder: folder.into() })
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
        // It is removed only once, since another `chessq` may then make a folder of that name.
        #[cfg(unix)]
        if self.remover.finish() {
            return;
        }
        fs::remove_dir_all(&self.folder).ok();
    }
}

fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!(
        "{}: cannot write a temporary file: {error}",
        escaped(path.to_string_lossy().as_bytes())
    )
}
