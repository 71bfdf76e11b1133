//! As many lines as fit the CPU's cache, to be read at many places at once.

use std::ops::Range;

use crate::solver::fast::instruction_set::{InstructionSet, MOST_LANES};
use crate::solver::fast::lanes::{ByteSet, Lanes};
use crate::solver::fast::mask::Mask;
use crate::solver::fast::transpose::transpose;

/// The most bytes in a chunk, and so the most lines. That fits the first-level cache, and
/// fills so many vectors that the unused lanes of the last one cost little.
pub const CHUNK: usize = 28 * 1024;

/// A place in a `Text`.
pub type Cursor = u16;

/// As many bytes as `Lanes::translate` can pick from.
pub const WINDOW: usize = 128;

/// Far more than a chunk: a window fits at any `Cursor` at all, so no read needs a bounds check.
pub const TEXT_BYTES: usize = (1 << Cursor::BITS) + WINDOW;
pub type Text = [u8; TEXT_BYTES];

/// Each line's start, then the last line's end, then junk. It too has room for any 16-bit index.
pub type Starts = [Cursor; (1 << u16::BITS) + 2 * MOST_LANES];

pub struct Chunk<'a> {
    /// Anything may follow the last line. No stage accepts a byte that lies past a line end.
    text: &'a Text,
    starts: &'a Starts,
    lines: usize,
}

impl<'a> Chunk<'a> {
    pub fn new(text: &'a Text, starts: &'a Starts, lines: usize) -> Chunk<'a> {
        Chunk { text, starts, lines }
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    #[inline(always)]
    pub fn starts(&self) -> &Starts {
        self.starts
    }

    /// Where the line after the last would start.
    pub fn end(&self) -> Cursor {
        self.starts[self.lines]
    }

    /// Without its line end.
    #[inline(always)]
    pub fn line(&self, line: usize) -> &[u8] {
        match &self.text[self.starts[line].into()..self.starts[line + 1].into()] {
            [text @ .., b'\r', b'\n'] | [text @ .., _] | text => text,
        }
    }

    #[inline(always)]
    pub fn part(&self, place: Range<Cursor>) -> Option<&[u8]> {
        self.text.get(place.start.into()..place.end.into())
    }

    /// `part` must be a part of this chunk.
    #[inline(always)]
    pub fn place_of(&self, part: &[u8]) -> Range<Cursor> {
        let start = part.as_ptr() as usize - self.text.as_ptr() as usize;
        start as Cursor..(start + part.len()) as Cursor
    }

    /// A start for each lane, from `line` on. Those past the last line are junk, but harmless.
    #[inline(always)]
    pub fn starts_from<I: InstructionSet>(&self, line: usize) -> &[Cursor] {
        &self.starts[line..][..I::LANES]
    }

    /// Takes a cursor for each lane. Column n holds, in each lane, byte n from its cursor on.
    #[inline(always)]
    pub fn columns<I: InstructionSet>(&self, cpu: I, cursors: &[Cursor]) -> [Lanes<I>; 16] {
        let mut rows = [Lanes::splat(cpu, 0); 16];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = Lanes::load_parts(cpu, |part| self.row(cursors[16 * part + lane]));
        }
        transpose(rows)
    }

    /// How often `byte` comes in `place`.
    #[inline(always)]
    pub fn count<I: InstructionSet>(&self, cpu: I, byte: u8, place: Range<Cursor>) -> usize {
        let (mut at, end, mut count) = (usize::from(place.start), usize::from(place.end), 0);
        while at < end {
            let mut found = 0;
            for first in (0..64).step_by(I::LANES) {
                found |= Lanes::load(cpu, &self.text[at + first..]).equals(byte).bits() << first;
            }
            count += (found << 64_usize.saturating_sub(end - at)).count_ones() as usize;
            at += 64;
        }
        count
    }

    /// The 128 bytes from `at` on.
    #[inline(always)]
    pub fn window(&self, at: Cursor) -> &[u8; WINDOW] {
        self.text[at.into()..][..WINDOW].try_into().expect("a window's bytes")
    }

    #[inline(always)]
    fn row(&self, at: Cursor) -> &[u8; 16] {
        self.text[at.into()..][..16].try_into().expect("16 bytes")
    }
}

#[inline(always)]
pub fn is_line_end<I: InstructionSet>(column: Lanes<I>) -> Mask<I> {
    const LINE_ENDS: ByteSet = ByteSet::of(b"\n\r");
    column.is_in(&LINE_ENDS)
}
