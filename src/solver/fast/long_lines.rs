//! The lines of a chunk that are long enough for a board, packed together so
//! that every lane gets one whatever the mix of lines.

use std::ops::Range;

use crate::solver::fast::chunk::{Chunk, Cursor, CHUNK};
use crate::solver::fast::codes::PerLine;
use crate::solver::fast::instruction_set::{first_lanes, InstructionSet, MOST_LANES};
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::set_bits::{Compressed, Lister, OneByOne, ROOM};
use crate::solver::fast::zeroed;
use crate::solver::query::grammar;

/// The length of the empty board, with its line end.
const SHORTEST: u16 = 16;
const CAPACITY: usize = CHUNK / SHORTEST as usize + ROOM;

pub struct LongLines {
    /// Each long line's number in the chunk.
    lines: Box<[u16; CAPACITY]>,
    starts: Box<[Cursor; CAPACITY]>,
    /// Only `trim` fills these in.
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

    /// Looks at one line for each lane, from line `first` on, and takes the long ones.
    /// Returns a bit for each of the short ones.
    #[inline(always)]
    pub fn add<I: InstructionSet>(&mut self, cpu: I, chunk: &Chunk, first: usize) -> u64 {
        let (starts, ends) = (chunk.starts_from::<I>(first), chunk.starts_from::<I>(first + 1));
        let mut is_long = [0; MOST_LANES];
        for lane in 0..I::LANES {
            is_long[lane] =
                if ends[lane].wrapping_sub(starts[lane]) >= SHORTEST { 0xff } else { 0 };
        }
        let present = first_lanes::<I>(chunk.lines() - first);
        let long = Lanes::load(cpu, &is_long).equals(0xff).bits() & present;

        let free = &mut self.lines[self.count..][..ROOM];
        self.count += long.count_ones() as usize;
        // These all list the long lines, each in the way that is quickest for its case.
        if long == present {
            for (lane, line) in free[..I::LANES].iter_mut().enumerate() {
                *line = (first + lane) as u16;
            }
        } else if long != 0 && I::CAN_PERMUTE {
            Compressed::<32>::list(cpu, long, first as u16, free);
        } else if long != 0 {
            OneByOne::<12>::list(cpu, long, first as u16, free);
        }
        present & !long
    }

    /// Looks up where the lines start, once all are added. The chunk's end comes after them,
    /// because the last line, like the others, is compared with the start that follows it.
    pub fn close(&mut self, chunk: &Chunk) {
        if self.count == chunk.lines() {
            self.starts[..self.count].copy_from_slice(&chunk.starts()[..self.count]);
        } else {
            for (start, &line) in self.starts.iter_mut().zip(&self.lines[..self.count]) {
                *start = chunk.starts()[usize::from(line)];
            }
        }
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

    /// `found` has the codes of the long lines from the `first` on. This puts each in the place
    /// that its line has in `codes`.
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
