//! Answers and their formats.

use std::fmt;

use crate::solver::chess::square::Square;
use crate::solver::query::plain::PlainLine;

/// The answer to one query. It displays as the plain format words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// White pixels, safe squares or knight moves.
    Count(u8),
    /// Whether a square is light.
    IsLight(bool),
}

impl Answer {
    #[inline(always)]
    pub(crate) const fn plain_line(self) -> PlainLine {
        match self {
            Answer::Count(count) => PlainLine::count(count),
            Answer::IsLight(is_light) => PlainLine::truth(is_light),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Answer::Count(count) => count.fmt(f),
            Answer::IsLight(is_light) => is_light.fmt(f),
        }
    }
}

/// How answers are worded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A bare number, `true` or `false`.
    Plain,
    /// Knight moves as UVa 439 words them; other answers stay plain.
    Uva439,
}

/// Appends a line in UVa 439's format, which says "moves" even after 1.
#[inline(always)]
pub fn write_uva439(from: Square, to: Square, moves: u8, output: &mut Vec<u8>) {
    output.extend_from_slice(b"To get from ");
    output.extend_from_slice(&from.name());
    output.extend_from_slice(b" to ");
    output.extend_from_slice(&to.name());
    output.extend_from_slice(b" takes ");
    output.push(b'0' + moves);
    output.extend_from_slice(b" knight moves.\n");
}
