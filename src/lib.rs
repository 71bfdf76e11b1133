//! Answers four chess questions, each told by the shape of its line.
//!
//! | Line | Answer |
//! |---|---|
//! | `wRa1` | white pixels of that piece on that square of a 1-bit display |
//! | a FEN board | empty squares that no piece attacks |
//! | `d3` | whether the square is light |
//! | `g2 a8` | fewest knight moves between the squares |
//!
//! ```
//! use chessq::{Answer, Format, Query};
//!
//! let query = Query::parse("g2 a8")?.expect("not a blank line or a comment");
//! assert_eq!(query.answer(), Answer::Count(4));
//!
//! let error = Query::parse("g2 a9").unwrap_err();
//! assert_eq!(error.column(), 4);
//! assert!(error.to_string().contains("`a9` is off the board"));
//!
//! let input = "wRa1\nd3\n8/8/8/8/8/8/8/8\n";
//! let mut answers = Vec::new();
//! let bad_lines = chessq::solve(input.as_bytes(), &mut answers, std::io::stderr(), Format::Plain)?;
//! assert_eq!((bad_lines, &answers[..]), (0, &b"23\ntrue\n64\n"[..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

mod chess;
mod cli;
mod engine;
mod explain;
mod fast;
mod layout;
mod printer;
mod problem;
mod query;
mod stream;
mod stress;
mod submission;
#[cfg(test)]
mod tests;
mod verdict;

use std::io::{self, Read, Write};

#[doc(hidden)]
pub use crate::cli::command_line;
pub use crate::query::answer::{Answer, Format};
pub use crate::query::error::ParseError;

use crate::engine::Engine;
use crate::printer::Printer;
use crate::query::diagnose::diagnose;
use crate::query::error::Cause;
use crate::query::grammar::{self, Line};
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::decode::Decoder;
use crate::stream::error::{InputError, StreamError};
use crate::stream::Pipeline;

/// One of the four questions, known to be well formed.
#[derive(Clone, Debug)]
pub struct Query(query::Query);

impl Query {
    /// Reads one line, with or without its line end. A blank line or a comment
    /// gives `None`.
    ///
    /// # Errors
    ///
    /// The line is no query, or another line follows it. A case count is an
    /// error too, since only [`solve`] knows which line is first.
    pub fn parse(line: impl AsRef<[u8]>) -> Result<Option<Query>, ParseError> {
        let text = line.as_ref();
        let (line, rest) = stream::lines::split_first(text);
        match grammar::parse(line) {
            Line::Bad => Err(diagnose(line)),
            _ if !rest.is_empty() => {
                Err(ParseError::new(text, &text[line.len()..], Cause::SecondLine))
            }
            Line::Silent => Ok(None),
            Line::Query(query) => Ok(Some(Query(query))),
        }
    }

    /// Works out the answer.
    pub fn answer(&self) -> Answer {
        self.0.answer()
    }
}

/// Answers every line of `input` as the `chessq` program does, on one thread
/// and in constant memory. Returns the number of bad lines.
///
/// A bad line gets `error` in `answers` and its cause in `messages`, which call
/// the input `<input>`. A failure to write a message is ignored.
///
/// # Errors
///
/// Reading `input` or writing `answers` fails, or a line is longer than 65,536
/// bytes ([`io::ErrorKind::InvalidData`]). Earlier answers have been written.
pub fn solve(
    input: impl Read,
    answers: impl Write,
    messages: impl Write,
    format: Format,
) -> io::Result<u64> {
    let mut buffer = AnswerBuffer::new("<input>", format);
    let mut printer = Printer::new(answers, messages);
    let mut solver = Engine::Fastest.solver();
    let mut pipeline = Pipeline::new(&mut *solver);
    match pipeline.solve(Decoder::new(input), &mut buffer, |buffer| printer.publish(buffer)) {
        Ok(()) => printer.end_input(&buffer, Ok(()))?,
        Err(StreamError::Input(InputError::Read(error)) | StreamError::Write(error)) => {
            return Err(error)
        }
        Err(StreamError::Input(error @ InputError::LongLine)) => {
            let message = error.message(buffer.name(), buffer.counter().lines());
            return Err(io::Error::new(io::ErrorKind::InvalidData, message));
        }
    }
    let bad_lines = printer.bad_lines();
    printer.finish(Ok(()));
    Ok(bad_lines)
}
