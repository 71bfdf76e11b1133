//! What each byte of a rank stands for: a piece, some empty squares, or nothing legal.

use crate::solver::chess::piece::{Colour, Piece};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::letters;

pub struct Symbols<I: InstructionSet> {
    /// One for each of the three low bits of `Piece::code`. It holds the symbol's file bit
    /// if the piece has that bit, and otherwise zero.
    pub planes: [Lanes<I>; 3],
    /// The number of squares: 1 for a piece, a digit's value, and over 8 for any other byte.
    /// A `0` may give 0. Its rank then seems a byte shorter than it is, so that what comes
    /// next is neither a slash nor the end of the board.
    pub width: Lanes<I>,
}

impl<I: InstructionSet> Symbols<I> {
    /// `file_bit` says where in its rank each of the `bytes` stands.
    #[inline(always)]
    pub fn read(bytes: Lanes<I>, file_bit: Lanes<I>) -> Symbols<I> {
        match I::CAN_PERMUTE {
            true => Symbols::from_one_table(bytes, file_bit),
            false => Symbols::from_letter_slots(bytes, file_bit),
        }
    }

    #[inline(always)]
    fn from_one_table(bytes: Lanes<I>, file_bit: Lanes<I>) -> Symbols<I> {
        let entries = bytes.translate(&BY_BYTE);
        let [low, middle, high] = [entries & 0x10, entries & 0x20, entries & 0x40];
        Symbols {
            planes: [
                (!low.equals(0)).keep(file_bit),
                (!middle.equals(0)).keep(file_bit),
                (!high.equals(0)).keep(file_bit),
            ],
            width: entries & 0x0f,
        }
    }

    #[inline(always)]
    fn from_letter_slots(bytes: Lanes<I>, file_bit: Lanes<I>) -> Symbols<I> {
        let (slots, is_piece) = letters::slots(bytes | letters::LOWER_CASE);
        Symbols {
            planes: [
                bytes.signed_greater(slots.look_up(&LOW_BIT_THRESHOLD)).keep(file_bit),
                slots.look_up(&HAS_MIDDLE_BIT) & file_bit,
                slots.look_up(&HAS_HIGH_BIT) & file_bit,
            ],
            width: is_piece.select(1, bytes - b'0'),
        }
    }
}

/// An entry's high four bits are the piece's code, and its low four bits are the width.
const BY_BYTE: [u8; 128] = {
    let mut entries = table!([0; 128], |byte| match byte as u8 {
        digit @ b'1'..=b'8' => digit - b'0',
        _ => 0x0f,
    });
    let mut index = 0;
    while index < Piece::COUNT {
        let piece = Piece::from_index(index);
        entries[piece.letter() as usize] = (piece.code() << 4) + 1;
        index += 1;
    }
    entries
};

/// By letter slot: 0xff if the piece's code has that bit, and otherwise 0.
const HAS_MIDDLE_BIT: [u8; 16] = table!(|slot| 0xff * code_bit(slot, Colour::White, 1));
const HAS_HIGH_BIT: [u8; 16] = table!(|slot| 0xff * code_bit(slot, Colour::White, 2));

/// The slot alone does not give the code's low bit. `P` and `p` share a slot but differ in that
/// bit, and so do a bishop and a digit. So the byte is compared with its slot's threshold, and
/// the bit is set if the byte is greater. In ASCII, digits come first, then capitals, then
/// small letters.
const LOW_BIT_THRESHOLD: [u8; 16] = table!(|slot| {
    match (code_bit(slot, Colour::White, 0), code_bit(slot, Colour::Black, 0)) {
        // Both colours have the bit, but no digit has.
        (1, _) => b'9',
        // Only black has it.
        (_, 1) => b'Z',
        // Neither has it.
        _ => b'z',
    }
});

const fn code_bit(slot: usize, colour: Colour, bit: u8) -> u8 {
    (Piece { colour, role: letters::role(slot) }.code() >> bit) & 1
}
