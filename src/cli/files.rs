//! Opens and names files and the standard streams.

use std::fs::{File, Metadata};
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::OnceLock;

use crate::solver::query::text::escaped;
use crate::solver::stream::error;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call `path`.
pub fn name(path: &Path) -> String {
    match is_stdin(path) {
        true => "<stdin>".into(),
        false => escaped(path.to_string_lossy().as_bytes()),
    }
}

/// The message for a path that cannot be read, with a hint if it holds a wildcard.
pub fn unreadable(path: &Path, error: io::Error) -> String {
    let message = error::unreadable(&name(path), &error);
    // Windows shells leave wildcards as they are.
    match path.to_string_lossy().contains(['*', '?']) && !path.exists() {
        true => message + "; no shell expanded this wildcard",
        false => message,
    }
}

/// Whether `path` starts as an executable does: ELF, Windows, Mach-O or a script.
pub fn is_program(path: &Path) -> bool {
    const SIGNATURES: [&[u8]; 5] =
        [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe", b"#!"];
    let mut head = Vec::new();
    // Reading a pipe would take bytes from it.
    path.is_file()
        && File::open(path).and_then(|file| file.take(4).read_to_end(&mut head)).is_ok()
        && SIGNATURES.iter().any(|signature| head.starts_with(signature))
}

pub enum Input {
    Stdin,
    File(File),
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Input> {
        let input = match is_stdin(path) {
            true => stdin_as_file().map_or(Input::Stdin, Input::File),
            false => Input::File(File::open(path)?),
        };
        match &input {
            // As in `chessq a.in >> a.in`, which would read its own answers for ever.
            Input::File(file) if is_stdout(file) => {
                Err(io::Error::new(io::ErrorKind::InvalidInput, "it is also the output file"))
            }
            _ => Ok(input),
        }
    }

    pub fn is_regular_file(&self) -> bool {
        matches!(self, Input::File(file) if is_regular(file))
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Input::Stdin => io::stdin().read(buffer),
            Input::File(file) => file.read(buffer),
        }
    }
}

/// Stdin as a file that shares its position, so that threads can read it.
#[cfg(unix)]
fn stdin_as_file() -> Option<File> {
    duplicate(io::stdin())
}

/// A Windows console must be read through `Stdin`, which decodes it.
#[cfg(windows)]
fn stdin_as_file() -> Option<File> {
    duplicate(io::stdin()).filter(is_regular)
}

pub fn stdout() -> Box<dyn Write + Send> {
    // `Stdout` would report success on a descriptor that is not open for writing.
    #[cfg(unix)]
    if let Some(file) = duplicate(io::stdout()) {
        return Box::new(file);
    }
    Box::new(io::stdout())
}

fn is_regular(file: &File) -> bool {
    file.metadata().is_ok_and(|found| found.is_file())
}

fn is_stdout(file: &File) -> bool {
    // The file is kept, and not its identity, which on Windows changes with each write.
    static REGULAR_STDOUT: OnceLock<Option<File>> = OnceLock::new();
    let identify = |file: &File| file.metadata().ok().as_ref().map(identity);
    let stdout = REGULAR_STDOUT.get_or_init(|| duplicate(io::stdout()).filter(is_regular));
    stdout.as_ref().and_then(identify).is_some_and(|stdout| identify(file) == Some(stdout))
}

#[cfg(unix)]
fn identity(file: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}

/// The standard library gives no file number on Windows. Two different files are very
/// unlikely to have the same times and the same size.
#[cfg(windows)]
fn identity(file: &Metadata) -> (u64, u64, u64) {
    use std::os::windows::fs::MetadataExt;
    (file.creation_time(), file.last_write_time(), file.file_size())
}

#[cfg(unix)]
fn duplicate(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(windows)]
fn duplicate(stream: impl std::os::windows::io::AsHandle) -> Option<File> {
    stream.as_handle().try_clone_to_owned().ok().map(File::from)
}
