//! A perfect hash of the six piece letters, into the 16 slots of a byte shuffle.
//!
//! ```text
//! letter               b  k  n  p  q  r    digits
//! less 'c', at least 0 0  8 11 13 14 15    0
//! ```

use crate::chess::piece::{Colour, Piece, Role};
use crate::fast::instruction_set::InstructionSet;
use crate::fast::lanes::Lanes;
use crate::fast::mask::Mask;

/// The bit that a lower-case letter has and its capital lacks.
pub const LOWER_CASE: u8 = 0x20;

const LETTERS: [u8; 16] = table!(|slot| Piece { colour: Colour::Black, role: role(slot) }.letter());

/// The role whose letter has `slot`. A spare slot gets the king, whose letter
/// hashes elsewhere and so never matches there.
pub const fn role(slot: usize) -> Role {
    let mut index = 0;
    while index < Piece::COUNT {
        let piece = Piece::from_index(index);
        if piece.letter().to_ascii_lowercase().saturating_sub(b'c') as usize == slot {
            return piece.role;
        }
        index += 1;
    }
    Role::King
}

/// Each byte's slot, and a mask of whether it is a lower-case piece letter.
#[inline(always)]
pub fn slots<I: InstructionSet>(bytes: Lanes<I>) -> (Lanes<I>, Mask<I>) {
    let slots = bytes.saturating_sub(b'c');
    (slots, slots.look_up(&LETTERS).equals(bytes))
}
