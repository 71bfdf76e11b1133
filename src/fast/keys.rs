//! A key is what the vector stages find out about a line: a row and a column
//! in one table of every answer, small enough to stay in the first-level cache.
//!
//! ```text
//! row                  column    answer
//! a square             a square  knight moves
//! PIECE_ROWS + piece   a square  white pixels
//! COLOUR_ROW           a square  light or not
//! COUNT_ROW            a count   that count
//! ```

use crate::chess::piece::Piece;
use crate::chess::square::Square;
use crate::chess::{knight, sprite};
use crate::query::answer::{padded, Answer, Padded};

pub type Key = u16;

pub const PIECE_ROWS: u8 = 64;
pub const COLOUR_ROW: u8 = PIECE_ROWS + Piece::COUNT as u8;
pub const COUNT_ROW: u8 = COLOUR_ROW + 1;
/// The row, and the column, of a line that is left to the grammar.
pub const DECLINED: u8 = 0xff;

const KEYS: usize = key(COUNT_ROW, 64) as usize + 1;

/// An answer in a byte is a count, or `DARK`, or the next after it for light.
const DARK: u8 = 65;

static ANSWERS: [u8; KEYS] = table!([0; KEYS], |key| {
    let (row, square) = (key / 64, Square::from_index(key));
    match row as u8 {
        COUNT_ROW.. => (key - COUNT_ROW as usize * 64) as u8,
        COLOUR_ROW => DARK + square.is_light() as u8,
        PIECE_ROWS.. => sprite::white_pixels(Piece::from_index(row - PIECE_ROWS as usize), square),
        _ => knight::distance(Square::from_index(row), square),
    }
});

static TEXTS: [Padded; 256] = table!([[0; 8]; 256], |answer| match answer as u8 {
    light @ DARK.. => padded(Answer::IsLight(light > DARK)),
    count => padded(Answer::Count(count)),
});

#[inline(always)]
pub const fn key(row: u8, column: u8) -> Key {
    row as Key * 64 + column as Key
}

/// The answer for `key`, unless its line was declined.
#[inline(always)]
pub fn text(key: Key) -> Option<&'static Padded> {
    Some(&TEXTS[usize::from(*ANSWERS.get(usize::from(key))?)])
}
