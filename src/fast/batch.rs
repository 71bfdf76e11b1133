//! Runs the stages over a chunk, and writes its answers in order.

use crate::fast::boards::Boards;
use crate::fast::chunk::{Chunk, Cursor, CHUNK};
use crate::fast::keys::{self, key, Key, DECLINED};
use crate::fast::lanes::{Avx2, LANES};
use crate::fast::{short, zeroed};
use crate::query::answer::Format;
use crate::stream::sheet::Sheet;
use crate::stream::{Portable, Solver};

/// A rank cannot start before the last one ends, so this many sets of 32
/// boards take turns to keep the CPU busy.
const IN_FLIGHT: usize = 4;

/// The vector solver, and the memory it works in.
pub struct Batch {
    cpu: Avx2,
    chunk: Chunk,
    keys: Box<[Key; CHUNK + LANES]>,
    /// The lines too long to be short queries, and where they start.
    long_lines: Box<[u16; CHUNK / 8 + LANES]>,
    long_starts: Box<[Cursor; CHUNK / 8 + LANES]>,
    boards: [Boards; IN_FLIGHT],
    /// A padded answer fits at any `u16` offset, so no write needs a check.
    answers: Box<[u8; (1 << 16) + 8]>,
    /// The lines left to the grammar so far.
    pub declined: u64,
}

impl Solver for Batch {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        // SAFETY: `self.cpu` proves the features that `run` enables.
        let rest = unsafe { self.run(text, sheet) };
        if rest.len() < text.len() {
            return rest;
        }
        // The first line is longer than a chunk, or has no end.
        self.declined += 1;
        Portable.advance(text, sheet)
    }
}

impl Batch {
    /// A batch, if this CPU can run one.
    pub fn detect() -> Option<Batch> {
        Avx2::detect().map(|cpu| Batch {
            cpu,
            chunk: Chunk::new(),
            keys: zeroed(),
            long_lines: zeroed(),
            long_starts: zeroed(),
            boards: [Boards::new(cpu); IN_FLIGHT],
            answers: zeroed(),
            declined: 0,
        })
    }

    /// # Safety
    ///
    /// The CPU must have the features enabled here.
    #[target_feature(enable = "avx2,bmi1,popcnt")]
    unsafe fn run<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        let rest = self.chunk.fill(self.cpu, text);
        let long_lines = self.key_short_lines(sheet.format);
        self.key_boards(long_lines);
        self.write(sheet);
        rest
    }

    /// Queues the other lines, and returns how many they are.
    #[inline(always)]
    fn key_short_lines(&mut self, format: Format) -> usize {
        let chunk = &self.chunk;
        let mut queued = 0;
        for first in (0..chunk.lines).step_by(LANES) {
            let present = u32::MAX >> (first + LANES).saturating_sub(chunk.lines);
            let (starts, ends) = (chunk.starts_from(first), chunk.starts_from(first + 1));
            let mut is_long = [0; LANES];
            for lane in 0..LANES {
                let long = ends[lane].wrapping_sub(starts[lane]) > short::LONGEST;
                is_long[lane] = if long { 0xff } else { 0 };
            }
            let mut long = self.cpu.load(is_long).top_bits() & present;

            if long != present {
                let keys = short::keys(self.cpu, chunk, first, format);
                self.keys[first..][..LANES].copy_from_slice(&keys);
            }
            if long == u32::MAX {
                self.long_starts[queued..][..LANES].copy_from_slice(starts);
                for (lane, line) in self.long_lines[queued..][..LANES].iter_mut().enumerate() {
                    *line = (first + lane) as u16;
                }
                queued += LANES;
                continue;
            }
            while long != 0 {
                let lane = long.trailing_zeros() as usize;
                self.long_starts[queued] = starts[lane];
                self.long_lines[queued] = (first + lane) as u16;
                queued += 1;
                long &= long - 1;
            }
        }
        queued
    }

    #[inline(always)]
    fn key_boards(&mut self, queued: usize) {
        for first in (0..queued).step_by(IN_FLIGHT * LANES) {
            let sets = ((queued - first + LANES - 1) / LANES).min(IN_FLIGHT);
            let boards = &mut self.boards[..sets];
            for (set, starts) in boards
                .iter_mut()
                .zip(self.long_starts[first..].chunks_exact(LANES))
            {
                set.begin(starts.try_into().expect("32 starts"));
            }
            for rank in (0..8).rev() {
                for set in boards.iter_mut() {
                    set.read_rank(&self.chunk, rank);
                }
            }
            for (set, lines) in boards
                .iter()
                .zip(self.long_lines[first..queued].chunks(LANES))
            {
                for (&line, key) in lines.iter().zip(set.finish(&self.chunk)) {
                    self.keys[usize::from(line)] = key;
                }
            }
        }
    }

    #[inline(always)]
    fn write(&mut self, sheet: &mut Sheet) {
        // One more declined line ends the last run.
        self.keys[self.chunk.lines] = key(DECLINED, DECLINED);
        let mut line = 0;
        loop {
            let (run, length) = write_run(&self.keys[line..], &mut self.answers);
            sheet.answers.extend_from_slice(&self.answers[..length]);
            sheet.tally.lines += run as u64;
            sheet.tally.answered += run as u64;
            line += run;
            if line == self.chunk.lines {
                return;
            }
            self.declined += 1;
            Portable.advance(self.chunk.line(line), sheet);
            line += 1;
        }
    }
}

/// Writes answers up to the first declined line. Returns their number and length.
#[inline(always)]
fn write_run(keys: &[Key], answers: &mut [u8; (1 << 16) + 8]) -> (usize, usize) {
    let (mut run, mut length) = (0, 0_u16);
    for keys in keys.chunks_exact(8) {
        for &key in keys {
            let Some(text) = keys::text(key) else {
                return (run, length.into());
            };
            answers[length.into()..][..8].copy_from_slice(text);
            length += u16::from(text[7]);
            run += 1;
        }
    }
    (run, length.into())
}
