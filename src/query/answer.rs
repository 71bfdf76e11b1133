//! Answers and their wording.

use crate::chess::{knight, sprite};
use crate::query::grammar::Line;
use crate::query::plain::PlainLine;
use crate::query::{uva439, Query};

/// The answer to one query. It displays as the plain format words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// White pixels, safe squares or knight moves.
    Count(u8),
    /// Whether a square is light.
    IsLight(bool),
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

impl Answer {
    #[inline(always)]
    pub(crate) const fn plain_line(self) -> PlainLine {
        match self {
            Answer::Count(count) => PlainLine::count(count),
            Answer::IsLight(is_light) => PlainLine::truth(is_light),
        }
    }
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
        match (self, format) {
            (&Query::KnightMoves(from, to), Format::Uva439) => {
                uva439::write_answer(from, to, output)
            }
            _ => self.answer().plain_line().write(output),
        }
    }
}

impl Line {
    /// Appends what the line prints. A bad one prints `error`, so that later
    /// answers keep their places.
    #[inline(always)]
    pub fn write_answer(&self, format: Format, output: &mut Vec<u8>) {
        match self {
            Line::Silent => {}
            Line::Query(query) => query.write_answer(format, output),
            Line::Bad => output.extend_from_slice(b"error\n"),
        }
    }
}
