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
//!
//! If a line fits none of these, its whole vector is read again without blanks. So `g2, a8 `
//! is read as `g2,a8`, and a file that has no spare blanks does not pay for them.

use crate::solver::fast::chunk::{is_line_end, Chunk};
use crate::solver::fast::codes::{Codes, DECLINED, FALSE, SILENT, TRUE, WORDED};
use crate::solver::fast::first_columns::first_columns;
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::{ByteSet, Lanes};
use crate::solver::fast::letters::{self, LOWER_CASE};
use crate::solver::fast::mask::Mask;
use crate::solver::fast::squares::Squares;
use crate::solver::query::answer::Format;

/// Only the two common blanks. A line with any other is declined.
const BLANKS: ByteSet = ByteSet::of(b" \t");
const SEPARATORS: ByteSet = ByteSet::of(b" \t,;-");

/// Finds the code of one line for each lane, from line `first` on. `short_lanes` has a bit for
/// each line that is short. The others get junk.
#[inline(always)]
pub fn find_codes<I: InstructionSet>(
    cpu: I,
    chunk: &Chunk,
    first: usize,
    short_lanes: u64,
    format: Format,
    found: &mut Codes,
) {
    let starts = chunk.starts_from::<I>(first);
    let declined = read_forms(first_columns(cpu, chunk, starts, short_lanes), first, format, found);
    if declined.bits() & short_lanes != 0 {
        stage!(cpu, {
            read_forms(without_blanks(chunk.columns(cpu, starts)), first, format, found);
        });
    }
}

/// The first six bytes of each lane that are not blanks. A blank after a letter stays, so that
/// `d 3` and `wR a1` still fit no form. Anywhere else in a form, the grammar allows blanks.
#[inline(always)]
fn without_blanks<I: InstructionSet>(columns: [Lanes<I>; 16]) -> [Lanes<I>; 6] {
    let nothing = Lanes::splat(columns[0].cpu(), 0);
    let mut kept = [nothing; 6];
    // From right to left, each byte that stays goes in front of those kept so far.
    for place in (0..columns.len()).rev() {
        let before = if place == 0 { nothing } else { columns[place - 1] };
        let is_dropped = columns[place].is_in(&BLANKS) & !before.signed_greater(b'A' - 1);
        for nth in (1..kept.len()).rev() {
            kept[nth] = is_dropped.select(kept[nth], kept[nth - 1]);
        }
        kept[0] = is_dropped.select(kept[0], columns[place]);
    }
    kept
}

/// Stores the codes of the lines from `first` on, and returns which are declined.
#[inline(always)]
fn read_forms<I: InstructionSet>(
    [c0, c1, c2, c3, c4, c5]: [Lanes<I>; 6],
    first: usize,
    format: Format,
    found: &mut Codes,
) -> Mask<I> {
    let (from, is_from) = Squares::parse(c0 | LOWER_CASE, c1);
    // Swapping the case makes a capital small and a small letter a capital. So only a capital
    // is found to be a role.
    let (role, is_role) = letters::slots(c1 ^ LOWER_CASE);
    let is_black = c0.equals(b'b');

    let separated = c2.is_in(&SEPARATORS);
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
    codes.equals(DECLINED)
}
