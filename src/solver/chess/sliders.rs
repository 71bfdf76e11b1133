//! What a whole set of bishops, rooks or queens attacks.

use crate::solver::chess::attacks::{NOT_RANK_1, NOT_RANK_8};
use crate::solver::chess::square::Bitboard;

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

/// Spreads `sliders` through `open` squares, in the direction in which `go` moves a set.
/// Strides of 1, 2 and 4 add up to any distance on a board (a Kogge-Stone fill).
/// `clear_run` holds the squares at which a stride can end without meeting anything.
fn slide(sliders: Bitboard, open: Bitboard, go: impl Fn(Bitboard, u32) -> Bitboard) -> Bitboard {
    let (mut reached, mut clear_run) = (sliders, open);
    for stride in [1, 2, 4] {
        reached |= clear_run & go(reached, stride);
        clear_run &= go(clear_run, stride);
    }
    reached
}
