//! Runs the stages over a chunk, and writes its answers in order.

use crate::fast::boards::Boards;
use crate::fast::chunk::Chunk;
use crate::fast::codes::{Codes, DECLINED};
use crate::fast::instruction_set::InstructionSet;
use crate::fast::long_lines::LongLines;
use crate::fast::write::Writer;
use crate::fast::{short, zeroed};
use crate::query::answer::Format;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::{GrammarSolver, Solver};

/// A rank cannot start before the last one ends, so this many vectors of boards
/// take turns to keep the CPU busy.
const IN_FLIGHT: usize = 4;

/// Trimming costs little, so it is worth it if one long line in this many needs it.
const UNUSUAL_SHARE: usize = 16;

pub trait VectorSolver {
    /// As `Solver::advance`, and also says what became of the lines.
    fn advance<'a>(
        &mut self,
        text: &'a [u8],
        answers: &mut AnswerBuffer,
    ) -> (&'a [u8], ChunkCounts);
}

#[derive(Clone, Copy, Default)]
pub struct ChunkCounts {
    pub boards: usize,
    pub short_lines: usize,
    pub declined: usize,
}

pub fn detect<I: InstructionSet>() -> Option<Box<dyn VectorSolver>> {
    let cpu = I::detect()?;
    Some(Box::new(Stages {
        cpu,
        chunk: Chunk::new(),
        long_lines: LongLines::new(),
        boards: [Boards::new(cpu); IN_FLIGHT],
        found: Codes { codes: zeroed(), from: zeroed(), to: zeroed() },
        writer: Writer::new(),
        chunks_to_trim: 0,
    }))
}

/// The memory that the stages work in.
struct Stages<I: InstructionSet> {
    cpu: I,
    chunk: Chunk,
    long_lines: LongLines,
    boards: [Boards<I>; IN_FLIGHT],
    found: Codes,
    writer: Writer,
    /// For how many more chunks the long lines are taken to need trimming.
    chunks_to_trim: usize,
}

impl<I: InstructionSet> VectorSolver for Stages<I> {
    fn advance<'a>(
        &mut self,
        text: &'a [u8],
        answers: &mut AnswerBuffer,
    ) -> (&'a [u8], ChunkCounts) {
        let rest = self.chunk.fill(self.cpu, text);
        if self.chunk.lines() == 0 {
            // The first line is longer than a chunk, or has no end.
            let rest = GrammarSolver.advance(text, answers);
            return (rest, ChunkCounts { declined: 1, ..ChunkCounts::default() });
        }
        self.solve_short_lines(answers.format());
        let boards = self.solve_long_lines();
        let declined = self.write(answers);
        (
            rest,
            ChunkCounts { boards, short_lines: self.chunk.lines() - boards - declined, declined },
        )
    }
}

impl<I: InstructionSet> Stages<I> {
    /// Also gathers the long lines, for `solve_long_lines`.
    fn solve_short_lines(&mut self, format: Format) {
        self.long_lines.clear();
        stage!(self.cpu, {
            for first in (0..self.chunk.lines()).step_by(I::LANES) {
                if self.long_lines.add(self.cpu, &self.chunk, first) {
                    short::find_codes(self.cpu, &self.chunk, first, format, &mut self.found);
                }
            }
        });
        self.long_lines.close(&self.chunk);
    }

    /// Tries the lines as they stand, and trimmed if too many fail. A file keeps
    /// to its form, so the next chunks are then trimmed at once. Returns how many
    /// boards there are.
    fn solve_long_lines(&mut self) -> usize {
        if self.chunks_to_trim == 0 {
            let boards = self.solve_boards(false);
            if (self.long_lines.count() - boards) * UNUSUAL_SHARE <= self.long_lines.count() {
                return boards;
            }
            self.chunks_to_trim = 64;
        }
        self.chunks_to_trim -= 1;
        self.long_lines.trim(&self.chunk);
        self.solve_boards(true)
    }

    fn solve_boards(&mut self, is_trimmed: bool) -> usize {
        let (chunk, long_lines) = (&self.chunk, &self.long_lines);
        let mut valid = 0;
        for start in (0..long_lines.count()).step_by(IN_FLIGHT * I::LANES) {
            let firsts = (start..long_lines.count()).step_by(I::LANES);
            let vectors = &mut self.boards[..IN_FLIGHT.min(firsts.len())];
            stage!(self.cpu, {
                for (boards, first) in vectors.iter_mut().zip(firsts.clone()) {
                    boards.begin(long_lines.starts::<I>(first));
                }
                for rank in (0..8).rev() {
                    for boards in &mut *vectors {
                        boards.read_rank(chunk, rank);
                    }
                }
            });
            stage!(self.cpu, {
                for (boards, first) in vectors.iter().zip(firsts) {
                    let ends_well = match is_trimmed {
                        true => boards.grammar_takes_rest(chunk, long_lines.ends(first)),
                        false => boards.rest_is_ordinary(chunk, long_lines.starts::<I>(first + 1)),
                    };
                    let codes = boards.codes(ends_well);
                    long_lines.deliver(first, codes, &mut self.found.codes);
                    let present = u64::MAX >> (64 - I::LANES.min(long_lines.count() - first));
                    valid += (!codes.equals(DECLINED).bits() & present).count_ones() as usize;
                }
            });
        }
        valid
    }

    /// Returns how many lines were declined.
    fn write(&mut self, answers: &mut AnswerBuffer) -> usize {
        // One more declined line marks the end.
        self.found.codes[self.chunk.lines()] = DECLINED;
        stage!(self.cpu, {
            let (mut line, mut declined) = (0, 0);
            loop {
                line = self.writer.write_until_declined(self.cpu, &self.found, line, answers);
                if line == self.chunk.lines() {
                    return declined;
                }
                decline(self.chunk.line(line), answers);
                line += 1;
                declined += 1;
            }
        })
    }
}

/// Out of line, so that the grammar is not compiled again for each instruction set.
#[inline(never)]
fn decline(line: &[u8], answers: &mut AnswerBuffer) {
    answers.answer(line);
}
