//! Judges an output against an input, in constant memory. Both are readers, so
//! the output may be a file's or a running program's.

mod comparison;
mod describe;
mod difference;
mod encoding;
mod line_reader;
mod pairing;
mod words;

pub use self::difference::Difference;

use std::io::Read;

use crate::query::answer::Format;
use crate::verdict::comparison::Conclusion;
use crate::verdict::pairing::Pairing;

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
    /// A pipe may be, so it is read no further than the verdict needs.
    pub may_be_endless: bool,
}

pub struct Judgement {
    input_name: String,
    output_name: String,
    format: Format,
    is_format_given: bool,
    conclusion: Conclusion,
    warnings: Vec<String>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        self.conclusion.verdict
    }

    /// Surplus lines are not counted, since they answer nothing.
    pub fn wrong_answers(&self) -> u64 {
        self.conclusion.wrong_answers
    }

    pub fn first_difference(&self) -> Option<&Difference> {
        self.conclusion.differences.first()
    }

    /// What is amiss but leaves the verdict as it is.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// With no `format`, the output's first knight answer sets it. Fails, with a
/// message, if either side cannot be read.
pub fn judge(
    input: Source<impl Read>,
    output: Source<impl Read>,
    format: Option<Format>,
) -> Result<Judgement, String> {
    Pairing::new(input, output, format).judge()
}
