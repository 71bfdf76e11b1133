//! Answers and their wording.

use std::fmt;

use crate::chess::{knight, sprite};
use crate::query::notation::square_name;
use crate::query::Query;

/// The answer to one query. It displays as the plain format words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// White pixels, safe squares or knight moves.
    Count(u8),
    /// Whether a square is light.
    IsLight(bool),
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

/// What a bad line prints, so that later answers keep their places.
pub const ERROR_LINE: &[u8] = b"error\n";

/// By `Answer::slot`, each plain answer and its line end. They are padded so that
/// one fixed-size copy writes any of them; the last byte is the length.
pub const PLAIN_LINES: &[[u8; 8]; 256] = &plain_lines();

/// No count is over 64.
const FALSE_SLOT: u8 = 65;

impl Answer {
    pub(crate) const fn slot(self) -> u8 {
        match self {
            Answer::Count(count) => count,
            Answer::IsLight(is_light) => FALSE_SLOT + is_light as u8,
        }
    }
}

const fn plain_lines() -> [[u8; 8]; 256] {
    let mut lines = [[0; 8]; 256];
    let mut count = 0;
    while count < FALSE_SLOT {
        lines[count as usize] = match (b'0' + count / 10, b'0' + count % 10) {
            (b'0', ones) => [ones, b'\n', 0, 0, 0, 0, 0, 2],
            (tens, ones) => [tens, ones, b'\n', 0, 0, 0, 0, 3],
        };
        count += 1;
    }
    lines[Answer::IsLight(false).slot() as usize] = *b"false\n\0\x06";
    lines[Answer::IsLight(true).slot() as usize] = *b"true\n\0\0\x05";
    lines
}

impl Query {
    #[inline(always)]
    pub fn answer(&self) -> Answer {
        match *self {
            Query::WhitePixels(piece, square) => Answer::Count(sprite::white_pixels(piece, square)),
            Query::SafeSquares(ref board) => Answer::Count(board.safe_squares().count_ones() as u8),
            Query::IsLight(square) => Answer::IsLight(square.is_light()),
            Query::KnightMoves(from, to) => Answer::Count(knight::distance(from, to)),
        }
    }

    /// Appends the answer and its line end to `output`.
    #[inline(always)]
    pub fn write_answer(&self, format: Format, output: &mut Vec<u8>) {
        if let (&Query::KnightMoves(from, to), Format::Uva439) = (self, format) {
            output.extend_from_slice(b"To get from ");
            output.extend_from_slice(&square_name(from));
            output.extend_from_slice(b" to ");
            output.extend_from_slice(&square_name(to));
            output.extend_from_slice(b" takes ");
            output.push(b'0' + knight::distance(from, to));
            output.extend_from_slice(b" knight moves.\n");
        } else {
            write_plain(self.answer().slot(), output);
        }
    }
}

#[inline(always)]
pub fn write_plain(slot: u8, output: &mut Vec<u8>) {
    let line = &PLAIN_LINES[slot as usize];
    let end = output.len() + line[7] as usize;
    output.extend_from_slice(line);
    output.truncate(end);
}
