//! Words a verdict and its first differences.

use crate::explain::{draw, Style};
use crate::query::diagnose::diagnose;
use crate::query::error::plural;
use crate::query::grammar::{self, Line};
use crate::query::text::{excerpt, trim};
use crate::verdict::comparison::{Count, Difference};
use crate::verdict::line_reader::NumberedLine;
use crate::verdict::{Judgement, Verdict};

/// Enough for any board and the usual fields after it.
const SHOWN_CHARACTERS: usize = 100;

impl Judgement {
    /// A line with the verdict, then the first differences and one drawing.
    pub fn describe(&self, style: Style) -> String {
        let differences = &self.conclusion.differences;
        let mut text = self.headline();
        let mut may_draw = self.verdict() == Verdict::WrongAnswer;
        for difference in differences {
            text += &self.both_values(difference);
            match &difference.ours {
                Some((line, _)) if may_draw => {
                    text.extend(reason(line, style).lines().map(|line| format!("    {line}\n")));
                    may_draw = false;
                }
                _ => {}
            }
        }
        match self.conclusion.count {
            Count::Exactly(count) if count > differences.len() as u64 => {
                text += &format!("  and {} more\n", count - differences.len() as u64);
            }
            _ => {}
        }
        text.extend(differences.iter().find_map(format_hint));
        text
    }

    fn headline(&self) -> String {
        let input = &self.input_name;
        let count = match self.conclusion.count {
            Count::Exactly(count) => format!("{count} difference{}", plural(count)),
            Count::OutOfStep => "the lines fall out of step".into(),
        };
        match self.verdict() {
            Verdict::Accepted => format!("AC {input}\n"),
            Verdict::WrongAnswer => format!("WA {input}: {count}\n"),
            Verdict::PresentationError => format!("PE {input}: {count}, in white space only\n"),
        }
    }

    fn both_values(&self, difference: &Difference) -> String {
        let output = &self.output_name;
        let theirs = match &difference.theirs {
            None => format!("the line is missing from {output}"),
            Some(line) => {
                let unended = if line.has_end { "" } else { " with no line end" };
                format!("{output}:{} has {}{unended}", line.number, quoted(&line.text))
            }
        };
        match &difference.ours {
            None => format!("  surplus line: {theirs}\n"),
            Some((line, answer)) => format!(
                "  {}:{}: {}\n    chessq says {}, but {theirs}\n",
                self.input_name,
                line.number,
                excerpt(trim(&line.text), SHOWN_CHARACTERS),
                quoted(answer)
            ),
        }
    }
}

/// Quotes show a space at either end, and escapes show any other blank.
fn quoted(text: &[u8]) -> String {
    format!("\"{}\"", excerpt(text, SHOWN_CHARACTERS))
}

fn reason(line: &NumberedLine, style: Style) -> String {
    match grammar::parse(&line.text) {
        Line::Query(query) => draw(&query, style),
        _ => {
            let error = diagnose(&line.text);
            format!("column {}: {error}", error.column())
        }
    }
}

fn format_hint(difference: &Difference) -> Option<&'static str> {
    let ((_, ours), theirs) = (difference.ours.as_ref()?, difference.theirs.as_ref()?);
    let is_worded = |text: &[u8]| text.starts_with(b"To get from");
    if is_worded(&theirs.text) && !is_worded(ours) {
        Some("  the expected file has UVa 439's wording; add `--format uva439`\n")
    } else if is_worded(ours) && grammar::is_number(&theirs.text) {
        Some("  the expected file has bare numbers; leave out `--format uva439`\n")
    } else {
        None
    }
}
