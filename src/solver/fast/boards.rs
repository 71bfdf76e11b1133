//! Parses and validates boards side by side, one rank of all of them at a time.
//!
//! Each lane follows one board. A *plane* holds one bit of `Piece::code` for every
//! square, so a rank takes one byte in each of three planes. This is how they are
//! built from the text under the lane's cursor:
//!
//! ```text
//! column     /  2  r  4  K  /  8  /  p
//! file          0  2  3  7  8  -  -  -    the squares before each byte
//! file bit      01 04 08 80 0  0  0  0    none once the rank is full
//! ```
//!
//! The rook's file bit goes into each plane where the rook's code has a 1, and so
//! does the king's. The number of file bits is the length of the rank's text.

use crate::solver::fast::attacks;
use crate::solver::fast::chunk::{is_line_end, Chunk, Cursor};
use crate::solver::fast::codes::DECLINED;
use crate::solver::fast::instruction_set::{InstructionSet, MOST_LANES};
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::mask::Mask;
use crate::solver::fast::symbols::Symbols;
use crate::solver::query::{fen, grammar};

/// Files count up from here, so that a rank of exactly 8 squares reaches `FULL`. That has two
/// uses. A look-up gives zero from 0x80 on, so bytes after a full rank get no file bit. And
/// 0x80 is the least signed byte, so the least file seen tells whether it was hit exactly.
const FILE_A: u8 = 0x80 - 8;
const FULL: u8 = 0x80;
const FILE_BITS: [u8; 16] = table!(|file| 1 << (file % 8));

/// A board in each lane, part-way through its text.
#[derive(Clone, Copy)]
pub struct Boards<I: InstructionSet> {
    cpu: I,
    /// Each is at the first byte that has not been read.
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
    pub fn read_first_rank(&mut self, chunk: &Chunk, starts: &[Cursor]) {
        self.cursors[..I::LANES].copy_from_slice(starts);
        let columns = chunk.columns(self.cpu, &self.cursors);
        self.valid = self.read_rank(&columns, 0, 7);
    }

    /// Reads a slash and the rank after it, which must be `rank`: 6 first, 0 last.
    #[inline(always)]
    pub fn read_next_rank(&mut self, chunk: &Chunk, rank: usize) {
        let columns = chunk.columns(self.cpu, &self.cursors);
        self.valid = self.valid & columns[0].equals(b'/') & self.read_rank(&columns, 1, rank);
    }

    /// Reads the rank that starts in column `first`, and moves the cursors past it. Returns
    /// which lanes have exactly 8 squares there.
    #[inline(always)]
    fn read_rank(&mut self, columns: &[Lanes<I>; 16], first: u8, rank: usize) -> Mask<I> {
        let cpu = self.cpu;
        let mut file = Lanes::splat(cpu, FILE_A);
        let mut least_file = file;
        let mut file_bits = Lanes::splat(cpu, 0);
        let [mut low, mut middle, mut high] = [Lanes::splat(cpu, 0); 3];
        for &bytes in &columns[first.into()..][..8] {
            let bit = file.look_up(&FILE_BITS);
            let Symbols { planes, width } = Symbols::read(bytes, bit);
            file_bits = file_bits | bit;
            // No bit comes twice, so adding acts as "or". AVX-512 can mask an add, but no "or".
            (low, middle, high) = (low + planes[0], middle + planes[1], high + planes[2]);
            file = file.saturating_add(width);
            least_file = least_file.signed_min(file);
        }
        self.ranks[rank] = [low, middle, high];

        let mut lengths = [0; MOST_LANES];
        (file_bits.count_ones() + first).store(&mut lengths);
        for (cursor, length) in self.cursors[..I::LANES].iter_mut().zip(lengths) {
            *cursor = cursor.wrapping_add(length.into());
        }
        least_file.equals(FULL)
    }

    /// Which boards are followed by a line end, or by the side to move and no second board.
    /// Only the first `count` lanes hold lines.
    #[inline(always)]
    pub fn rest_is_ordinary(&self, chunk: &Chunk, next_starts: &[Cursor], count: usize) -> Mask<I> {
        if self.all_end_their_lines(next_starts) {
            return self.valid;
        }
        let [first, side, next, ..] = chunk.columns(self.cpu, &self.cursors);
        let has_side = is_separator(first) & (side.equals(b'w') | side.equals(b'b'));
        let side_ends = is_separator(next) | next.equals(b';') | is_line_end(next);
        let starts_well = is_line_end(first) | (has_side & side_ends);
        match has_side.bits() == 0 || self.all_rests_are_short(next_starts) {
            true => starts_well,
            false => starts_well & self.have_few_slashes(chunk, &next_starts[..count]),
        }
    }

    /// Whether each cursor is one byte before the next line. That byte can only be a line
    /// end, so it need not be read.
    #[inline(always)]
    fn all_end_their_lines(&self, next_starts: &[Cursor]) -> bool {
        // `all` may stop early, which keeps the compiler from using vectors for it.
        let pairs = self.cursors.iter().zip(next_starts);
        pairs.fold(true, |all, (cursor, &next)| all & (cursor.wrapping_add(1) == next))
    }

    /// Whether no line has room for ` w `, a second board and a line end. Full FEN has none.
    #[inline(always)]
    fn all_rests_are_short(&self, next_starts: &[Cursor]) -> bool {
        const ROOM: Cursor = (" w ".len() + fen::FEWEST_BYTES + "\n".len()) as Cursor;
        let pairs = self.cursors.iter().zip(next_starts);
        pairs.fold(true, |all, (&cursor, next)| all & (next.wrapping_sub(cursor) < ROOM))
    }

    /// Which boards are followed, up to their `ends`, by too few slashes for a second board.
    #[inline(always)]
    fn have_few_slashes(&self, chunk: &Chunk, ends: &[Cursor]) -> Mask<I> {
        let mut mask = [0; MOST_LANES];
        for ((lane, &cursor), &end) in mask[..I::LANES].iter_mut().zip(&self.cursors).zip(ends) {
            let has_few = chunk.count(self.cpu, b'/', cursor..end) < fen::SLASHES;
            *lane = if has_few { 0xff } else { 0 };
        }
        Lanes::load(self.cpu, &mask).equals(0xff)
    }

    /// Which boards are followed, up to their `ends`, by what the grammar allows.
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

    /// The number of safe squares for each valid board that `ends_well`. The others are declined.
    #[inline(always)]
    pub fn codes(&self, ends_well: Mask<I>) -> Lanes<I> {
        (self.valid & ends_well).select(attacks::count_safe(&self.ranks), DECLINED)
    }
}

#[inline(always)]
fn is_separator<I: InstructionSet>(column: Lanes<I>) -> Mask<I> {
    column.equals(b' ') | column.equals(b'_')
}
