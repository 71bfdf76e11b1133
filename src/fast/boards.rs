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

use crate::chess::piece::Piece;
use crate::fast::chunk::{is_line_end, Chunk, Cursor};
use crate::fast::keys::{key, Key, COUNT_ROW, DECLINED};
use crate::fast::lanes::{Avx2, Lanes, LANES};
use crate::fast::{attacks, letters};

/// Files count from here, so that a full rank sets the top bit: that makes a
/// look-up yield zero, and makes "exactly full" the least signed byte.
const FILE_A: u8 = 0x80 - 8;
const FULL: u8 = 0x80;
const FILE_BITS: [u8; 16] = table!(|file| 1 << (file % 8));

/// By plane and letter slot, the byte that a letter must exceed to be in the
/// plane. One comparison so tells white pawns from black, and pieces from digits.
const THRESHOLDS: [[u8; 16]; 3] = table!([[0; 16]; 3], |plane| table!(|slot| {
    let white = letters::WHITE_PIECES[slot] as usize;
    let has_white = Piece::from_index(white).code() >> plane & 1;
    let has_black = Piece::from_index(white + 6).code() >> plane & 1;
    match (has_white, has_black) {
        (1, 1) => b'A',
        (0, 1) => b'a',
        (0, 0) => 0x7f,
        _ => panic!("no threshold admits upper case alone"),
    }
}));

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
        Boards {
            cursors: [0; LANES],
            ranks: [[cpu.splat(0); 3]; 8],
            valid: cpu.splat(0),
        }
    }

    #[inline(always)]
    pub fn begin(&mut self, starts: &[Cursor; LANES]) {
        for (cursor, start) in self.cursors.iter_mut().zip(starts) {
            *cursor = start.wrapping_sub(1);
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
        let mut planes = [cpu.splat(0); 3];
        for &bytes in &columns[1..=8] {
            let (slots, is_piece) = letters::slots(bytes | 0x20);
            let bit = file.look_up(&FILE_BITS);
            file_bits = file_bits | bit;
            for (plane, thresholds) in planes.iter_mut().zip(&THRESHOLDS) {
                *plane = *plane | (bit & bytes.signed_greater(slots.look_up(thresholds)));
            }
            // A foreign byte overshoots the rank. A `0` adds no file bit, so
            // the cursor falls short of the next slash.
            file = file.saturating_add(is_piece.select(1, bytes - b'0'));
            least_file = least_file.signed_min(file);
        }
        self.ranks[rank] = planes;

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
        let [gap, side, next, ..] = chunk.columns(self.valid.cpu(), &self.cursors);
        let has_side = is_gap(gap) & (side.equals(b'w') | side.equals(b'b'));
        let side_ends = is_gap(next) | next.equals(b';') | is_line_end(next);
        let valid = self.valid & (is_line_end(gap) | (has_side & side_ends));

        let counts = valid.select(attacks::count_safe(&self.ranks), DECLINED);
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
