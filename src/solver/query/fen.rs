//! The board field of a FEN line.
//!
//! The text is spread out into cells: one for each square and one for each slash.
//! A table says how many cells a byte covers, so the loop never has to ask what the
//! byte is. The text is a board if the slashes land on every ninth cell.
//!
//! ```text
//! text    r3k2r/8/...
//! cells   r . . . k . . r / . . . . . . . . / ...
//! ```

use crate::solver::chess::board::Board;
use crate::solver::chess::piece::Piece;

/// Those of `8/8/8/8/8/8/8/8`.
pub const FEWEST_BYTES: usize = 15;
pub const SLASHES: usize = 7;

const CELLS: usize = 8 * 9 - 1;
const SLASH: u8 = 0x80;

#[derive(Clone, Copy)]
struct Symbol {
    code: u8,
    cells: u8,
}

const SYMBOLS: &[Symbol; 256] = &all_symbols();

const fn all_symbols() -> [Symbol; 256] {
    // A byte that has no place in FEN covers too many cells, so the board is refused.
    let mut table = [Symbol { code: 0, cells: 99 }; 256];
    table[b'/' as usize] = Symbol { code: SLASH, cells: 1 };
    let mut cells = 1;
    while cells <= 8 {
        table[(b'0' + cells) as usize].cells = cells;
        cells += 1;
    }
    let mut index = 0;
    while index < Piece::COUNT {
        let piece = Piece::from_index(index);
        table[piece.letter() as usize] = Symbol { code: piece.code(), cells: 1 };
        index += 1;
    }
    table
}

/// How many squares `byte` stands for, if it is a piece or a digit from 1 to 8.
pub fn squares_of(byte: u8) -> Option<usize> {
    match SYMBOLS[byte as usize] {
        Symbol { code, cells: cells @ 1..=8 } if code != SLASH => Some(cells as usize),
        _ => None,
    }
}

/// The board that `text` starts with, and what follows it.
#[inline(always)]
pub fn board(text: &[u8]) -> Option<(Board, &[u8])> {
    let mut cells = [0; CELLS];
    let mut filled = 0;
    let mut bytes = text.iter();
    while filled < CELLS {
        let symbol = SYMBOLS[*bytes.next()? as usize];
        cells[filled] = symbol.code;
        filled += symbol.cells as usize;
    }

    let mut ranks = [0; 8];
    let mut valid = filled == CELLS;
    for (row, rank) in ranks.iter_mut().rev().enumerate() {
        let mut squares = [0; 8];
        squares.copy_from_slice(&cells[row * 9..][..8]);
        *rank = u64::from_le_bytes(squares);
        valid &= *rank & u64::from_le_bytes([SLASH; 8]) == 0;
        valid &= row == 7 || cells[row * 9 + 8] == SLASH;
    }
    if !valid {
        return None;
    }
    Some((Board::from_ranks(ranks), bytes.as_slice()))
}
