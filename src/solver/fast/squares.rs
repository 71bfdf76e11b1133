//! A square in each lane, and the answers about it. The tables are cut down from
//! those in `chess`, to the 16 entries that one look-up takes.

use crate::solver::chess::piece::{Colour, Piece};
use crate::solver::chess::square::Square;
use crate::solver::chess::{knight, sprite};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::letters;
use crate::solver::fast::mask::Mask;

#[derive(Clone, Copy)]
pub struct Squares<I: InstructionSet> {
    file: Lanes<I>,
    rank: Lanes<I>,
}

/// Knight moves by how many files and ranks two squares are apart. The entry is
/// `8 * files + ranks`, and the 64 entries are split into four tables. They are measured from
/// b2 where that fits on the board, because a corner is an exception.
const MOVES: [[u8; 16]; 4] = table!([[0; 16]; 4], |quarter| table!(|entry| {
    let (files, ranks) = (2 * quarter + entry / 8, entry % 8);
    let from = if files < 7 && ranks < 7 { square(1, 1) } else { square(0, 0) };
    knight::distance(from, Square::from_index(from.index() + 8 * files + ranks))
}));

/// The exception: one diagonal step takes two moves, but from a corner both ways to do that
/// would leave the board.
const CORNER_TO_DIAGONAL: u8 = knight::distance(square(0, 0), square(1, 1));

/// By letter slot: white pixels on a dark square, and what a light one adds.
const WHITE_ON_DARK: [u8; 16] = table!(|slot| pixels(slot, Colour::White, square(0, 0)));
const BLACK_ON_DARK: [u8; 16] = table!(|slot| pixels(slot, Colour::Black, square(0, 0)));
const BACKGROUND: [u8; 16] =
    table!(|slot| pixels(slot, Colour::White, square(0, 1)) - WHITE_ON_DARK[slot]);

const fn square(file: usize, rank: usize) -> Square {
    Square::from_index(8 * file + rank)
}

const fn pixels(slot: usize, colour: Colour, square: Square) -> u8 {
    sprite::white_pixels(Piece { colour, role: letters::role(slot) }, square)
}

impl<I: InstructionSet> Squares<I> {
    /// Takes lower case only. The mask says which lanes hold a square.
    #[inline(always)]
    pub fn parse(file: Lanes<I>, rank: Lanes<I>) -> (Squares<I>, Mask<I>) {
        let (file, rank) = (file - b'a', rank - b'1');
        (Squares { file, rank }, ((file | rank) & !7).equals(0))
    }

    /// As `Square::index`.
    #[inline(always)]
    pub fn index(self) -> Lanes<I> {
        const FILE_STARTS: [u8; 16] = table!(|file| file as u8 * 8);
        self.file.look_up(&FILE_STARTS) + self.rank
    }

    #[inline(always)]
    pub fn is_light(self) -> Mask<I> {
        ((self.file ^ self.rank) & 1).equals(1)
    }

    /// `role` is a letter slot.
    #[inline(always)]
    pub fn white_pixels(self, role: Lanes<I>, is_black: Mask<I>) -> Lanes<I> {
        is_black.select(role.look_up(&BLACK_ON_DARK), role.look_up(&WHITE_ON_DARK))
            + self.is_light().keep(role.look_up(&BACKGROUND))
    }

    #[inline(always)]
    pub fn knight_moves(self, to: Squares<I>) -> Lanes<I> {
        let (file, rank) = (difference(self.file, to.file), difference(self.rank, to.rank));
        let offset = Squares { file, rank }.index();
        let mut moves = offset.look_up(&MOVES[0]);
        for (quarter, table) in (1..).zip(&MOVES[1..]) {
            moves = offset.signed_greater(16 * quarter - 1).select(offset.look_up(table), moves);
        }
        let is_diagonal_step = offset.equals(square(1, 1).index() as u8);
        (is_diagonal_step & (self.is_corner() | to.is_corner())).select(CORNER_TO_DIAGONAL, moves)
    }

    #[inline(always)]
    fn is_corner(self) -> Mask<I> {
        const IS_EDGE: [u8; 16] = table!(|place| if place == 0 || place == 7 { 0xff } else { 0 });
        (self.file.look_up(&IS_EDGE) & self.rank.look_up(&IS_EDGE)).equals(0xff)
    }
}

#[inline(always)]
fn difference<I: InstructionSet>(a: Lanes<I>, b: Lanes<I>) -> Lanes<I> {
    a.saturating_sub(b) | b.saturating_sub(a)
}
