//! Cuts a chunk off the input, and finds where its lines start, 64 bytes at a time.
//!
//! ```text
//! bytes    d 3 \n g 5 \r \n e 6 \r
//! ends     0 0 1  0 0 0  1  0 0 1     an LF, or a CR with no LF after it
//! starts   0      3         7      10
//! ```

use crate::solver::fast::chunk::{Chunk, Cursor, Starts, Text, CHUNK, TEXT_BYTES};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::set_bits::{ByTable, Compressed, Lister, OneByOne, ROOM};
use crate::solver::fast::zeroed;

const WINDOW: usize = 64;

pub struct Scanner {
    /// Holds a copy of the input when that is shorter than a `Text`.
    copy: Box<Text>,
    starts: Box<Starts>,
    /// The last chunk's mean, which tells how many line ends to expect in a window.
    bytes_per_line: usize,
}

impl Scanner {
    pub fn new() -> Scanner {
        Scanner { copy: zeroed(), starts: zeroed(), bytes_per_line: 0 }
    }

    /// The first lines of `input`: those that end within `CHUNK` bytes.
    pub fn first_chunk<'a, I: InstructionSet>(&'a mut self, cpu: I, input: &'a [u8]) -> Chunk<'a> {
        let text = as_text(input, &mut self.copy);
        let find_starts = match self.bytes_per_line {
            16.. if I::CAN_PERMUTE => find_starts::<I, Compressed<8>>,
            5.. if I::CAN_PERMUTE => find_starts::<I, Compressed<16>>,
            _ if I::CAN_PERMUTE => find_starts::<I, Compressed<32>>,
            40.. => find_starts::<I, OneByOne<2>>,
            28.. => find_starts::<I, OneByOne<3>>,
            _ => find_starts::<I, ByTable>,
        };
        let mut lines = find_starts(cpu, text, input.len().min(CHUNK), &mut self.starts);
        // Lines that would fill only a part of a vector are left for the next chunk.
        if input.len() > CHUNK && lines > I::LANES {
            lines -= lines % I::LANES;
        }
        let chunk = Chunk::new(text, &self.starts, lines);
        self.bytes_per_line = usize::from(chunk.end()) / lines.max(1);
        chunk
    }
}

/// `input` itself if it is long enough, or else a copy of what the scan will read of it.
fn as_text<'a>(input: &'a [u8], copy: &'a mut Text) -> &'a Text {
    if let Some(text) = input.get(..TEXT_BYTES) {
        return text.try_into().expect("the length of a `Text`");
    }
    let length = input.len().min(CHUNK + 1);
    copy[..length].copy_from_slice(&input[..length]);
    // The last window must find no line ends that an earlier copy left behind.
    copy[length..][..WINDOW].fill(0);
    copy
}

/// Returns the number of lines that end in the windows that cover `length` bytes.
fn find_starts<I: InstructionSet, L: Lister>(
    cpu: I,
    text: &Text,
    length: usize,
    starts: &mut Starts,
) -> usize {
    stage!(cpu, {
        let mut lines: u16 = 0;
        for at in (0..length as Cursor).step_by(WINDOW) {
            let ends = line_ends(cpu, &text[at.into()..][..=WINDOW]);
            L::list(cpu, ends, at + 1, &mut starts[usize::from(lines) + 1..][..ROOM]);
            lines += ends.count_ones() as u16;
        }
        lines.into()
    })
}

/// A bit for each line end. `bytes` is a window and the byte after it.
#[inline(always)]
fn line_ends<I: InstructionSet>(cpu: I, bytes: &[u8]) -> u64 {
    let mut ends = 0;
    for first in (0..WINDOW).step_by(I::LANES) {
        let these = Lanes::load(cpu, &bytes[first..]);
        let next = Lanes::load(cpu, &bytes[first + 1..]);
        let is_end = these.equals(b'\n') | (these.equals(b'\r') & !next.equals(b'\n'));
        ends |= is_end.bits() << first;
    }
    ends
}
