//! The letters that name pieces and squares.

use crate::chess::piece::{Colour, Piece};
use crate::chess::square::Square;

/// In the order of `Piece::index`.
pub const FEN_LETTERS: [u8; Piece::COUNT] = *b"KQBNRPkqbnrp";

/// Reads the first half of a piece query, such as `wR`.
pub fn piece(colour: u8, role: u8) -> Option<Piece> {
    let colour = match colour {
        b'w' => Colour::White,
        b'b' => Colour::Black,
        _ => return None,
    };
    let index = FEN_LETTERS[..6].iter().position(|&letter| letter == role)?;
    let role = Piece::from_index(index).role;
    Some(Piece { colour, role })
}

/// Reads a square such as `e4`, in lower case.
pub fn square(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

pub fn square_name(square: Square) -> [u8; 2] {
    [b'a' + square.file(), b'1' + square.rank()]
}
