//! The letters that name pieces.

use crate::chess::piece::Piece;

/// Each byte's `Piece::index`, or 255. A search would be mispredicted.
const INDEXES: &[u8; 256] = &all_indexes();

const fn all_indexes() -> [u8; 256] {
    let mut indexes = [255; 256];
    let mut index = 0;
    while index < Piece::COUNT {
        indexes[Piece::from_index(index).letter() as usize] = index as u8;
        index += 1;
    }
    indexes
}

/// Reads the first half of a piece query, such as `wR`.
#[inline(always)]
pub fn parse(colour: u8, role: u8) -> Option<Piece> {
    let white_index = INDEXES[role as usize] as usize;
    let is_black = colour == b'b';
    // `|`, since a branch on the colour would be mispredicted.
    if white_index < 6 && (is_black | (colour == b'w')) {
        Some(Piece::from_index(white_index + 6 * is_black as usize))
    } else {
        None
    }
}
