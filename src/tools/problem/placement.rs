//! A board as letters on squares, which is easy to build, change and write as FEN.

use crate::solver::chess::board::Board;
use crate::solver::chess::square::Square;

#[derive(Clone, Copy)]
pub struct Placement {
    /// FEN letters, by `Square::index`.
    letters: [Option<u8>; 64],
}

impl Placement {
    pub fn new(pieces: impl IntoIterator<Item = (Square, u8)>) -> Placement {
        let mut letters = [None; 64];
        for (square, letter) in pieces {
            letters[square.index()] = Some(letter);
        }
        Placement { letters }
    }

    /// With no adjacent digits, as the problem promises.
    pub fn fen(&self) -> String {
        // A digit is written for every empty square, over the last one if they are
        // adjacent, since branches on random squares would be mispredicted.
        let mut text = [b'/'; 72];
        let mut length = 0;
        for rank in (0..8).rev() {
            let mut run = 0;
            for square in (0..8).filter_map(|file| Square::new(file, rank)) {
                let letter = self.letters[square.index()];
                run = if letter.is_some() { 0 } else { run + 1 };
                length += usize::from(run < 2);
                text[length - 1] = letter.unwrap_or(b'0' + run);
            }
            length += 1;
        }
        String::from_utf8_lossy(&text[..length - 1]).into_owned()
    }
}

/// Each piece's square and FEN letter.
pub fn pieces(board: &Board) -> Vec<(Square, u8)> {
    let piece_on = |square: Square| Some((square, board.piece_at(square)?.letter()));
    (0..64).map(Square::from_index).filter_map(piece_on).collect()
}
