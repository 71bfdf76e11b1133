//! Runs the stages over a chunk, and puts its answers on the sheet in order.

use crate::fast::boards::Boards;
use crate::fast::chunk::Chunk;
use crate::fast::keys::{self, key, Answers, Keys, DECLINED};
use crate::fast::lanes::{Avx2, LANES};
use crate::fast::queue::Queue;
use crate::fast::{short, zeroed};
use crate::query::answer::Format;
use crate::stream::sheet::Sheet;
use crate::stream::{Portable, Solver};

/// A rank cannot start before the last one ends, so this many groups of 32
/// boards take turns to keep the CPU busy.
const IN_FLIGHT: usize = 4;

/// The vector solver, and the memory it works in.
pub struct Batch {
    cpu: Avx2,
    chunk: Chunk,
    queue: Queue,
    boards: [Boards; IN_FLIGHT],
    keys: Box<Keys>,
    answers: Box<Answers>,
    /// The lines left to the grammar so far.
    pub declined: u64,
}

impl Solver for Batch {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        let rest = self.chunk.fill(self.cpu, text);
        if self.chunk.lines == 0 {
            // The first line is longer than a chunk, or has no end.
            self.declined += 1;
            return Portable.advance(text, sheet);
        }
        self.key_short_lines();
        for first in (0..self.queue.groups()).step_by(IN_FLIGHT) {
            self.key_boards(first);
        }
        match sheet.format {
            Format::Plain => self.write_in_runs(sheet),
            Format::Uva439 => self.write_one_by_one(sheet),
        }
        rest
    }
}

impl Batch {
    /// A batch, if this CPU can run one.
    pub fn detect() -> Option<Batch> {
        Avx2::detect().map(|cpu| Batch {
            cpu,
            chunk: Chunk::new(),
            queue: Queue::new(),
            boards: [Boards::new(cpu); IN_FLIGHT],
            keys: zeroed(),
            answers: zeroed(),
            declined: 0,
        })
    }

    /// Queues the other lines.
    fn key_short_lines(&mut self) {
        self.queue.clear();
        stage!(self.cpu, {
            for first in (0..self.chunk.lines).step_by(LANES) {
                if self.queue.add(self.cpu, &self.chunk, first) {
                    let keys = short::keys(self.cpu, &self.chunk, first);
                    self.keys[first..][..LANES].copy_from_slice(&keys);
                }
            }
        });
    }

    /// Takes the next few groups in the queue, from group `first` on.
    fn key_boards(&mut self, first: usize) {
        let groups = &mut self.boards[..IN_FLIGHT.min(self.queue.groups() - first)];
        stage!(self.cpu, {
            for (group, boards) in (first..).zip(&mut *groups) {
                boards.begin(self.queue.starts(group));
            }
            for rank in (0..8).rev() {
                for boards in &mut *groups {
                    boards.read_rank(&self.chunk, rank);
                }
            }
        });
        stage!(self.cpu, {
            for (group, boards) in (first..).zip(&*groups) {
                self.queue.deliver(group, &boards.finish(&self.chunk), &mut self.keys);
            }
        });
    }

    fn write_in_runs(&mut self, sheet: &mut Sheet) {
        // One more declined line ends the last run.
        self.keys[self.chunk.lines] = key(DECLINED, DECLINED);
        let mut line = 0;
        loop {
            let (run, answers) = keys::write_run(&self.keys[line..], &mut self.answers);
            sheet.answers.extend_from_slice(answers);
            sheet.tally.add(run as u64, run as u64);
            line += run;
            if line == self.chunk.lines {
                return;
            }
            self.decline(line, sheet);
            line += 1;
        }
    }

    fn write_one_by_one(&mut self, sheet: &mut Sheet) {
        for line in 0..self.chunk.lines {
            match keys::write(self.keys[line], sheet.format, &mut sheet.answers) {
                true => sheet.tally.add(1, 1),
                false => self.decline(line, sheet),
            }
        }
    }

    fn decline(&mut self, line: usize, sheet: &mut Sheet) {
        self.declined += 1;
        Portable.advance(self.chunk.line(line), sheet);
    }
}
