//! Runs the stages over a chunk, and writes its answers in order.

use crate::solver::fast::board_solver::BoardSolver;
use crate::solver::fast::chunk::Chunk;
use crate::solver::fast::codes::{Codes, DECLINED};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::long_lines::LongLines;
use crate::solver::fast::scan::Scanner;
use crate::solver::fast::write::Writer;
use crate::solver::fast::{short, zeroed};
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::{GrammarSolver, Solver};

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
        scanner: Scanner::new(),
        long_lines: LongLines::new(),
        boards: BoardSolver::new(cpu),
        found: Codes { codes: zeroed(), from: zeroed(), to: zeroed() },
        writer: Writer::new(),
    }))
}

/// The memory that the stages work in.
struct Stages<I: InstructionSet> {
    cpu: I,
    scanner: Scanner,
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
        let Stages { cpu, scanner, long_lines, boards, found, writer } = self;
        let chunk = scanner.first_chunk(*cpu, text);
        if chunk.lines() == 0 {
            // The first line is longer than a chunk, or has no end.
            let rest = GrammarSolver.advance(text, answers);
            return (rest, ChunkCounts { declined: 1, ..ChunkCounts::default() });
        }
        solve_short_lines(*cpu, &chunk, answers.format(), long_lines, found);
        let boards = boards.solve(&chunk, long_lines, &mut found.codes);
        let declined = write(*cpu, &chunk, found, writer, answers);
        let short_lines = chunk.lines() - boards - declined;
        (&text[chunk.end().into()..], ChunkCounts { boards, short_lines, declined })
    }
}

/// Finds the codes of the short lines, and gathers the long ones for the board stages.
fn solve_short_lines<I: InstructionSet>(
    cpu: I,
    chunk: &Chunk,
    format: Format,
    long_lines: &mut LongLines,
    found: &mut Codes,
) {
    long_lines.clear();
    stage!(cpu, {
        for first in (0..chunk.lines()).step_by(I::LANES) {
            let short_lanes = long_lines.add(cpu, chunk, first);
            if short_lanes != 0 {
                short::find_codes(cpu, chunk, first, short_lanes, format, found);
            }
        }
    });
    long_lines.close(chunk);
}

/// Returns how many lines were declined.
fn write<I: InstructionSet>(
    cpu: I,
    chunk: &Chunk,
    found: &mut Codes,
    writer: &mut Writer,
    answers: &mut AnswerBuffer,
) -> usize {
    // A made-up declined line after the last one stops the writer.
    found.codes[chunk.lines()] = DECLINED;
    stage!(cpu, {
        let (mut line, mut declined) = (0, 0);
        loop {
            line = writer.write_until_declined(cpu, found, line, answers);
            if line == chunk.lines() {
                return declined;
            }
            decline(chunk.line(line), answers);
            line += 1;
            declined += 1;
        }
    })
}

/// Not inlined, so that the grammar is not compiled again for each instruction set.
#[inline(never)]
fn decline(line: &[u8], answers: &mut AnswerBuffer) {
    answers.answer(line);
}
