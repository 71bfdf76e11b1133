//! What a whole set of like pieces attacks, found by shifting the set at once.
//!
//! ```text
//! -7 +1 +9     a step is a shift by this many bits;
//! -8  . +8     what wraps round an edge is masked away
//! -9 -1 +7
//! ```

use crate::chess::square::Bitboard;

const NOT_RANK_1: Bitboard = 0xfefe_fefe_fefe_fefe;
const NOT_RANK_8: Bitboard = 0x7f7f_7f7f_7f7f_7f7f;

const fn north(set: Bitboard) -> Bitboard {
    (set << 1) & NOT_RANK_1
}

const fn south(set: Bitboard) -> Bitboard {
    (set >> 1) & NOT_RANK_8
}

const fn aside(set: Bitboard, files: u32) -> Bitboard {
    (set << (8 * files)) | (set >> (8 * files))
}

pub const fn knights(set: Bitboard) -> Bitboard {
    aside(north(set) | south(set), 2) | aside(north(north(set)) | south(south(set)), 1)
}

pub const fn kings(set: Bitboard) -> Bitboard {
    north(set) | south(set) | aside(north(set) | set | south(set), 1)
}

pub const fn pawns(white: Bitboard, black: Bitboard) -> Bitboard {
    aside(north(white) | south(black), 1)
}

/// The sliders' own squares, and the `empty` ones they reach along diagonals.
pub fn diagonal(sliders: Bitboard, empty: Bitboard) -> Bitboard {
    slide(sliders, empty & NOT_RANK_1, |set, steps| set << (9 * steps))
        | slide(sliders, empty & NOT_RANK_8, |set, steps| set << (7 * steps))
        | slide(sliders, empty & NOT_RANK_1, |set, steps| set >> (7 * steps))
        | slide(sliders, empty & NOT_RANK_8, |set, steps| set >> (9 * steps))
}

/// Likewise along ranks and files.
pub fn straight(sliders: Bitboard, empty: Bitboard) -> Bitboard {
    slide(sliders, empty, |set, steps| set << (8 * steps))
        | slide(sliders, empty, |set, steps| set >> (8 * steps))
        | slide(sliders, empty & NOT_RANK_1, |set, steps| set << steps)
        | slide(sliders, empty & NOT_RANK_8, |set, steps| set >> steps)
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
