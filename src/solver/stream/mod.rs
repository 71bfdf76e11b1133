//! From an input's bytes to its answers and messages, in constant memory.
//!
//! ```text
//! bytes -> Decoder -> LineBuffer -> a Solver -> AnswerBuffer -> the caller
//! ```

pub mod answer_buffer;
pub mod decode;
pub mod error;
pub mod line_buffer;
pub mod line_counter;
pub mod lines;

use std::io::{self, Read};

use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::error::StreamError;
use crate::solver::stream::line_buffer::{LineBuffer, LINE_LIMIT};

/// Answers are published once they pass this size. Drawings and sentences are much
/// longer than their queries, so a whole block's would take too much memory.
const MOST_BYTES_HELD: usize = 1 << 17;

/// A way to answer lines.
pub trait Solver {
    /// Answers one or more of the whole lines in `text`, and returns the rest.
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8];
}

/// Sends a line at a time through the grammar.
pub struct GrammarSolver;

impl Solver for GrammarSolver {
    #[inline(always)]
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let (line, rest) = lines::split_first(text);
        answers.answer(line);
        rest
    }
}

/// Feeds whole inputs to a solver, one after another, through one buffer.
pub struct Pipeline<'a> {
    solver: &'a mut dyn Solver,
    lines: LineBuffer,
}

impl<'a> Pipeline<'a> {
    pub fn new(solver: &'a mut dyn Solver) -> Pipeline<'a> {
        Pipeline { solver, lines: LineBuffer::with_line_limit(LINE_LIMIT) }
    }

    /// Answers all of `input`, which is already decoded. `publish` is called before
    /// every read, so that no answer is held back while the program waits for input.
    pub fn solve(
        &mut self,
        mut input: impl Read,
        answers: &mut AnswerBuffer,
        mut publish: impl FnMut(&mut AnswerBuffer) -> io::Result<()>,
    ) -> Result<(), StreamError> {
        self.lines.restart();
        while let Some(mut text) = self.lines.next_block(&mut input)? {
            while !text.is_empty() {
                text = self.solver.advance(text, answers);
                if text.is_empty() || answers.text().len() > MOST_BYTES_HELD {
                    publish(answers).map_err(StreamError::Write)?;
                }
            }
        }
        Ok(())
    }
}

/// One read, tried again if a signal interrupts it.
pub fn read_some(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(ref error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
