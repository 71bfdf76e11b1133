//! The lines of a chunk that are too long for a short query, packed together so
//! that every lane gets a board whatever the mix of lines.

use crate::fast::chunk::Chunk;
use crate::fast::keys::{Key, Keys};
use crate::fast::lanes::{Avx2, LANES};
use crate::fast::scan::{Cursor, CHUNK};
use crate::fast::{short, zeroed};

const CAPACITY: usize = CHUNK / short::LONGEST as usize + LANES;

pub struct LongLines {
    lines: Box<[u16; CAPACITY]>,
    starts: Box<[Cursor; CAPACITY]>,
    length: usize,
}

impl LongLines {
    pub fn new() -> LongLines {
        LongLines { lines: zeroed(), starts: zeroed(), length: 0 }
    }

    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Queues the long ones of 32 lines, from line `first` on. Returns whether
    /// any is short.
    #[inline(always)]
    pub fn add(&mut self, cpu: Avx2, chunk: &Chunk, first: usize) -> bool {
        let (starts, ends) = (chunk.starts_from(first), chunk.starts_from(first + 1));
        let mut is_long = [0; LANES];
        for lane in 0..LANES {
            let long = ends[lane].wrapping_sub(starts[lane]) > short::LONGEST;
            is_long[lane] = if long { 0xff } else { 0 };
        }
        let present = u32::MAX >> (first + LANES).saturating_sub(chunk.lines);
        let long = cpu.load(&is_long).top_bits() & present;

        let free_lines = &mut self.lines[self.length..][..LANES];
        let free_starts = &mut self.starts[self.length..][..LANES];
        let count = long.count_ones() as usize;
        self.length += count;
        if long == present {
            free_starts.copy_from_slice(starts);
            for (lane, line) in free_lines.iter_mut().enumerate() {
                *line = (first + lane) as u16;
            }
            return false;
        }
        let mut unqueued = long;
        for place in 0..count {
            let lane = unqueued.trailing_zeros() as usize % LANES;
            (free_lines[place], free_starts[place]) = ((first + lane) as u16, starts[lane]);
            unqueued &= unqueued - 1;
        }
        true
    }

    /// How many groups of 32 the lines make. The last may be partly junk.
    pub fn groups(&self) -> usize {
        (self.length + LANES - 1) / LANES
    }

    #[inline(always)]
    pub fn starts(&self, group: usize) -> &[Cursor; LANES] {
        self.starts[group * LANES..][..LANES].try_into().expect("32 starts")
    }

    /// Puts a group's keys in the places of its lines.
    #[inline(always)]
    pub fn deliver(&self, group: usize, found: &[Key; LANES], keys: &mut Keys) {
        let lines = &self.lines[group * LANES..self.length];
        let first = usize::from(lines[0]);
        if lines.get(LANES - 1) == Some(&((first + LANES - 1) as u16)) {
            return keys[first..][..LANES].copy_from_slice(found);
        }
        for (&line, &key) in lines.iter().zip(found) {
            keys[usize::from(line)] = key;
        }
    }
}
