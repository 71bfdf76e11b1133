//! What a line means, what its answer is, and how answers and errors are worded.

pub mod answer;
pub mod diagnose;
pub mod error;
pub mod fen;
pub mod grammar;
pub mod plain;
pub mod second_board;
pub mod text;

use crate::solver::chess::board::Board;
use crate::solver::chess::piece::Piece;
use crate::solver::chess::square::Square;
use crate::solver::chess::{knight, sprite};
use crate::solver::query::answer::{write_uva439, Answer, Format};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    WhitePixels(Piece, Square),
    SafeSquares(Board),
    IsLight(Square),
    KnightMoves(Square, Square),
}

impl Query {
    #[inline(always)]
    pub fn answer(&self) -> Answer {
        match *self {
            Query::WhitePixels(piece, square) => Answer::Count(sprite::white_pixels(piece, square)),
            Query::SafeSquares(ref board) => Answer::Count(board.count_safe_squares()),
            Query::IsLight(square) => Answer::IsLight(square.is_light()),
            Query::KnightMoves(from, to) => Answer::Count(knight::distance(from, to)),
        }
    }

    /// Appends the answer and its line end to `output`.
    #[inline(always)]
    pub fn write_answer(&self, format: Format, output: &mut Vec<u8>) {
        match (self, format) {
            (&Query::KnightMoves(from, to), Format::Uva439) => {
                write_uva439(from, to, knight::distance(from, to), output)
            }
            _ => self.answer().plain_line().write(output),
        }
    }
}
