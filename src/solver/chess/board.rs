//! A position, legal or not, and its safe squares.

use std::ops::{BitAnd, BitOr, Not};

use crate::solver::chess::piece::Piece;
use crate::solver::chess::square::{Bitboard, Square};
use crate::solver::chess::{attacks, sliders};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Each square has a four-bit `Piece::code`, or 0 if it is empty. `planes[n]` is the
    /// set of squares whose code has bit n set.
    planes: [Bitboard; 4],
}

impl Board {
    /// Rank 1 comes first. A rank holds its squares' codes, one a byte, with file a lowest.
    #[inline(always)]
    pub fn from_ranks(ranks: [u64; 8]) -> Board {
        let mut planes = [0; 4];
        for rank in 0..4 {
            // Each file has its own byte, as in a bitboard. A code needs only half of it,
            // so ranks 1 and 5 are handled together, then 2 and 6, and so on.
            let codes = ranks[rank] | (ranks[rank + 4] << 4);
            for (bit, plane) in planes.iter_mut().enumerate() {
                *plane |= ((codes >> bit) & 0x1111_1111_1111_1111) << rank;
            }
        }
        Board { planes }
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bits = self.planes.iter().rev().map(|plane| plane & square.bit() != 0);
        let code = bits.fold(0, |code, bit| 2 * code + bit as u8);
        (0..Piece::COUNT).map(Piece::from_index).find(|piece| piece.code() == code)
    }

    /// The empty squares that no piece of either colour attacks.
    pub fn safe_squares(&self) -> Bitboard {
        let sets = Sets::from_planes([self.planes[0], self.planes[1], self.planes[2]]);
        let attacked = sliders::diagonal(sets.diagonal_sliders, sets.empty)
            | sliders::straight(sets.straight_sliders, sets.empty)
            | attacks::knights(sets.knights)
            | attacks::kings(sets.kings)
            | attacks::pawns(sets.white_pawns, sets.black_pawns);
        sets.empty & !attacked
    }

    #[inline(always)]
    pub fn count_safe_squares(&self) -> u8 {
        self.safe_squares().count_ones() as u8
    }
}

/// Squares sorted by how their piece attacks. `S` is a bitboard, or a vector that holds
/// squares of many boards.
#[derive(Clone, Copy)]
pub struct Sets<S> {
    pub empty: S,
    pub diagonal_sliders: S,
    pub straight_sliders: S,
    pub knights: S,
    pub kings: S,
    pub white_pawns: S,
    pub black_pawns: S,
}

impl<S: Copy + BitAnd<Output = S> + BitOr<Output = S> + Not<Output = S>> Sets<S> {
    /// Takes the first three planes. The fourth, the colour, is not needed: white and black
    /// pawns have different codes even without it.
    #[inline(always)]
    pub fn from_planes([low, middle, high]: [S; 3]) -> Sets<S> {
        Sets {
            empty: !(high | middle | low),
            diagonal_sliders: !high & low,
            straight_sliders: !high & middle,
            knights: high & !middle & !low,
            kings: high & !middle & low,
            white_pawns: high & middle & !low,
            black_pawns: high & middle & low,
        }
    }
}
