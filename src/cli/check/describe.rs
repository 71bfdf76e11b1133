//! Words a case's verdict and its first differences.

use crate::cli::check::cases::Case;
use crate::cli::check::compare::{Comparison, Difference, Verdict};
use crate::cli::check::reader::FileLine;
use crate::cli::explain::{draw, Style};
use crate::cli::input::name;
use crate::query::diagnose::diagnose;
use crate::query::error::plural;
use crate::query::grammar::{self, Line};
use crate::query::text::{excerpt, trim};

/// Enough for any board and the usual fields after it.
const SHOWN_CHARACTERS: usize = 100;

pub fn describe(case: &Case, comparison: &Comparison, style: Style) -> String {
    let (input, count) = (name(&case.input), comparison.count);
    let differences = format!("{count} difference{}", plural(count));
    let mut text = match comparison.verdict {
        Verdict::Accepted => format!("AC {input}\n"),
        Verdict::WrongAnswer => format!("WA {input}: {differences}\n"),
        Verdict::PresentationError => format!("PE {input}: {differences}, in white space only\n"),
    };

    let mut may_draw = comparison.verdict == Verdict::WrongAnswer;
    for difference in &comparison.differences {
        text += &both_values(case, difference);
        match &difference.ours {
            Some((line, _)) if may_draw => {
                text.extend(
                    reason(line, style)
                        .lines()
                        .map(|line| format!("    {line}\n")),
                );
                may_draw = false;
            }
            _ => {}
        }
    }
    match count - comparison.differences.len() as u64 {
        0 => {}
        more => text += &format!("  and {more} more\n"),
    }
    if comparison.differences.iter().any(lacks_uva439_format) {
        text += "  the expected file has UVa 439's wording; add `--format uva439`\n";
    }
    text
}

fn both_values(case: &Case, difference: &Difference) -> String {
    let expected = name(&case.expected);
    let theirs = match &difference.theirs {
        None => format!("the line is missing from {expected}"),
        Some(line) => {
            let unended = if line.has_end {
                ""
            } else {
                " with no line end"
            };
            format!(
                "{expected}:{} has {}{unended}",
                line.number,
                quoted(&line.text)
            )
        }
    };
    match &difference.ours {
        None => format!("  surplus line: {theirs}\n"),
        Some((line, answer)) => format!(
            "  {}:{}: {}\n    chessq says {}, but {theirs}\n",
            name(&case.input),
            line.number,
            excerpt(trim(&line.text), SHOWN_CHARACTERS),
            quoted(answer)
        ),
    }
}

/// Quotes show a space at either end, and escapes show every other blank.
fn quoted(text: &[u8]) -> String {
    format!("\"{}\"", excerpt(text, SHOWN_CHARACTERS))
}

fn reason(line: &FileLine, style: Style) -> String {
    match grammar::parse(&line.text) {
        Line::Query(query) => draw(&query, style),
        _ => {
            let error = diagnose(&line.text);
            format!("column {}: {error}", error.column())
        }
    }
}

fn lacks_uva439_format(difference: &Difference) -> bool {
    let is_worded = |text: &[u8]| text.starts_with(b"To get from");
    match (&difference.ours, &difference.theirs) {
        (Some((_, answer)), Some(line)) => is_worded(&line.text) && !is_worded(answer),
        _ => false,
    }
}
