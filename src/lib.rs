//! Answers four chess questions, with one function for each.
//!
//! | Function | Answers |
//! |---|---|
//! | [`safe_squares`] | how many empty squares of a board no piece attacks |
//! | [`knight_moves`] | the fewest knight moves between two squares |
//! | [`is_light`] | whether a square is light |
//! | [`white_pixels`] | how many pixels of a piece's square are white, on a 1-bit display |
//!
//! ```
//! assert_eq!(chessq::safe_squares("4k3/8/2n5/8/3P4/8/8/R3K3")?, 36);
//! assert_eq!(chessq::knight_moves("g2", "a8")?, 4);
//! assert!(chessq::is_light("d3")?);
//! assert_eq!(chessq::white_pixels("wRa1")?, 23);
//!
//! let error = chessq::is_light("a9").unwrap_err();
//! assert_eq!(error.to_string(), "square `a9` is off the board, which runs from a1 to h8");
//! # Ok::<(), chessq::ParseError>(())
//! ```
//!
//! They take text in every form that the `chessq` program takes. When you do not know which
//! question a line asks, [`Query`] tells from its shape. [`solve`] answers a whole input, and
//! is much the quickest way to answer many lines.
//!
//! ```
//! use chessq::{Answer, Format, Kind, Query};
//!
//! let query = Query::parse("g2 a8")?.expect("not a blank line or a comment");
//! assert_eq!(query.kind(), Kind::KnightMoves);
//! assert_eq!(query.answer(), Answer::Count(4));
//!
//! let input = "wRa1\nd3\n8/8/8/8/8/8/8/8\n".as_bytes();
//! let mut answers = Vec::new();
//! let bad_lines = chessq::solve(input, &mut answers, std::io::stderr(), Format::Plain)?;
//! assert_eq!((bad_lines, &answers[..]), (0, &b"23\ntrue\n64\n"[..]));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![deny(unsafe_code)]
#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

mod cli;
mod solver;
mod submission;
#[cfg(test)]
mod tests;
mod tools;

use std::io::{self, Read, Write};

#[doc(hidden)]
pub use crate::cli::command_line;
pub use crate::solver::query::answer::{Answer, Format};
pub use crate::solver::query::error::ParseError;

use crate::solver::chess::square::Square;
use crate::solver::chess::{knight, sprite};
use crate::solver::engine::Engine;
use crate::solver::printer::Printer;
use crate::solver::query;
use crate::solver::query::diagnose::diagnose;
use crate::solver::query::error::Cause;
use crate::solver::query::grammar::{self, Line};
use crate::solver::query::text::trim;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::error::{InputError, StreamError};
use crate::solver::stream::{self, Pipeline};

/// Counts the empty squares that no piece of either colour attacks.
///
/// `board` is in FEN: rank 8 comes first, and upper case is white. It need not be a legal
/// position. A full FEN line, an EPD line and a PGN tag `[FEN "..."]` are boards too.
///
/// ```
/// let start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// assert_eq!(chessq::safe_squares(start), Ok(16));
/// assert!(chessq::safe_squares("e2e4").is_err());
/// ```
///
/// # Errors
///
/// The text is anything but one board.
pub fn safe_squares(board: impl AsRef<[u8]>) -> Result<u8, ParseError> {
    parse_as(board.as_ref(), "a board in FEN", |query| match query {
        query::Query::SafeSquares(board) => Some(board.count_safe_squares()),
        _ => None,
    })
}

/// Finds the fewest moves that take a knight from one square to another, on an empty board.
///
/// ```
/// assert_eq!(chessq::knight_moves("g2", "H2"), Ok(3));
/// assert_eq!(chessq::knight_moves("g2", "g2"), Ok(0));
/// ```
///
/// # Errors
///
/// Either text is anything but one square. If both are, the error is about `from`.
pub fn knight_moves(from: impl AsRef<[u8]>, to: impl AsRef<[u8]>) -> Result<u8, ParseError> {
    Ok(knight::distance(parse_square(from.as_ref())?, parse_square(to.as_ref())?))
}

/// Tells whether a square is light. a1 is dark.
///
/// ```
/// assert_eq!(chessq::is_light("e6"), Ok(true));
/// assert_eq!(chessq::is_light("G5"), Ok(false));
/// ```
///
/// # Errors
///
/// The text is anything but one square.
pub fn is_light(square: impl AsRef<[u8]>) -> Result<bool, ParseError> {
    parse_square(square.as_ref()).map(Square::is_light)
}

/// Counts the white pixels in a piece's square, drawn as 8x8 pixels in black and white.
///
/// `query` is a colour (`w` or `b`), a piece (one of `KQBNRP`) and a square in lower case.
///
/// ```
/// assert_eq!(chessq::white_pixels("bKg8"), Ok(51));
/// ```
///
/// # Errors
///
/// The text is anything but one such query.
pub fn white_pixels(query: impl AsRef<[u8]>) -> Result<u8, ParseError> {
    parse_as(query.as_ref(), "a piece query such as `wRa1`", |query| match query {
        query::Query::WhitePixels(piece, square) => Some(sprite::white_pixels(piece, square)),
        _ => None,
    })
}

fn parse_square(text: &[u8]) -> Result<Square, ParseError> {
    parse_as(text, "a square such as `e4`", |query| match query {
        query::Query::IsLight(square) => Some(square),
        _ => None,
    })
}

/// Reads one kind of query, which `wanted` names. `accept` gives `None` for any other kind.
fn parse_as<T>(
    text: &[u8],
    wanted: &'static str,
    accept: fn(query::Query) -> Option<T>,
) -> Result<T, ParseError> {
    let accepted = match Query::parse(text) {
        Ok(parsed) => parsed.and_then(|Query(query)| accept(query)),
        Err(error) if error.is_near_miss() => return Err(error),
        Err(_) => None,
    };
    accepted.ok_or_else(|| {
        let (line, _) = stream::lines::split_first(text);
        ParseError::new(line, trim(line), Cause::Expected(wanted))
    })
}

/// Which question a [`Query`] asks. Each is named after the function that answers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// A piece on a square, such as `wRa1`. See [`white_pixels`].
    WhitePixels,
    /// A board in FEN. See [`safe_squares`].
    SafeSquares,
    /// One square, such as `d3`. See [`is_light`].
    IsLight,
    /// Two squares, such as `g2 a8`. See [`knight_moves`].
    KnightMoves,
}

/// One of the four questions, known to be well formed.
///
/// Two queries are equal if they ask the same question about the same pieces and squares,
/// however they were written. What follows a board, such as the side to move, does not count.
///
/// ```
/// use chessq::Query;
///
/// assert_eq!(Query::parse("g2 a8")?, Query::parse("G2-A8")?);
/// assert_ne!(Query::parse("g2 a8")?, Query::parse("a8 g2")?);
/// # Ok::<(), chessq::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// Tells which question the line asks.
    pub fn kind(&self) -> Kind {
        match self.0 {
            query::Query::WhitePixels(..) => Kind::WhitePixels,
            query::Query::SafeSquares(_) => Kind::SafeSquares,
            query::Query::IsLight(_) => Kind::IsLight,
            query::Query::KnightMoves(..) => Kind::KnightMoves,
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
