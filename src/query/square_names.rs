//! The names of squares, such as `e4`.

use crate::chess::square::Square;

/// Takes lower case only.
pub fn parse(file: u8, rank: u8) -> Option<Square> {
    Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
}

pub fn name(square: Square) -> [u8; 2] {
    [b'a' + square.file(), b'1' + square.rank()]
}
