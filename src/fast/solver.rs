//! Runs the stages over a chunk, and writes its answers in order.

use crate::fast::board_solver::BoardSolver;
use crate::fast::chunk::Chunk;
use crate::fast::codes::{Codes, DECLINED};
use crate::fast::instruction_set::InstructionSet;
use crate::fast::long_lines::LongLines;
use crate::fast::write::Writer;
use crate::fast::{short, zeroed};
use crate::query::answer::Format;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::{GrammarSolver, Solver};

pub trait VectorSolver {
    /// The instruction set's name.
    fn name(&self) -> &'static str;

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
        boards: BoardSolver::new(cpu),
        found: Codes { codes: zeroed(), from: zeroed(), to: zeroed() },
        writer: Writer::new(),
    }))
}

/// The memory that the stages work in.
struct Stages<I: InstructionSet> {
    cpu: I,
    chunk: Chunk,
    long_lines: LongLines,
    boards: BoardSolver<I>,
    found: Codes,
    writer: Writer,
}

impl<I: InstructionSet> VectorSolver for Stages<I> {
    fn name(&self) -> &'static str {
        I::NAME
    }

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
        let boards = self.boards.solve(&self.chunk, &mut self.long_lines, &mut self.found.codes);
        let declined = self.write(answers);
        let short_lines = self.chunk.lines() - boards - declined;
        (rest, ChunkCounts { boards, short_lines, declined })
    }
}

impl<I: InstructionSet> Stages<I> {
    /// Also gathers the long lines.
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
