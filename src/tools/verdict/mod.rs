//! Judges whether an output is right for an input, in constant memory.
//!
//! "Ours" are the answers that `chessq` works out, and "theirs" are the lines of the output.
//! `pairing` is the place to start reading.

mod batch;
mod comparison;
mod describe;
mod difference;
mod encoding;
mod line_reader;
mod pairing;
mod words;

use std::io::Read;

use crate::solver::query::answer::Format;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::line_buffer::{LineBuffer, LINE_LIMIT};
use crate::solver::stream::Solver;
use crate::tools::verdict::batch::BatchSolver;
use crate::tools::verdict::comparison::Conclusion;
use crate::tools::verdict::difference::Difference;
use crate::tools::verdict::encoding::OutputDecoder;
use crate::tools::verdict::line_reader::LineReader;
use crate::tools::verdict::pairing::Pairing;

/// In bytes. It has room for all 4,096 knight answers on one line, which is PE and not WA.
const OUTPUT_LINE_LIMIT: usize = 1_000_000;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
}

/// An input or an output.
pub struct Source<R> {
    /// What messages call it.
    pub name: String,
    pub reader: R,
    /// True for a pipe, which is then read no further than the verdict needs.
    pub may_be_endless: bool,
}

pub struct Judgement {
    input_name: String,
    pub output_name: String,
    format: Format,
    is_format_given: bool,
    conclusion: Conclusion,
    pub has_query: bool,
    count_warning: Option<String>,
    /// What a judge would fail in the output, though it is no difference here: "has lone CRs".
    pub encoding_fault: Option<&'static str>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        self.conclusion.verdict
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        self.conclusion.differences.first()
    }

    /// Faults that do not change the verdict, such as a wrong case count.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let encoding_warning = self.encoding_fault.map(|fault| {
            format!("{}: warning: the output {fault}, which a judge would fail", self.output_name)
        });
        self.count_warning.clone().into_iter().chain(encoding_warning)
    }
}

/// Judges one case after another with the same buffers, which take longer to set up than a
/// small case takes to judge.
pub struct Judge {
    solver: BatchSolver,
    input_buffer: LineBuffer,
    output_buffer: LineBuffer,
}

impl Judge {
    pub fn new(solver: Box<dyn Solver>) -> Judge {
        Judge {
            solver: BatchSolver::new(solver),
            input_buffer: LineBuffer::with_line_limit(LINE_LIMIT),
            output_buffer: LineBuffer::with_line_limit(OUTPUT_LINE_LIMIT),
        }
    }

    /// With no `format`, the output's first knight answer sets it. Fails, with a
    /// message, if either side cannot be read.
    pub fn judge(
        &mut self,
        input: Source<impl Read>,
        output: Source<impl Read>,
        format: Option<Format>,
    ) -> Result<Judgement, String> {
        let input = LineReader::new(input, Decoder::new, &mut self.input_buffer);
        let output = LineReader::new(output, OutputDecoder::new, &mut self.output_buffer);
        Pairing::new(input, output, format).judge(&mut self.solver)
    }
}
