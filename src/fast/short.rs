//! Squares, piece queries and pairs of squares, 32 lines at a time.
//!
//! Each lane is read as every form at once, and keeps the one that fits:
//!
//! ```text
//! column   0 1 2 3 4 5
//!          d 3 $           $ is a CR or an LF
//!          w R a 1 $
//!          g 2 a 8 $
//!          g 2 - a 8 $     or a space, a tab, `,` or `;`
//! ```

use crate::fast::chunk::{is_line_end, Chunk};
use crate::fast::keys::{key, Key, COLOUR_ROW, DECLINED, PIECE_ROWS};
use crate::fast::lanes::{Avx2, Lanes, LANES};
use crate::fast::letters;

/// The longest form, with CRLF.
pub const LONGEST: u16 = 7;

/// The keys of 32 lines, from line `first` on.
#[inline(always)]
pub fn keys(cpu: Avx2, chunk: &Chunk, first: usize) -> [Key; LANES] {
    let [c0, c1, c2, c3, c4, c5, ..] = chunk.columns(cpu, chunk.starts_from(first));
    let (from, is_from) = square(c0 | 0x20, c1);
    let (piece, is_piece) = piece(c0, c1);

    let separated =
        c2.equals(b' ') | c2.equals(b'\t') | c2.equals(b',') | c2.equals(b';') | c2.equals(b'-');
    let file = separated.select(c3, c2) | (is_from & 0x20);
    let (to, is_to) = square(file, separated.select(c4, c3));
    let ends_with_square = is_to & is_line_end(separated.select(c5, c4));

    let is_colour = is_from & is_line_end(c2);
    let is_pixels = is_piece & !separated & ends_with_square;
    let is_knight = is_from & ends_with_square;

    let row = is_knight.select(from, DECLINED);
    let row = is_pixels.select(piece + PIECE_ROWS, row);
    let rows = is_colour.select(COLOUR_ROW, row).bytes();
    let columns = is_colour.select(from, to).bytes();
    let mut keys = [0; LANES];
    for lane in 0..LANES {
        keys[lane] = key(rows[lane], columns[lane]);
    }
    keys
}

/// A lower-case square's index, and a mask of whether it is one.
#[inline(always)]
fn square(file: Lanes, rank: Lanes) -> (Lanes, Lanes) {
    const FILE_START: [u8; 16] = table!(|file| file as u8 * 8);
    let (file, rank) = (file - b'a', rank - b'1');
    let on_board = ((file | rank) & !7).equals(0);
    (file.look_up(&FILE_START) + rank, on_board)
}

/// A piece's index, and a mask of whether it is one.
#[inline(always)]
fn piece(colour: Lanes, role: Lanes) -> (Lanes, Lanes) {
    let (slot, is_role) = letters::slots(role ^ 0x20);
    let is_black = colour.equals(b'b');
    let index = slot.look_up(&letters::WHITE_PIECES) + (is_black & 6);
    (index, is_role & (is_black | colour.equals(b'w')))
}
