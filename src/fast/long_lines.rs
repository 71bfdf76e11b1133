//! The lines of a chunk that are long enough for a board, packed together so
//! that every lane gets one whatever the mix of lines.

use std::ops::Range;

use crate::fast::chunk::Chunk;
use crate::fast::codes::PerLine;
use crate::fast::instruction_set::{first_lanes, InstructionSet, MOST_LANES};
use crate::fast::lanes::Lanes;
use crate::fast::scan::{Cursor, CHUNK};
use crate::fast::zeroed;
use crate::query::grammar;

/// The empty board and a line end.
const SHORTEST: u16 = 16;
const CAPACITY: usize = CHUNK / SHORTEST as usize + MOST_LANES + 1;

pub struct LongLines {
    lines: Box<[u16; CAPACITY]>,
    starts: Box<[Cursor; CAPACITY]>,
    /// Set by `trim` alone.
    ends: Box<[Cursor; CAPACITY]>,
    count: usize,
}

impl LongLines {
    pub fn new() -> LongLines {
        LongLines { lines: zeroed(), starts: zeroed(), ends: zeroed(), count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Takes the long ones of a vector of lines, from line `first` on. Returns
    /// whether any is short.
    #[inline(always)]
    pub fn add<I: InstructionSet>(&mut self, cpu: I, chunk: &Chunk, first: usize) -> bool {
        let (starts, ends) = (chunk.starts_from::<I>(first), chunk.starts_from::<I>(first + 1));
        let mut is_long = [0; MOST_LANES];
        for lane in 0..I::LANES {
            is_long[lane] =
                if ends[lane].wrapping_sub(starts[lane]) >= SHORTEST { 0xff } else { 0 };
        }
        let present = first_lanes::<I>(chunk.lines() - first);
        let long = Lanes::load(cpu, &is_long).equals(0xff).bits() & present;

        let free_lines = &mut self.lines[self.count..][..I::LANES];
        let free_starts = &mut self.starts[self.count..][..I::LANES];
        let count = long.count_ones() as usize;
        self.count += count;
        if long == present {
            free_starts.copy_from_slice(starts);
            for (lane, line) in free_lines.iter_mut().enumerate() {
                *line = (first + lane) as u16;
            }
            return false;
        }
        let mut untaken = long;
        for place in 0..count {
            let lane = untaken.trailing_zeros() as usize % I::LANES;
            (free_lines[place], free_starts[place]) = ((first + lane) as u16, starts[lane]);
            untaken &= untaken - 1;
        }
        true
    }

    /// Ends the adding, so that the last line too has a true start after it.
    pub fn close(&mut self, chunk: &Chunk) {
        self.starts[self.count] = chunk.end();
    }

    /// Has the grammar strip each line of its blanks, quotes and tag.
    pub fn trim(&mut self, chunk: &Chunk) {
        let places = self.starts.iter_mut().zip(&mut *self.ends);
        for (&line, (start, end)) in self.lines[..self.count].iter().zip(places) {
            Range { start: *start, end: *end } =
                chunk.place_of(grammar::board_text(chunk.line(line.into())));
        }
    }

    /// A vector of starts, from the `first` long line on. After the last comes the
    /// chunk's end, and then junk.
    #[inline(always)]
    pub fn starts<I: InstructionSet>(&self, first: usize) -> &[Cursor] {
        &self.starts[first..][..I::LANES]
    }

    /// Where the trimmed lines end, from the `first` on.
    #[inline(always)]
    pub fn ends(&self, first: usize) -> &[Cursor] {
        &self.ends[first..self.count]
    }

    /// Puts a vector of codes, from the `first` long line on, in the places of their lines.
    #[inline(always)]
    pub fn deliver<I: InstructionSet>(&self, first: usize, found: Lanes<I>, codes: &mut PerLine) {
        let lines = &self.lines[first..self.count];
        let first_line = usize::from(lines[0]);
        if lines.get(I::LANES - 1) == Some(&((first_line + I::LANES - 1) as u16)) {
            return found.store(&mut codes[first_line..]);
        }
        let mut bytes = [0; MOST_LANES];
        found.store(&mut bytes);
        for (&line, &code) in lines.iter().zip(&bytes[..I::LANES]) {
            codes[usize::from(line)] = code;
        }
    }
}
