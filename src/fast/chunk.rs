//! A cache-sized copy of some lines, which is read at many places at once.

use std::ops::Range;

use crate::fast::instruction_set::InstructionSet;
use crate::fast::lanes::Lanes;
use crate::fast::mask::Mask;
use crate::fast::scan::{scan, Compressed, Cursor, Few, Many, Starts, Text, CHUNK, ORIGIN};
use crate::fast::zeroed;

pub struct Chunk {
    /// What lies past the last line is stale, but no stage accepts a byte past a line end.
    text: Box<Text>,
    starts: Box<Starts>,
    lines: usize,
}

impl Chunk {
    pub fn new() -> Chunk {
        Chunk { text: zeroed(), starts: zeroed(), lines: 0 }
    }

    pub fn lines(&self) -> usize {
        self.lines
    }

    /// Takes the ended lines that fit from `input`, and returns the rest.
    pub fn fill<'a, I: InstructionSet>(&mut self, cpu: I, input: &'a [u8]) -> &'a [u8] {
        // The last chunk's lines tell how many to expect in a window of 64 bytes.
        let scan = match self.bytes() / self.lines.max(1) {
            16.. if I::CAN_COMPRESS => scan::<I, Compressed<8>>,
            5.. if I::CAN_COMPRESS => scan::<I, Compressed<16>>,
            _ if I::CAN_COMPRESS => scan::<I, Compressed<32>>,
            40.. => scan::<I, Few<2>>,
            28.. => scan::<I, Few<3>>,
            _ => scan::<I, Many>,
        };
        self.lines = scan(cpu, input, &mut self.text, &mut self.starts);
        // A last vector that is part empty costs more than scanning its lines again.
        if input.len() > CHUNK && self.lines > I::LANES {
            self.lines -= self.lines % I::LANES;
        }
        &input[self.bytes()..]
    }

    /// Where the line after the last would start.
    pub fn end(&self) -> Cursor {
        self.starts[self.lines]
    }

    fn bytes(&self) -> usize {
        self.end().saturating_sub(ORIGIN).into()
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

    /// The starts of a vector of lines. Those past the last line's end are junk, but harmless.
    #[inline(always)]
    pub fn starts_from<I: InstructionSet>(&self, line: usize) -> &[Cursor] {
        &self.starts[line..][..I::LANES]
    }

    /// Column n holds the nth byte from each cursor. The compiler drops the
    /// work for columns that go unused.
    ///
    /// Zipping the top rows with the bottom rows, four times, transposes 16 of
    /// them. With 4 rows it takes two:
    ///
    /// ```text
    /// abcd      aibj      aeim
    /// efgh  ->  ckdl  ->  bfjn
    /// ijkl      emfn      cgko
    /// mnop      gohp      dhlp
    /// ```
    #[inline(always)]
    pub fn columns<I: InstructionSet>(&self, cpu: I, cursors: &[Cursor]) -> [Lanes<I>; 16] {
        let mut rows = [Lanes::splat(cpu, 0); 16];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = Lanes::load_parts(cpu, |part| self.row(cursors[16 * part + lane]));
        }
        zip_rows(zip_rows(zip_rows(zip_rows(rows))))
    }

    #[inline(always)]
    fn row(&self, at: Cursor) -> &[u8; 16] {
        self.text[at.into()..][..16].try_into().expect("16 bytes")
    }
}

#[inline(always)]
fn zip_rows<I: InstructionSet>(rows: [Lanes<I>; 16]) -> [Lanes<I>; 16] {
    let mut zipped = rows;
    for row in 0..8 {
        zipped[2 * row] = rows[row].zip_low(rows[row + 8]);
        zipped[2 * row + 1] = rows[row].zip_high(rows[row + 8]);
    }
    zipped
}

#[inline(always)]
pub fn is_line_end<I: InstructionSet>(column: Lanes<I>) -> Mask<I> {
    column.equals(b'\n') | column.equals(b'\r')
}
