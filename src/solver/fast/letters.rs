//! Gives each of the six piece letters a *slot* of its own from 0 to 15, since a vector
//! look-up takes a table of 16 entries. The slot is the letter minus `c`, but at least 0:
//!
//! ```text
//! letter   b  k  n  p  q  r    any digit
//! slot     0  8 11 13 14 15    0
//! ```

use crate::solver::chess::piece::{Colour, Piece, Role};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::mask::Mask;

/// The bit that a lower-case letter has and its capital lacks.
pub const LOWER_CASE: u8 = 0x20;

const LETTERS: [u8; 16] = table!(|slot| Piece { colour: Colour::Black, role: role(slot) }.letter());

/// The role whose letter has `slot`. An unused slot gets the king. That is safe, because a
/// byte in that slot is not a `k`, and so is not taken for a piece.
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

/// Each byte's slot, and whether it is a lower-case piece letter.
#[inline(always)]
pub fn slots<I: InstructionSet>(bytes: Lanes<I>) -> (Lanes<I>, Mask<I>) {
    let slots = bytes.saturating_sub(b'c');
    (slots, slots.look_up(&LETTERS).equals(bytes))
}
