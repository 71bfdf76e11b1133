//! Inputs and expected values, made without the code under test.

pub mod generate;
pub mod mailbox;
pub mod messy;
pub mod oracle;
pub mod own_cases;
pub mod problems;

use std::io::Write;
use std::path::PathBuf;

// The product's own, which each test program brings in beside this module.
pub(crate) use super::random;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Says that the calling test cannot run here. It goes past the harness's
/// capture, and `run_tests.sh` counts it.
pub fn skip(reason: &str) {
    let line = format!("\nSKIPPED: {reason} (in {})\n", std::thread::current().name().unwrap());
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

/// If so, the calling test is skipped.
pub fn has_one_core() -> bool {
    let one = std::thread::available_parallelism().unwrap().get() == 1;
    if one {
        skip("with one core, no thread starts");
    }
    one
}

/// A temporary folder, removed when dropped.
pub struct Scratch(pub PathBuf);

impl Scratch {
    pub fn new() -> Scratch {
        let (process, thread) = (std::process::id(), std::thread::current());
        let test = thread.name().unwrap().replace(':', "-");
        let folder = std::env::temp_dir().join(format!("chessq-{process}-{test}"));
        std::fs::create_dir_all(&folder).unwrap();
        Scratch(folder)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// Like `assert_eq!`, but shows only the first line that differs.
#[track_caller]
pub fn assert_same_lines(actual: &str, expected: &str) {
    for (index, (actual, expected)) in actual.split('\n').zip(expected.split('\n')).enumerate() {
        assert_eq!(actual, expected, "in line {}", index + 1);
    }
    assert_eq!(actual.len(), expected.len());
}
