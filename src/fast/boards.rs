//! Parses and validates boards side by side, a rank a round.
//!
//! Each lane follows one board, and builds a byte of each bit plane from the
//! rank under its cursor:
//!
//! ```text
//! column     /  2  r  4  K  /  8  /  p
//! file          0  2  3  7  8  -  -  -    the squares before each byte
//! file bit      01 04 08 80 0  0  0  0    none once the rank is full
//! ```
//!
//! The rook's and the king's file bits go into the planes that their codes
//! name. The number of file bits is how far the cursor moves.

use crate::chess::piece::{Colour, Piece};
use crate::fast::chunk::{is_line_end, Chunk};
use crate::fast::codes::DECLINED;
use crate::fast::instruction_set::{InstructionSet, MOST_LANES};
use crate::fast::lanes::Lanes;
use crate::fast::mask::Mask;
use crate::fast::scan::Cursor;
use crate::fast::{attacks, letters};
use crate::query::grammar;

/// Files count from here, so that a full rank sets the top bit: that makes a
/// look-up yield zero, and makes "exactly full" the least signed byte.
const FILE_A: u8 = 0x80 - 8;
const FULL: u8 = 0x80;
const FILE_BITS: [u8; 16] = table!(|file| 1 << (file % 8));

/// By letter slot, masks of the middle and high bits of the piece's code.
const MIDDLE_PLANE: [u8; 16] = table!(|slot| 0xff * code_bit(slot, Colour::White, 1));
const HIGH_PLANE: [u8; 16] = table!(|slot| 0xff * code_bit(slot, Colour::White, 2));

/// The low bit takes more than the slot: it alone tells a black pawn from a
/// white one, and a bishop from a digit. It is set in bytes above these.
const LOW_PLANE_ABOVE: [u8; 16] = table!(|slot| {
    if code_bit(slot, Colour::White, 0) == 1 {
        b'9'
    } else if code_bit(slot, Colour::Black, 0) == 1 {
        b'Z'
    } else {
        b'z'
    }
});

const fn code_bit(slot: usize, colour: Colour, bit: u8) -> u8 {
    (Piece { colour, role: letters::role(slot) }.code() >> bit) & 1
}

/// A board in each lane, part-way through its text.
#[derive(Clone, Copy)]
pub struct Boards<I: InstructionSet> {
    cpu: I,
    /// Just before the next rank.
    cursors: [Cursor; MOST_LANES],
    /// Rank 1 first; each rank's three planes.
    ranks: [[Lanes<I>; 3]; 8],
    valid: Mask<I>,
}

impl<I: InstructionSet> Boards<I> {
    pub fn new(cpu: I) -> Boards<I> {
        Boards {
            cpu,
            cursors: [0; MOST_LANES],
            ranks: [[Lanes::splat(cpu, 0); 3]; 8],
            valid: Lanes::splat(cpu, 0).equals(0),
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, starts: &[Cursor]) {
        self.cursors[..I::LANES].copy_from_slice(starts);
        for cursor in &mut self.cursors[..I::LANES] {
            *cursor = cursor.wrapping_sub(1);
        }
    }

    /// Reads the next rank, which must be `rank`: 7 first, 0 last.
    #[inline(always)]
    pub fn read_rank(&mut self, chunk: &Chunk, rank: usize) {
        let cpu = self.cpu;
        let columns = chunk.columns(cpu, &self.cursors);
        let mut file = Lanes::splat(cpu, FILE_A);
        let mut least_file = file;
        let mut file_bits = Lanes::splat(cpu, 0);
        let [mut low, mut middle, mut high] = [Lanes::splat(cpu, 0); 3];
        for &bytes in &columns[1..=8] {
            let (slots, is_piece) = letters::slots(bytes | letters::LOWER_CASE);
            let bit = file.look_up(&FILE_BITS);
            file_bits = file_bits | bit;
            low = low + bytes.signed_greater(slots.look_up(&LOW_PLANE_ABOVE)).keep(bit);
            middle = middle | (bit & slots.look_up(&MIDDLE_PLANE));
            high = high | (bit & slots.look_up(&HIGH_PLANE));
            // A foreign byte overshoots the rank. A `0` adds no file bit, so
            // the cursor falls short of the next slash.
            file = file.saturating_add(is_piece.select(1, bytes - b'0'));
            least_file = least_file.signed_min(file);
        }
        self.ranks[rank] = [low, middle, high];

        let is_full = least_file.equals(FULL);
        self.valid =
            if rank == 7 { is_full } else { is_full & self.valid & columns[0].equals(b'/') };
        let mut lengths = [0; MOST_LANES];
        (file_bits.count_ones() + 1).store(&mut lengths);
        for (cursor, length) in self.cursors[..I::LANES].iter_mut().zip(lengths) {
            *cursor = cursor.wrapping_add(length.into());
        }
    }

    /// A mask of the boards followed by a line end, or by the side to move.
    #[inline(always)]
    pub fn rest_is_ordinary(&self, chunk: &Chunk, next_starts: &[Cursor]) -> Mask<I> {
        if self.all_end_their_lines(next_starts) {
            return self.valid;
        }
        let [first, side, next, ..] = chunk.columns(self.cpu, &self.cursors);
        let has_side = is_separator(first) & (side.equals(b'w') | side.equals(b'b'));
        let side_ends = is_separator(next) | next.equals(b';') | is_line_end(next);
        is_line_end(first) | (has_side & side_ends)
    }

    /// The byte before a line's start is a line end, and need not be read.
    #[inline(always)]
    fn all_end_their_lines(&self, next_starts: &[Cursor]) -> bool {
        // `all` would stop early, and so not be done in vectors.
        let pairs = self.cursors.iter().zip(next_starts);
        pairs.fold(true, |all, (cursor, &next)| all & (cursor.wrapping_add(1) == next))
    }

    /// A mask of the boards followed, up to their `ends`, by what the grammar allows.
    #[inline(always)]
    pub fn grammar_takes_rest(&self, chunk: &Chunk, ends: &[Cursor]) -> Mask<I> {
        let mut mask = [0; MOST_LANES];
        for ((lane, &cursor), &end) in mask[..I::LANES].iter_mut().zip(&self.cursors).zip(ends) {
            let is_taken =
                cursor == end || chunk.part(cursor..end).is_some_and(grammar::may_follow_board);
            *lane = if is_taken { 0xff } else { 0 };
        }
        Lanes::load(self.cpu, &mask).equals(0xff)
    }

    /// The safe squares of each valid board that `ends_well`, which is a mask.
    #[inline(always)]
    pub fn codes(&self, ends_well: Mask<I>) -> Lanes<I> {
        (self.valid & ends_well).select(attacks::count_safe(&self.ranks), DECLINED)
    }
}

#[inline(always)]
fn is_separator<I: InstructionSet>(column: Lanes<I>) -> Mask<I> {
    column.equals(b' ') | column.equals(b'_')
}
