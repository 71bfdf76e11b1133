//! Runs the stages over a chunk, and puts its answers in order.

use crate::fast::boards::Boards;
use crate::fast::chunk::Chunk;
use crate::fast::keys::{self, key, Keys, RunText, DECLINED};
use crate::fast::lanes::{Avx2, LANES};
use crate::fast::long_lines::LongLines;
use crate::fast::{short, zeroed};
use crate::query::answer::Format;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::{PortableSolver, Solver};

/// A rank cannot start before the last one ends, so this many groups of 32
/// boards take turns to keep the CPU busy.
const IN_FLIGHT: usize = 4;

/// The vector solver, and the memory it works in.
pub struct VectorSolver {
    cpu: Avx2,
    chunk: Chunk,
    long_lines: LongLines,
    boards: [Boards; IN_FLIGHT],
    keys: Box<Keys>,
    run_text: Box<RunText>,
    /// The lines left to the grammar so far.
    pub declined: u64,
}

impl Solver for VectorSolver {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let rest = self.chunk.fill(self.cpu, text);
        if self.chunk.lines == 0 {
            // The first line is longer than a chunk, or has no end.
            self.declined += 1;
            return PortableSolver.advance(text, answers);
        }
        self.key_short_lines();
        for first in (0..self.long_lines.groups()).step_by(IN_FLIGHT) {
            self.key_boards(first);
        }
        match answers.format() {
            Format::Plain => self.write_in_runs(answers),
            Format::Uva439 => self.write_one_by_one(answers),
        }
        rest
    }
}

impl VectorSolver {
    /// A solver, if this CPU can run one.
    pub fn detect() -> Option<VectorSolver> {
        Avx2::detect().map(|cpu| VectorSolver {
            cpu,
            chunk: Chunk::new(),
            long_lines: LongLines::new(),
            boards: [Boards::new(cpu); IN_FLIGHT],
            keys: zeroed(),
            run_text: zeroed(),
            declined: 0,
        })
    }

    /// Finds the keys of the short lines, and gathers the long ones for `key_boards`.
    fn key_short_lines(&mut self) {
        self.long_lines.clear();
        stage!(self.cpu, {
            for first in (0..self.chunk.lines).step_by(LANES) {
                if self.long_lines.add(self.cpu, &self.chunk, first) {
                    let keys = short::keys(self.cpu, &self.chunk, first);
                    self.keys[first..][..LANES].copy_from_slice(&keys);
                }
            }
        });
    }

    /// Takes the next few groups of long lines, from group `first` on.
    fn key_boards(&mut self, first: usize) {
        let groups = &mut self.boards[..IN_FLIGHT.min(self.long_lines.groups() - first)];
        stage!(self.cpu, {
            for (group, boards) in (first..).zip(&mut *groups) {
                boards.begin(self.long_lines.starts(group));
            }
            for rank in (0..8).rev() {
                for boards in &mut *groups {
                    boards.read_rank(&self.chunk, rank);
                }
            }
        });
        stage!(self.cpu, {
            for (group, boards) in (first..).zip(&*groups) {
                self.long_lines.deliver(group, &boards.finish(&self.chunk), &mut self.keys);
            }
        });
    }

    fn write_in_runs(&mut self, answers: &mut AnswerBuffer) {
        // One more declined line ends the last run.
        self.keys[self.chunk.lines] = key(DECLINED, DECLINED);
        let mut line = 0;
        loop {
            let (run, text) = keys::write_run(&self.keys[line..], &mut self.run_text);
            answers.push_answers(text, run);
            line += run;
            if line == self.chunk.lines {
                return;
            }
            self.decline(line, answers);
            line += 1;
        }
    }

    fn write_one_by_one(&mut self, answers: &mut AnswerBuffer) {
        for line in 0..self.chunk.lines {
            if !keys::write(self.keys[line], answers) {
                self.decline(line, answers);
            }
        }
    }

    fn decline(&mut self, line: usize, answers: &mut AnswerBuffer) {
        self.declined += 1;
        PortableSolver.advance(self.chunk.line(line), answers);
    }
}
