//! Parses and validates 32 boards side by side, a rank a round.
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
use crate::fast::keys::{key, Key, COUNT_ROW, DECLINED};
use crate::fast::lanes::{Avx2, Lanes, LANES};
use crate::fast::scan::Cursor;
use crate::fast::{attacks, letters};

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
    let role = Piece::from_index(letters::WHITE_PIECES[slot] as usize).role;
    (Piece { colour, role }.code() >> bit) & 1
}

/// 32 boards, part-way through their text.
#[derive(Clone, Copy)]
pub struct Boards {
    /// Just before the next rank.
    cursors: [Cursor; LANES],
    /// Rank 1 first; each rank's three planes.
    ranks: [[Lanes; 3]; 8],
    /// A mask.
    valid: Lanes,
}

impl Boards {
    pub fn new(cpu: Avx2) -> Boards {
        Boards { cursors: [0; LANES], ranks: [[cpu.splat(0); 3]; 8], valid: cpu.splat(0) }
    }

    #[inline(always)]
    pub fn begin(&mut self, starts: &[Cursor; LANES]) {
        self.cursors = *starts;
        for cursor in &mut self.cursors {
            *cursor = cursor.wrapping_sub(1);
        }
        self.valid = self.valid.cpu().splat(0xff);
    }

    /// Reads the next rank, which must be `rank`: 7 first, 0 last.
    #[inline(always)]
    pub fn read_rank(&mut self, chunk: &Chunk, rank: usize) {
        let cpu = self.valid.cpu();
        let columns = chunk.columns(cpu, &self.cursors);
        let mut file = cpu.splat(FILE_A);
        let mut least_file = file;
        let mut file_bits = cpu.splat(0);
        let [mut low, mut middle, mut high] = [cpu.splat(0); 3];
        for &bytes in &columns[1..=8] {
            let (slots, is_piece) = letters::slots(bytes | 0x20);
            let bit = file.look_up(&FILE_BITS);
            file_bits = file_bits | bit;
            low = low | (bit & bytes.signed_greater(slots.look_up(&LOW_PLANE_ABOVE)));
            middle = middle | (bit & slots.look_up(&MIDDLE_PLANE));
            high = high | (bit & slots.look_up(&HIGH_PLANE));
            // A foreign byte overshoots the rank. A `0` adds no file bit, so
            // the cursor falls short of the next slash.
            file = file.saturating_add(is_piece.select(1, bytes - b'0'));
            least_file = least_file.signed_min(file);
        }
        self.ranks[rank] = [low, middle, high];

        let after_slash = columns[0].equals(b'/') | if rank == 7 { 0xff } else { 0 };
        self.valid = self.valid & after_slash & least_file.equals(FULL);
        let lengths = (file_bits.count_ones() + 1).bytes();
        for (cursor, length) in self.cursors.iter_mut().zip(lengths) {
            *cursor = cursor.wrapping_add(length.into());
        }
    }

    /// Checks what follows the last rank, and counts the safe squares.
    #[inline(always)]
    pub fn finish(&self, chunk: &Chunk) -> [Key; LANES] {
        let counts = attacks::count_safe(&self.ranks);
        let [gap, side, next, ..] = chunk.columns(self.valid.cpu(), &self.cursors);
        let has_side = is_gap(gap) & (side.equals(b'w') | side.equals(b'b'));
        let side_ends = is_gap(next) | next.equals(b';') | is_line_end(next);
        let valid = self.valid & (is_line_end(gap) | (has_side & side_ends));

        let counts = valid.select(counts, DECLINED);
        let mut keys = [0; LANES];
        for (key_of_lane, count) in keys.iter_mut().zip(counts.bytes()) {
            *key_of_lane = key(COUNT_ROW, count);
        }
        keys
    }
}

#[inline(always)]
fn is_gap(column: Lanes) -> Lanes {
    column.equals(b' ') | column.equals(b'_')
}
