//! The fewest knight moves between any two squares.

use crate::solver::chess::attacks;
use crate::solver::chess::square::Square;

const DISTANCES: &[[u8; 64]; 64] = &all_distances();

pub const fn distance(from: Square, to: Square) -> u8 {
    DISTANCES[from.index()][to.index()]
}

/// A breadth-first search from each square. Each round finds the `ring` of all squares
/// that are one move further away.
const fn all_distances() -> [[u8; 64]; 64] {
    let mut table = [[0; 64]; 64];
    let mut from = 0;
    while from < 64 {
        let mut reached = Square::from_index(from).bit();
        let mut moves = 0;
        while reached != !0 {
            moves += 1;
            let mut ring = attacks::knights(reached) & !reached;
            reached |= ring;
            while ring != 0 {
                table[from][ring.trailing_zeros() as usize] = moves;
                ring &= ring - 1;
            }
        }
        from += 1;
    }
    table
}
