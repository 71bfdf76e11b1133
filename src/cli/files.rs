//! Opens and names files and the standard streams.

use std::env;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::explain::Style;

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call `path`, with control characters escaped.
pub fn name(path: &Path) -> String {
    if is_stdin(path) {
        return "<stdin>".into();
    }
    let mut name = String::new();
    for character in path.to_string_lossy().chars() {
        match character.is_control() {
            true => name.extend(character.escape_default()),
            false => name.push(character),
        }
    }
    name
}

pub enum Input {
    Stdin,
    File(File),
}

impl Input {
    pub fn open(path: &Path) -> io::Result<Input> {
        if is_stdin(path) {
            return Ok(stdin_as_file().map_or(Input::Stdin, Input::File));
        }
        File::open(path).map(Input::File)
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
    use std::os::windows::io::AsHandle;
    let file = File::from(io::stdin().as_handle().try_clone_to_owned().ok()?);
    file.metadata().ok()?.is_file().then_some(file)
}

pub fn stdout() -> Box<dyn Write + Send> {
    // `Stdout` would report success on a descriptor that is not open for writing.
    #[cfg(unix)]
    if let Some(file) = duplicate(io::stdout()) {
        return Box::new(file);
    }
    Box::new(io::stdout())
}

pub fn stdout_style() -> Style {
    let refused = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
    match io::stdout().is_terminal() && !refused {
        true => Style::Coloured,
        false => Style::Plain,
    }
}

#[cfg(unix)]
fn duplicate(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}
