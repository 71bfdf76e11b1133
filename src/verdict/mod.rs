//! Judges an output against an input, in constant memory. Both are readers, so
//! the output may be a file's or a running program's.

mod comparison;
mod describe;
mod line_reader;
mod words;

pub use self::line_reader::LineReader;

use std::io::Read;

use crate::query::answer::Format;
use crate::query::grammar::Line;
use crate::stream::line_counter::LineCounter;
use crate::verdict::comparison::{Comparison, Conclusion};
use crate::verdict::line_reader::NumberedLine;
use crate::verdict::words::is_blank;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
}

pub struct Judgement {
    input_name: String,
    output_name: String,
    conclusion: Conclusion,
    warnings: Vec<String>,
}

impl Judgement {
    pub fn verdict(&self) -> Verdict {
        self.conclusion.verdict
    }

    /// What is amiss but leaves the verdict as it is.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}

/// Fails, with a message, if either side cannot be read.
pub fn judge(
    mut input: LineReader<impl Read>,
    mut output: LineReader<impl Read>,
    format: Format,
) -> Result<Judgement, String> {
    let (mut line, mut theirs) = (NumberedLine::default(), NumberedLine::default());
    let mut answer = Vec::new();
    let mut counter = LineCounter::new();
    let mut comparison = Comparison::default();

    while input.read(&mut line).map_err(|error| input.message(&error))? {
        let parsed = counter.read(&line.text);
        if parsed == Line::Silent {
            continue;
        }
        answer.clear();
        parsed.write_answer(format, &mut answer);
        let ours = (&line, &answer[..answer.len() - 1]);
        let mut found = output.read(&mut theirs).map_err(|error| output.message(&error))?;
        while found && is_blank(&theirs.text) {
            comparison.skip_blank(ours, &theirs);
            found = output.read(&mut theirs).map_err(|error| output.message(&error))?;
        }
        comparison.compare(Some(ours), found.then_some(&theirs));
    }
    while output.read(&mut theirs).map_err(|error| output.message(&error))? {
        comparison.compare(None, Some(&theirs));
    }
    Ok(Judgement {
        input_name: input.name().into(),
        output_name: output.name().into(),
        conclusion: comparison.conclude(),
        warnings: counter.warning(input.name()).into_iter().collect(),
    })
}
