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
use crate::query::plain::PlainLine;
use crate::query::Query;
use crate::stream::answer_buffer::AnswerBuffer;

pub type Key = u16;

/// A key for each line of a chunk, with room to work 32 at a time.
pub type Keys = [Key; CHUNK + LANES];

/// A padded answer fits at any `u16` offset, so no write needs a bounds check.
pub type RunText = [u8; (1 << u16::BITS) + 8];

// No answer is over twice as long as its line.
const _: () = assert!(2 * CHUNK <= u16::MAX as usize);

pub const PIECE_ROWS: u8 = 64;
pub const COLOUR_ROW: u8 = PIECE_ROWS + Piece::COUNT as u8;
pub const COUNT_ROW: u8 = COLOUR_ROW + 1;
/// The row, and the column, of a line that is left to the grammar.
pub const DECLINED: u8 = 0xff;

const KEYS: usize = key(COUNT_ROW, 64) as usize + 1;

// A declined line is known by its key, which lies past the table whether the
// row or the column is `DECLINED`.
const _: () =
    assert!(key(DECLINED, 0) as usize >= KEYS && key(COUNT_ROW, DECLINED) as usize >= KEYS);

/// An answer's code is its count, from 0 to 64, or one of these.
const FALSE: u8 = 65;
const TRUE: u8 = 66;

static CODES: [u8; KEYS] = table!([0; KEYS], |key| {
    let (row, square) = (key / 64, Square::from_index(key));
    match row as u8 {
        COUNT_ROW.. => (key - COUNT_ROW as usize * 64) as u8,
        COLOUR_ROW if square.is_light() => TRUE,
        COLOUR_ROW => FALSE,
        PIECE_ROWS.. => sprite::white_pixels(Piece::from_index(row - PIECE_ROWS as usize), square),
        _ => knight::distance(Square::from_index(row), square),
    }
});

static LINES: [PlainLine; 256] = table!([PlainLine::count(0); 256], |code| match code as u8 {
    FALSE => PlainLine::truth(false),
    TRUE => PlainLine::truth(true),
    count => PlainLine::count(count),
});

#[inline(always)]
pub const fn key(row: u8, column: u8) -> Key {
    row as Key * 64 + column as Key
}

/// Writes one answer in any format, or returns false for a declined line.
pub fn write(key: Key, answers: &mut AnswerBuffer) -> bool {
    let key = usize::from(key);
    match CODES.get(key) {
        None => return false,
        Some(_) if key / 64 < PIECE_ROWS.into() => {
            let (from, to) = (Square::from_index(key / 64), Square::from_index(key));
            answers.push_query(&Query::KnightMoves(from, to));
        }
        Some(&code) => {
            let mut text = [0; 8];
            let length = LINES[usize::from(code)].copy_to(&mut text);
            answers.push_answers(&text[..length.into()], 1);
        }
    }
    true
}

/// Writes plain answers up to the first declined line. Returns their number and their text.
pub fn write_run<'a>(keys: &[Key], text: &'a mut RunText) -> (usize, &'a [u8]) {
    let (mut run, mut length) = (0, 0_u16);
    // In eights, so that the compiler unrolls the loop.
    'run: for keys in keys.chunks_exact(8) {
        for &key in keys {
            let Some(&code) = CODES.get(usize::from(key)) else {
                break 'run;
            };
            length += u16::from(LINES[usize::from(code)].copy_to(&mut text[length.into()..]));
            run += 1;
        }
    }
    (run, &text[..length.into()])
}
