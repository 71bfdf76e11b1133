//! What a whole set of like pieces attacks, found by shifting the set at once.
//!
//! ```text
//! +7 +8 +9     a step is a shift by this many bits;
//! -1  . +1     what wraps round an edge is masked away
//! -9 -8 -7
//! ```

use crate::chess::square::Bitboard;

const NOT_FILE_A: Bitboard = 0xfefe_fefe_fefe_fefe;
const NOT_FILE_H: Bitboard = 0x7f7f_7f7f_7f7f_7f7f;

const fn east(set: Bitboard) -> Bitboard {
    (set << 1) & NOT_FILE_A
}

const fn west(set: Bitboard) -> Bitboard {
    (set >> 1) & NOT_FILE_H
}

const fn beside(set: Bitboard) -> Bitboard {
    east(set) | west(set)
}

const fn above_and_below(set: Bitboard, ranks: u32) -> Bitboard {
    (set << (8 * ranks)) | (set >> (8 * ranks))
}

pub const fn knights(set: Bitboard) -> Bitboard {
    above_and_below(beside(set), 2) | above_and_below(east(east(set)) | west(west(set)), 1)
}

pub const fn kings(set: Bitboard) -> Bitboard {
    beside(set) | above_and_below(set | beside(set), 1)
}

pub const fn pawns(white: Bitboard, black: Bitboard) -> Bitboard {
    beside((white << 8) | (black >> 8))
}

/// The sliders' own squares, and the `empty` ones they reach along diagonals.
pub fn diagonal(sliders: Bitboard, empty: Bitboard) -> Bitboard {
    slide(sliders, empty & NOT_FILE_A, |set, steps| set << (9 * steps))
        | slide(sliders, empty & NOT_FILE_H, |set, steps| set << (7 * steps))
        | slide(sliders, empty & NOT_FILE_A, |set, steps| set >> (7 * steps))
        | slide(sliders, empty & NOT_FILE_H, |set, steps| set >> (9 * steps))
}

/// Likewise along ranks and files.
pub fn straight(sliders: Bitboard, empty: Bitboard) -> Bitboard {
    slide(sliders, empty, |set, steps| set << (8 * steps))
        | slide(sliders, empty, |set, steps| set >> (8 * steps))
        | slide(sliders, empty & NOT_FILE_A, |set, steps| set << steps)
        | slide(sliders, empty & NOT_FILE_H, |set, steps| set >> steps)
}

/// A Kogge-Stone fill: strides of 1, 2 and 4 add up to any distance on a board.
fn slide(sliders: Bitboard, open: Bitboard, go: impl Fn(Bitboard, u32) -> Bitboard) -> Bitboard {
    let (mut reached, mut clear_run) = (sliders, open);
    for stride in [1, 2, 4] {
        reached |= clear_run & go(reached, stride);
        clear_run &= go(clear_run, stride);
    }
    reached
}
