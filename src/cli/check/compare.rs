//! Sets one case's answers beside its expected lines, in constant memory.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

use crate::cli::check::cases::Case;
use crate::cli::check::reader::{FileLine, LineReader};
use crate::query::answer::{Format, ERROR_LINE};
use crate::query::grammar::Line;
use crate::query::text::{first_word, trim, trim_start};
use crate::stream::tally::Tally;

/// How many differences of each kind are kept for the report.
const KEPT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
}

pub struct Comparison {
    pub verdict: Verdict,
    /// The first few that bear on the verdict.
    pub differences: Vec<Difference>,
    /// All of them.
    pub count: u64,
}

pub struct Difference {
    /// An input line and its answer; none for a surplus line.
    pub ours: Option<(FileLine, Vec<u8>)>,
    /// None for a missing line.
    pub theirs: Option<FileLine>,
}

pub fn compare(case: &Case, format: Format) -> Result<Comparison, String> {
    let mut input = LineReader::open(&case.input)?;
    let mut expected = LineReader::open(&case.expected)?;
    let (mut line, mut theirs, mut answer) = Default::default();
    let mut tally = Tally::default();
    let mut findings = Findings::default();

    while input.read(&mut line)? {
        if !answer_into(&mut answer, tally.read(&line.text), format) {
            continue;
        }
        // A stray blank line is noted and passed, so that it shifts no answer.
        let mut found = expected.read(&mut theirs)?;
        while found && trim(&theirs.text).is_empty() {
            findings.note(None, Some(&theirs));
            found = expected.read(&mut theirs)?;
        }
        findings.note(Some((&line, &answer)), found.then_some(&theirs));
    }
    while expected.read(&mut theirs)? {
        findings.note(None, Some(&theirs));
    }
    Ok(findings.conclude())
}

/// Overwrites `answer`, without a line end. Returns whether the line has one.
fn answer_into(answer: &mut Vec<u8>, line: Line, format: Format) -> bool {
    answer.clear();
    match line {
        Line::Silent => {}
        Line::Query(query) => query.write_answer(format, answer),
        Line::Bad => answer.extend(ERROR_LINE),
    }
    answer.pop().is_some()
}

#[derive(Default)]
struct Findings {
    /// Lines that differ in their words, and in white space alone.
    in_words: Pile,
    in_spacing: Pile,
    /// Each side's words since the first difference. They match if only line
    /// breaks have moved. A hash will do, as it only picks between two failures.
    our_words: DefaultHasher,
    their_words: DefaultHasher,
}

#[derive(Default)]
struct Pile {
    first: Vec<Difference>,
    count: u64,
}

impl Findings {
    fn note(&mut self, ours: Option<(&FileLine, &[u8])>, theirs: Option<&FileLine>) {
        let our_text = ours.map_or(&[][..], |(_, answer)| answer);
        let their_text = theirs.map_or(&[][..], |line| &line.text);
        let same =
            ours.is_some() && our_text == their_text && theirs.is_some_and(|line| line.has_end);
        if !same {
            let pile = match words(our_text).eq(words(their_text)) {
                true => &mut self.in_spacing,
                false => &mut self.in_words,
            };
            pile.count += 1;
            if pile.first.len() < KEPT {
                pile.first.push(Difference {
                    ours: ours.map(|(line, answer)| (line.clone(), answer.to_vec())),
                    theirs: theirs.cloned(),
                });
            }
        }
        if self.in_words.count > 0 {
            words(our_text).for_each(|word| word.hash(&mut self.our_words));
            words(their_text).for_each(|word| word.hash(&mut self.their_words));
        }
    }

    fn conclude(self) -> Comparison {
        let same_words = self.our_words.finish() == self.their_words.finish();
        let (verdict, pile) = match (self.in_words.count, self.in_spacing.count) {
            (0, 0) => (Verdict::Accepted, Pile::default()),
            (0, _) => (Verdict::PresentationError, self.in_spacing),
            _ if same_words => (Verdict::PresentationError, self.in_words),
            _ => (Verdict::WrongAnswer, self.in_words),
        };
        Comparison {
            verdict,
            differences: pile.first,
            count: pile.count,
        }
    }
}

fn words(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        text = trim_start(text);
        let word = first_word(text);
        text = &text[word.len()..];
        (!word.is_empty()).then_some(word)
    })
}
