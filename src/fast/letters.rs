//! A perfect hash of the six piece letters, into the 16 slots of a byte shuffle.
//!
//! ```text
//! letter               b  k  n  p  q  r    digits
//! less 'c', at least 0 0  8 11 13 14 15    0
//! ```

use crate::chess::piece::Piece;
use crate::fast::lanes::Lanes;

/// The `Piece::index` of the white piece whose letter has each slot.
pub const WHITE_PIECES: [u8; 16] = {
    let mut pieces = [0; 16];
    let mut piece = 0;
    while piece < 6 {
        pieces[lower_case(piece as u8).saturating_sub(b'c') as usize] = piece as u8;
        piece += 1;
    }
    pieces
};

/// A spare slot holds the king's letter, which hashes elsewhere and so never matches.
const LETTERS: [u8; 16] = table!(|slot| lower_case(WHITE_PIECES[slot]));

const fn lower_case(piece: u8) -> u8 {
    Piece::from_index(piece as usize).letter().to_ascii_lowercase()
}

/// Each byte's slot, and a mask of whether it is a lower-case piece letter.
#[inline(always)]
pub fn slots(bytes: Lanes) -> (Lanes, Lanes) {
    let slots = bytes.saturating_sub(b'c');
    (slots, slots.look_up(&LETTERS).equals(bytes))
}
