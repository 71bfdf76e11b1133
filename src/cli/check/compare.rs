//! Sets one case's answers beside its expected lines, in constant memory.

use crate::cli::check::cases::Case;
use crate::cli::check::findings::{is_blank, Conclusion, Findings};
use crate::cli::check::reader::{FileLine, LineReader};
use crate::query::answer::{Format, ERROR_LINE};
use crate::query::grammar::Line;
use crate::stream::tally::Tally;

/// What was found, and the input's warning about its case count, if any.
pub fn compare(case: &Case, format: Format) -> Result<(Conclusion, Option<String>), String> {
    let mut input = LineReader::open(&case.input)?;
    let mut expected = LineReader::open(&case.expected)?;
    let (mut line, mut theirs) = (FileLine::default(), FileLine::default());
    let mut answer = Vec::new();
    let mut tally = Tally::default();
    let mut findings = Findings::default();

    while input.read(&mut line)? {
        answer.clear();
        match tally.read(&line.text) {
            Line::Silent => continue,
            Line::Query(query) => query.write_answer(format, &mut answer),
            Line::Bad => answer.extend(ERROR_LINE),
        }
        let ours = (&line, &answer[..answer.len() - 1]);
        let mut found = expected.read(&mut theirs)?;
        while found && is_blank(&theirs.text) {
            findings.pass_blank(ours, &theirs);
            found = expected.read(&mut theirs)?;
        }
        findings.note(Some(ours), found.then_some(&theirs));
    }
    while expected.read(&mut theirs)? {
        findings.note(None, Some(&theirs));
    }
    Ok((findings.conclude(), tally.warning(&input.name)))
}
