//! Squares, and sets of them.

/// A set of squares, one bit each: a1 is bit 0, a8 bit 7, h8 bit 63. So each file
/// has its own byte, just as it has in a rank that the FEN reader has spread out.
pub type Bitboard = u64;

/// One of the 64 squares. It cannot be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from 0.
    pub const fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 {
            Some(Square(file * 8 + rank))
        } else {
            None
        }
    }

    /// Reads a name such as `e4`, in lower case only.
    pub const fn from_name(file: u8, rank: u8) -> Option<Square> {
        Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// The square of bit `index`, modulo 64.
    pub const fn from_index(index: usize) -> Square {
        Square((index % 64) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> u8 {
        self.0 / 8
    }

    pub const fn rank(self) -> u8 {
        self.0 % 8
    }

    /// Such as `e4`.
    pub const fn name(self) -> [u8; 2] {
        [b'a' + self.file(), b'1' + self.rank()]
    }

    pub const fn bit(self) -> Bitboard {
        1 << self.0
    }

    /// a1 is dark, and colours alternate.
    pub const fn is_light(self) -> bool {
        self.file() % 2 != self.rank() % 2
    }
}
