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
use crate::fast::lanes::LANES;
use crate::fast::scan::CHUNK;
use crate::query::answer::{write_plain, Answer, Format, PLAIN_LINES};
use crate::query::Query;

pub type Key = u16;

/// A key for each line of a chunk, with room to work 32 at a time.
pub type Keys = [Key; CHUNK + LANES];

/// A padded answer fits at any `u16` offset, so no write needs a bounds check.
pub type Answers = [u8; (1 << u16::BITS) + 8];

// No answer is over twice as long as its line.
const _: () = assert!(2 * CHUNK <= u16::MAX as usize);

pub const PIECE_ROWS: u8 = 64;
pub const COLOUR_ROW: u8 = PIECE_ROWS + Piece::COUNT as u8;
pub const COUNT_ROW: u8 = COLOUR_ROW + 1;
/// The row, and the column, of a line that is left to the grammar.
pub const DECLINED: u8 = 0xff;

const KEYS: usize = key(COUNT_ROW, 64) as usize + 1;

/// Each key's `Answer::slot`.
static SLOTS: [u8; KEYS] = table!([0; KEYS], |key| {
    let (row, square) = (key / 64, Square::from_index(key));
    let answer = match row as u8 {
        COUNT_ROW.. => Answer::Count((key - COUNT_ROW as usize * 64) as u8),
        COLOUR_ROW => Answer::IsLight(square.is_light()),
        PIECE_ROWS.. => {
            let piece = Piece::from_index(row - PIECE_ROWS as usize);
            Answer::Count(sprite::white_pixels(piece, square))
        }
        _ => Answer::Count(knight::distance(Square::from_index(row), square)),
    };
    answer.slot()
});

#[inline(always)]
pub const fn key(row: u8, column: u8) -> Key {
    row as Key * 64 + column as Key
}

/// Writes one answer in any format, or returns false for a declined line.
pub fn write(key: Key, format: Format, output: &mut Vec<u8>) -> bool {
    let key = usize::from(key);
    match SLOTS.get(key) {
        None => return false,
        Some(_) if key / 64 < PIECE_ROWS.into() => {
            let (from, to) = (Square::from_index(key / 64), Square::from_index(key));
            Query::KnightMoves(from, to).write_answer(format, output);
        }
        Some(&slot) => write_plain(slot, output),
    }
    true
}

/// Writes plain answers up to the first declined line. Returns their number and their text.
pub fn write_run<'a>(keys: &[Key], answers: &'a mut Answers) -> (usize, &'a [u8]) {
    let (mut run, mut length) = (0, 0_u16);
    // In eights, so that the compiler unrolls the loop.
    'run: for keys in keys.chunks_exact(8) {
        for &key in keys {
            let Some(&slot) = SLOTS.get(usize::from(key)) else {
                break 'run;
            };
            let text = &PLAIN_LINES[usize::from(slot)];
            answers[length.into()..][..8].copy_from_slice(text);
            length += u16::from(text[7]);
            run += 1;
        }
    }
    (run, &answers[..length.into()])
}
