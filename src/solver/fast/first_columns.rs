//! The first six bytes of each line, as columns. That is all that a short line has.
//!
//! `Chunk::columns` loads each line on its own. But 16 short lines lie so close together that
//! one window of the text holds them all, and a CPU that `CAN_PERMUTE` picks from that:
//!
//! ```text
//! window    d 3 $ w R a 1 $ g 2 a 8 $
//! starts    0     3         8
//! places    0 3 8 ...   1 4 9 ...   2 5 10 ...   3 6 11 ...
//! picked    d w g ...   3 R 2 ...   $ a a  ...   w 1 8  ...     four columns of 16 lines
//! ```

use crate::solver::fast::chunk::{Chunk, Cursor, WINDOW};
use crate::solver::fast::instruction_set::{InstructionSet, MOST_LANES};
use crate::solver::fast::lanes::Lanes;

const COLUMNS: usize = 6;
/// The lanes of a part, and so the lines that share a window.
const GROUP: usize = 16;
const PARTS: usize = MOST_LANES / GROUP;
/// A line that starts later than this has columns outside its window.
const LAST_PLACE: u8 = (WINDOW - COLUMNS) as u8;
const PART_NUMBERS: [u8; MOST_LANES] = table!([0; MOST_LANES], |lane| (lane / GROUP) as u8);

/// Takes the start of a line for each lane, and a bit for each of those that is short.
#[inline(always)]
pub fn first_columns<I: InstructionSet>(
    cpu: I,
    chunk: &Chunk,
    starts: &[Cursor],
    short_lanes: u64,
) -> [Lanes<I>; COLUMNS] {
    // Then no start is junk, and no group is so long that a place in it overflows a byte.
    if I::CAN_PERMUTE && short_lanes == u64::MAX {
        let low_bytes = Lanes::new(cpu, cpu.narrow(starts));
        let places = low_bytes - Lanes::splat(cpu, 0).look_up_in(low_bytes);
        if places.saturating_sub(LAST_PLACE).equals(0).bits() == u64::MAX {
            return pick(chunk, starts, places);
        }
    }
    let [c0, c1, c2, c3, c4, c5, ..] = chunk.columns(cpu, starts);
    [c0, c1, c2, c3, c4, c5]
}

/// `places` says how far each line starts from the first of its group.
#[inline(always)]
fn pick<I: InstructionSet>(
    chunk: &Chunk,
    starts: &[Cursor],
    places: Lanes<I>,
) -> [Lanes<I>; COLUMNS] {
    let cpu = places.cpu();
    let mut by_group = [0; MOST_LANES];
    places.store(&mut by_group);
    // For each group, its 16 bytes of column 0, then those of column 1, and so on.
    let mut picked = [[0; 2 * MOST_LANES]; PARTS];
    for (group, picked) in picked.iter_mut().enumerate() {
        let window = chunk.window(starts[GROUP * group]);
        let places =
            Lanes::load_parts(cpu, |_| part(&by_group, group)) + Lanes::load(cpu, &PART_NUMBERS);
        places.translate(window).store(picked);
        (places + PARTS as u8).translate(window).store(&mut picked[MOST_LANES..]);
    }
    let mut columns = [Lanes::splat(cpu, 0); COLUMNS];
    for (nth, column) in columns.iter_mut().enumerate() {
        *column = Lanes::load_parts(cpu, |group| part(&picked[group], nth));
    }
    columns
}

#[inline(always)]
fn part(bytes: &[u8], nth: usize) -> &[u8; GROUP] {
    bytes[GROUP * nth..][..GROUP].try_into().expect("16 bytes")
}
