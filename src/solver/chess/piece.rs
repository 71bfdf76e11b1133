//! The twelve pieces, and the code that stands for each on a board.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Black,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    King,
    Queen,
    Bishop,
    Knight,
    Rook,
    Pawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub colour: Colour,
    pub role: Role,
}

impl Piece {
    pub const COUNT: usize = 12;

    /// White's six pieces in the order of `Role`, then black's.
    pub const fn from_index(index: usize) -> Piece {
        use self::Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        Piece {
            colour: if index < 6 { Colour::White } else { Colour::Black },
            role: [King, Queen, Bishop, Knight, Rook, Pawn][index % 6],
        }
    }

    /// Reads the first half of a piece query, such as `wR`.
    #[inline(always)]
    pub fn from_name(colour: u8, role: u8) -> Option<Piece> {
        let white_index = INDEX_OF_LETTER[role as usize] as usize;
        let is_black = colour == b'b';
        // `|` and not `||`, which would branch on a colour that the CPU cannot predict.
        if white_index < 6 && (is_black | (colour == b'w')) {
            Some(Piece::from_index(white_index + 6 * is_black as usize))
        } else {
            None
        }
    }

    pub const fn index(self) -> usize {
        self.colour as usize * 6 + self.role as usize
    }

    /// The piece's letter in FEN, where upper case is white.
    pub const fn letter(self) -> u8 {
        b"KQBNRPkqbnrp"[self.index()]
    }

    /// Four bits: the low three say how the piece attacks, and the top one is set for
    /// black. No piece has code 0, which stands for an empty square.
    pub const fn code(self) -> u8 {
        let attack = match (self.role, self.colour) {
            (Role::Bishop, _) => 0b001,
            (Role::Rook, _) => 0b010,
            (Role::Queen, _) => 0b011,
            (Role::Knight, _) => 0b100,
            (Role::King, _) => 0b101,
            (Role::Pawn, Colour::White) => 0b110,
            (Role::Pawn, Colour::Black) => 0b111,
        };
        attack + 0b1000 * self.colour as u8
    }
}

/// The `Piece::index` of each FEN letter, and 255 for any other byte. Looking a
/// letter up is quicker than searching the twelve.
const INDEX_OF_LETTER: &[u8; 256] = &index_letters();

const fn index_letters() -> [u8; 256] {
    let mut indexes = [255; 256];
    let mut index = 0;
    while index < Piece::COUNT {
        indexes[Piece::from_index(index).letter() as usize] = index as u8;
        index += 1;
    }
    indexes
}
