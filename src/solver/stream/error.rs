//! Why an input is not answered to its end.

use std::io;

#[derive(Debug)]
pub enum StreamError {
    /// Ends this input only.
    Input(InputError),
    /// Ends the whole run.
    Write(io::Error),
}

#[derive(Debug)]
pub enum InputError {
    LongLine,
    Read(io::Error),
}

impl InputError {
    /// The message for an input called `name`, after that many whole `lines`.
    pub fn message(&self, name: &str, lines: u64) -> String {
        match self {
            InputError::LongLine => format!(
                "{}:{}:1: this line is over the limit of 65,536 bytes; the input ends here",
                name,
                lines + 1
            ),
            InputError::Read(error) => unreadable(name, error),
        }
    }
}

impl From<InputError> for StreamError {
    fn from(error: InputError) -> StreamError {
        StreamError::Input(error)
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    format!("{}: cannot read: {}", name, error)
}
