//! What a line means, what its answer is, and how answers and errors are worded.

pub mod answer;
pub mod diagnose;
pub mod error;
pub mod fen;
pub mod grammar;
pub mod piece_names;
pub mod plain;
pub mod square_names;
pub mod text;
pub mod uva439;

use crate::chess::board::Board;
use crate::chess::piece::Piece;
use crate::chess::square::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    WhitePixels(Piece, Square),
    SafeSquares(Board),
    IsLight(Square),
    KnightMoves(Square, Square),
}
