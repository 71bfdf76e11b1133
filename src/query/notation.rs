//! The letters that name pieces and squares.

use crate::chess::piece::Piece;
use crate::chess::square::Square;

/// In the order of `Piece::index`.
pub const FEN_LETTERS: [u8; Piece::COUNT] = *b"KQBNRPkqbnrp";

/// Each byte's place in `FEN_LETTERS`, or 255. A search would be mispredicted.
const PLACES: &[u8; 256] = &places();

const fn places() -> [u8; 256] {
    let mut places = [255; 256];
    let mut place = 0;
    while place < Piece::COUNT {
        places[FEN_LETTERS[place] as usize] = place as u8;
        place += 1;
    }
    places
}

/// Reads the first half of a piece query, such as `wR`.
#[inline(always)]
pub fn piece(colour: u8, role: u8) -> Option<Piece> {
    let is_black = colour == b'b';
    let white_index = PLACES[role as usize] as usize;
    if white_index < 6 && colour == [b'w', b'b'][is_black as usize] {
        Some(Piece::from_index(white_index + 6 * is_black as usize))
    } else {
        None
    }
}

/// Reads a square such as `e4`, in lower case.
pub fn square(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

pub fn square_name(square: Square) -> [u8; 2] {
    [b'a' + square.file(), b'1' + square.rank()]
}
