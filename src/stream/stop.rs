//! Why an input ends early.

use std::io;

#[derive(Debug)]
pub enum Stop {
    LongLine,
    Read(io::Error),
    Write(io::Error),
}

impl Stop {
    /// The message for a stop in `name`, after that many whole `lines`.
    pub fn message(&self, name: &str, lines: u64) -> String {
        match self {
            Stop::LongLine => format!(
                "{}:{}:1: this line is over the limit of 65,536 bytes; the input ends here",
                name,
                lines + 1
            ),
            Stop::Read(error) => unreadable(name, error),
            Stop::Write(error) => unwritable(error),
        }
    }
}

pub fn unreadable(name: &str, error: &io::Error) -> String {
    format!("{}: cannot read: {}", name, error)
}

pub fn unwritable(error: &io::Error) -> String {
    format!("<stdout>: cannot write: {}", error)
}
