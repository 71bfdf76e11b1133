//! Puts a verdict and its first differences into words.

use crate::solver::query::answer::Format;
use crate::solver::query::error::plural;
use crate::solver::query::grammar;
use crate::solver::query::text::{excerpt, trim};
use crate::tools::explain::{reason, Style};
use crate::tools::layout::{indented, with_commas, SHOWN_CHARACTERS};
use crate::tools::verdict::comparison::{Count, Cutoff};
use crate::tools::verdict::difference::Difference;
use crate::tools::verdict::{Judgement, Verdict, OUTPUT_LINE_LIMIT};

impl Judgement {
    /// A line with the verdict and `title`, then the first differences and one drawing.
    pub fn describe(&self, title: &str, style: Style) -> String {
        let mut details = String::new();
        let mut may_draw = self.verdict() == Verdict::WrongAnswer;
        for difference in &self.conclusion.differences {
            details += &self.both_values(difference);
            if let (Some(query), true) = (difference.query(), may_draw) {
                details += &indented(&reason(query, style), 2);
                may_draw = false;
            }
        }
        details.extend(self.remainder());
        details.extend(self.conclusion.differences.iter().find_map(|it| self.format_hint(it)));
        self.headline(title) + &indented(&details, 2)
    }

    fn headline(&self, title: &str) -> String {
        let format = match (self.is_format_given, self.format) {
            (false, Format::Uva439) => " (UVa 439's wording)",
            _ => "",
        };
        let case = format!("{title}{format}");
        let count = match self.conclusion.count {
            Count::Exactly(count) => format!("{count} difference{}", plural(count)),
            Count::AtLeast(count, _) => format!("at least {count} difference{}", plural(count)),
            Count::OutOfStep => "the lines fall out of step".into(),
        };
        match self.verdict() {
            Verdict::Accepted => format!("AC {case}\n"),
            Verdict::WrongAnswer => format!("WA {case}: {count}\n"),
            Verdict::PresentationError => format!("PE {case}: {count}, in white space only\n"),
        }
    }

    fn both_values(&self, difference: &Difference) -> String {
        let output = &self.output_name;
        let theirs = match difference.theirs.as_ref().zip(difference.their_line()) {
            None => format!("the line is missing from {output}"),
            Some((line, text)) => format!("{output}:{} has {text}", line.number),
        };
        match difference.ours.as_ref().zip(difference.our_answer()) {
            None => format!("surplus line: {theirs}\n"),
            Some(((line, _), answer)) => format!(
                "{}:{}: {}\n  chessq says {answer}, but {theirs}\n",
                self.input_name,
                line.number,
                excerpt(trim(&line.text), SHOWN_CHARACTERS),
            ),
        }
    }

    fn format_hint(&self, difference: &Difference) -> Option<&'static str> {
        let ((_, ours), theirs) = (difference.ours.as_ref()?, difference.theirs.as_ref()?);
        let is_worded = |text: &[u8]| text.starts_with(b"To get from");
        let hint = if is_worded(&theirs.text) && self.format == Format::Plain {
            "the output has UVa 439's sentences, but `--format` asks for bare numbers"
        } else if is_worded(ours) && grammar::is_number(&theirs.text) {
            "the output has bare numbers, but `--format` asks for UVa 439's sentences"
        } else {
            return None;
        };
        Some(if self.is_format_given {
            hint
        } else {
            "knight answers must all have one wording, and only they may have UVa 439's"
        })
    }

    /// A closing line about the differences that are not shown, or the output that was not read.
    fn remainder(&self) -> Option<String> {
        let shown = self.conclusion.differences.len() as u64;
        match self.conclusion.count {
            Count::Exactly(count) if count > shown => Some(format!("and {} more\n", count - shown)),
            Count::AtLeast(_, Cutoff::MayBeEndless) => {
                Some("the rest may be endless, and was not read\n".into())
            }
            Count::AtLeast(_, Cutoff::LongLine) => Some(format!(
                "{} has a line of over {} bytes, and was not read further\n",
                self.output_name,
                with_commas(OUTPUT_LINE_LIMIT as u64)
            )),
            _ => None,
        }
    }
}
