//! A code is what the stages find out about a line, in one byte: a count from 0
//! to 64, or one of the constants here.

use crate::solver::fast::chunk::CHUNK;
use crate::solver::fast::instruction_set::MOST_LANES;

pub const FALSE: u8 = 65;
pub const TRUE: u8 = 66;
/// An empty line, which prints nothing.
pub const SILENT: u8 = 67;
/// For a code below this, the code alone says what to print.
pub const PLAIN_CODES: u8 = 68;

/// A pair of squares whose answer is a sentence, as in UVa 439.
pub const WORDED: u8 = 0x7e;
/// A line that is left to the grammar.
pub const DECLINED: u8 = 0x7f;

/// A byte for each line of a chunk, with room to work a vector at a time.
pub type PerLine = [u8; CHUNK + 2 * MOST_LANES];

/// What is known of a chunk's lines.
pub struct Codes {
    pub codes: Box<PerLine>,
    /// The `Square::index` of both squares, for the lines that are `WORDED`.
    pub from: Box<PerLine>,
    pub to: Box<PerLine>,
}
