//! A position, legal or not, and its safe squares.

use std::ops::{BitAnd, BitOr, Not};

use crate::chess::attacks;
use crate::chess::piece::Piece;
use crate::chess::square::{Bitboard, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// Rank 1 first. Each byte is a square's `Piece::code`, file a lowest.
    pub ranks: [u64; 8],
}

impl Board {
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let code = self.ranks[square.rank() as usize].to_le_bytes()[square.file() as usize];
        (0..Piece::COUNT)
            .map(Piece::from_index)
            .find(|piece| piece.code() == code)
    }

    /// The empty squares that no piece of either colour attacks.
    pub fn safe_squares(&self) -> Bitboard {
        let sets = Sets::from_planes([self.plane(0), self.plane(1), self.plane(2)]);
        let attacked = attacks::diagonal(sets.diagonal_sliders, sets.empty)
            | attacks::straight(sets.straight_sliders, sets.empty)
            | attacks::knights(sets.knights)
            | attacks::kings(sets.kings)
            | attacks::pawns(sets.white_pawns, sets.black_pawns);
        sets.empty & !attacked
    }

    /// The squares whose code has `bit` set.
    fn plane(&self, bit: u32) -> Bitboard {
        const LOW_BITS: u64 = 0x0101_0101_0101_0101;
        // Multiplying by this moves the low bit of byte n to bit 56 + n.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut bytes = [0; 8];
        for (byte, rank) in bytes.iter_mut().zip(&self.ranks) {
            *byte = (((rank >> bit) & LOW_BITS).wrapping_mul(GATHER) >> 56) as u8;
        }
        Bitboard::from_le_bytes(bytes)
    }
}

/// Squares sorted by how their piece attacks. `S` is any kind of bit set.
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
    /// Plane n holds bit n of every square's `Piece::code`.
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
