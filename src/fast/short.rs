//! Squares, piece queries, pairs of squares and empty lines, one line in each lane.
//!
//! Each lane is read as every form at once, and keeps the one that fits:
//!
//! ```text
//! column   0 1 2 3 4 5
//!          $               $ is a CR or an LF
//!          d 3 $
//!          w R a 1 $
//!          g 2 a 8 $
//!          g 2 - a 8 $     or a space, a tab, `,` or `;`
//! ```

use crate::fast::chunk::{is_line_end, Chunk};
use crate::fast::codes::{Codes, DECLINED, FALSE, SILENT, TRUE, WORDED};
use crate::fast::instruction_set::InstructionSet;
use crate::fast::letters::{self, LOWER_CASE};
use crate::fast::squares::Squares;
use crate::query::answer::Format;

/// Finds the code of one line for each lane, from line `first` on.
#[inline(always)]
pub fn find_codes<I: InstructionSet>(
    cpu: I,
    chunk: &Chunk,
    first: usize,
    format: Format,
    found: &mut Codes,
) {
    let [c0, c1, c2, c3, c4, c5, ..] = chunk.columns(cpu, chunk.starts_from::<I>(first));
    let (from, is_from) = Squares::parse(c0 | LOWER_CASE, c1);
    // Swapping the case makes a capital small and a small letter a capital. So only a capital
    // is found to be a role.
    let (role, is_role) = letters::slots(c1 ^ LOWER_CASE);
    let is_black = c0.equals(b'b');

    let separated =
        c2.equals(b' ') | c2.equals(b'\t') | c2.equals(b',') | c2.equals(b';') | c2.equals(b'-');
    // A pair's square may be in either case, but not a piece query's.
    let file = separated.select(c3, c2) | is_from.keep(LOWER_CASE);
    let (to, is_to) = Squares::parse(file, separated.select(c4, c3));
    let ends_with_square = is_to & is_line_end(separated.select(c5, c4));

    let is_colour = is_from & is_line_end(c2);
    let is_pixels = (is_black | c0.equals(b'w')) & is_role & !separated & ends_with_square;
    let is_pair = is_from & ends_with_square;

    let mut codes = is_line_end(c0).select(SILENT, DECLINED);
    codes = is_colour.select(from.is_light().select(TRUE, FALSE), codes);
    codes = is_pixels.select(to.white_pixels(role, is_black), codes);
    if format == Format::Plain {
        codes = is_pair.select(from.knight_moves(to), codes);
    } else {
        codes = is_pair.select(WORDED, codes);
        from.index().store(&mut found.from[first..]);
        to.index().store(&mut found.to[first..]);
    }
    codes.store(&mut found.codes[first..]);
}
