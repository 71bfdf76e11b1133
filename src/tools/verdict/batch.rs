//! Answers many input lines at once, so that they can be compared with the output at once.

use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::Solver;

pub struct BatchSolver {
    solver: Box<dyn Solver>,
    answers: AnswerBuffer,
}

/// Some whole lines of the input, and their answers.
pub struct Batch<'a> {
    pub bytes: usize,
    pub lines: u64,
    /// How many of the lines print something.
    pub answered: u64,
    pub answers: &'a [u8],
}

impl BatchSolver {
    pub fn new(solver: Box<dyn Solver>) -> BatchSolver {
        BatchSolver { solver, answers: AnswerBuffer::without_case_count("", Format::Plain) }
    }

    /// Answers the first lines of `text`, which must come after any case count.
    pub fn answer(&mut self, text: &[u8], format: Format) -> Batch<'_> {
        if self.answers.format() != format {
            self.answers = AnswerBuffer::without_case_count("", format);
        }
        self.answers.clear();
        let (lines, answered) = (self.answers.counter().lines(), self.answers.counter().answered());
        let rest = self.solver.advance(text, &mut self.answers);
        Batch {
            bytes: text.len() - rest.len(),
            lines: self.answers.counter().lines() - lines,
            answered: self.answers.counter().answered() - answered,
            answers: self.answers.text(),
        }
    }
}
