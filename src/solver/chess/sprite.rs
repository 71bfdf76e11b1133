//! Pieces on a 1-bit display, where a square is 8x8 pixels.

use crate::solver::chess::piece::{Colour, Piece};
use crate::solver::chess::square::Square;

/// Side by side in the order of `Role`. `.` is the piece's colour, `#` the
/// opposite, and `/` lets the square through.
const SPRITES: [&[u8]; 8] = [
    b"//////// //////// //////// //////// //////// ////////",
    b"///#.#// /#.#.#.# ///#.#// //////// /#.#.#.# ////////",
    b"//#...#/ //#...#/ //##..#/ //#..#// /#.....# ////////",
    b"///#.#// ///###// //#.#.#/ /#....#/ /##...## ///#.#//",
    b"///###// //#...#/ ///###// ///#..#/ //#...#/ //#...#/",
    b"//#...#/ //#...#/ //#...#/ //#..#// //#...#/ ///#.#//",
    b"//#...#/ //#...#/ //#...#/ //#...#/ //#...#/ //#...#/",
    b"//#.#.#/ //#.#.#/ //#.#.#/ //#...#/ //#...#/ //#...#/",
];

/// For each piece, its count on a dark square and on a light one.
const WHITE_PIXELS: &[[u8; 2]; Piece::COUNT] = &count_white_pixels();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Fill,
    Outline,
    Background,
}

impl Layer {
    /// Pixels count from 0 to 63 in reading order.
    pub const fn at(piece: Piece, pixel: usize) -> Layer {
        match SPRITES[pixel / 8][piece.role as usize * 9 + pixel % 8] {
            b'.' => Layer::Fill,
            b'#' => Layer::Outline,
            _ => Layer::Background,
        }
    }

    pub const fn is_white(self, piece: Piece, on_light: bool) -> bool {
        match self {
            Layer::Fill => matches!(piece.colour, Colour::White),
            Layer::Outline => matches!(piece.colour, Colour::Black),
            Layer::Background => on_light,
        }
    }
}

pub const fn white_pixels(piece: Piece, square: Square) -> u8 {
    WHITE_PIXELS[piece.index()][square.is_light() as usize]
}

const fn count_white_pixels() -> [[u8; 2]; Piece::COUNT] {
    let mut table = [[0; 2]; Piece::COUNT];
    let mut index = 0;
    while index < Piece::COUNT * 64 {
        let piece = Piece::from_index(index / 64);
        let layer = Layer::at(piece, index % 64);
        table[piece.index()][0] += layer.is_white(piece, false) as u8;
        table[piece.index()][1] += layer.is_white(piece, true) as u8;
        index += 1;
    }
    table
}
