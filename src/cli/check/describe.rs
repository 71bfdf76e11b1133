//! Words a case's verdict and its first differences.

use crate::cli::check::cases::Case;
use crate::cli::check::findings::{Conclusion, Difference, Verdict};
use crate::cli::check::reader::FileLine;
use crate::cli::explain::{draw, Style};
use crate::cli::files::name;
use crate::query::diagnose::diagnose;
use crate::query::error::plural;
use crate::query::grammar::{self, Line};
use crate::query::text::{excerpt, trim};

/// Enough for any board and the usual fields after it.
const SHOWN_CHARACTERS: usize = 100;

pub fn describe(case: &Case, conclusion: &Conclusion, style: Style) -> String {
    let input = name(&case.input);
    let differences = match conclusion.count {
        Some(count) => format!("{count} difference{}", plural(count)),
        None => "the lines fall out of step".into(),
    };
    let mut text = match conclusion.verdict {
        Verdict::Accepted => format!("AC {input}\n"),
        Verdict::WrongAnswer => format!("WA {input}: {differences}\n"),
        Verdict::PresentationError => format!("PE {input}: {differences}, in white space only\n"),
    };

    let mut may_draw = conclusion.verdict == Verdict::WrongAnswer;
    for difference in &conclusion.differences {
        text += &both_values(case, difference);
        match &difference.ours {
            Some((line, _)) if may_draw => {
                text.extend(reason(line, style).lines().map(|line| format!("    {line}\n")));
                may_draw = false;
            }
            _ => {}
        }
    }
    let shown = conclusion.differences.len() as u64;
    if let Some(count) = conclusion.count.filter(|&count| count > shown) {
        text += &format!("  and {} more\n", count - shown);
    }
    text.extend(conclusion.differences.iter().find_map(format_hint));
    text
}

fn both_values(case: &Case, difference: &Difference) -> String {
    let expected = name(&case.expected);
    let theirs = match &difference.theirs {
        None => format!("the line is missing from {expected}"),
        Some(line) => {
            let unended = if line.has_end { "" } else { " with no line end" };
            format!("{expected}:{} has {}{unended}", line.number, quoted(&line.text))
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

/// Quotes show a space at either end, and escapes show any other blank.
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

fn format_hint(difference: &Difference) -> Option<&'static str> {
    let ((_, ours), theirs) = (difference.ours.as_ref()?, difference.theirs.as_ref()?);
    let is_worded = |text: &[u8]| text.starts_with(b"To get from");
    if is_worded(&theirs.text) && !is_worded(ours) {
        Some("  the expected file has UVa 439's wording; add `--format uva439`\n")
    } else if is_worded(ours) && grammar::number(&theirs.text).is_some() {
        Some("  the expected file has bare numbers; leave out `--format uva439`\n")
    } else {
        None
    }
}
