//! Gathers a case's differences, and decides its verdict.

use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};

use crate::cli::check::reader::FileLine;

/// How many differences of each kind are kept for the report.
const KEPT: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    PresentationError,
}

pub struct Conclusion {
    pub verdict: Verdict,
    /// The first few that bear on the verdict.
    pub differences: Vec<Difference>,
    /// All of them; none if the lines fall out of step, which makes a count idle.
    pub count: Option<u64>,
}

pub struct Difference {
    /// An input line and its answer; none for a surplus line.
    pub ours: Option<(FileLine, Vec<u8>)>,
    /// None for a missing line.
    pub theirs: Option<FileLine>,
}

/// An input line and its answer.
type Ours<'a> = (&'a FileLine, &'a [u8]);

#[derive(Default)]
pub struct Findings {
    /// Lines that differ in their words, and in white space alone.
    in_words: Pile,
    in_spacing: Pile,
    /// Each side's words since they first differed. They match if only line
    /// breaks have moved. A hash will do, as it only picks between two failures.
    our_words: DefaultHasher,
    their_words: DefaultHasher,
    /// The first blank line, set beside the answer that was due there.
    first_blank: Option<Difference>,
    blanks: u64,
    missing: u64,
}

#[derive(Default)]
struct Pile {
    first: Vec<Difference>,
    count: u64,
}

impl Findings {
    /// Takes a blank line for a stray one, so that it shifts no answer.
    pub fn pass_blank(&mut self, due: Ours, blank: &FileLine) {
        if self.blanks == 0 && self.in_words.count == 0 {
            self.first_blank = Some(Difference::new(Some(due), Some(blank)));
        }
        self.blanks += 1;
        self.note(None, Some(blank));
    }

    pub fn note(&mut self, ours: Option<Ours>, theirs: Option<&FileLine>) {
        let our_text = ours.map_or(&[][..], |(_, answer)| answer);
        let their_text = theirs.map_or(&[][..], |line| &line.text);
        let is_ended = theirs.is_some_and(|line| line.has_end);
        if ours.is_none() || our_text != their_text || !is_ended {
            let pile = match words(our_text).eq(words(their_text)) {
                true => &mut self.in_spacing,
                false => &mut self.in_words,
            };
            pile.count += 1;
            if pile.first.len() < KEPT {
                pile.first.push(Difference::new(ours, theirs));
            }
            self.missing += u64::from(theirs.is_none());
        }
        if self.in_words.count > 0 {
            words(our_text).for_each(|word| word.hash(&mut self.our_words));
            words(their_text).for_each(|word| word.hash(&mut self.their_words));
        }
    }

    pub fn conclude(mut self) -> Conclusion {
        let counted = |verdict: Verdict, pile: Pile| Conclusion {
            verdict,
            differences: pile.first,
            count: Some(pile.count),
        };
        let out_of_step = |verdict: Verdict, first: Difference| Conclusion {
            verdict,
            differences: vec![first],
            count: None,
        };
        let same_words = self.our_words.finish() == self.their_words.finish();
        match (self.in_words.count, self.in_spacing.count, self.first_blank) {
            (0, 0, _) => counted(Verdict::Accepted, Pile::default()),
            (0, _, _) => counted(Verdict::PresentationError, self.in_spacing),
            _ if same_words => {
                out_of_step(Verdict::PresentationError, self.in_words.first.remove(0))
            }
            // The blank lines were no strays after all: they stood for answers.
            (_, _, Some(blank)) if self.blanks == self.missing => {
                out_of_step(Verdict::WrongAnswer, blank)
            }
            _ => counted(Verdict::WrongAnswer, self.in_words),
        }
    }
}

impl Difference {
    fn new(ours: Option<Ours>, theirs: Option<&FileLine>) -> Difference {
        Difference {
            ours: ours.map(|(line, answer)| (line.clone(), answer.to_vec())),
            theirs: theirs.cloned(),
        }
    }
}

pub fn is_blank(text: &[u8]) -> bool {
    words(text).next().is_none()
}

/// A judge's white space is ASCII's, so a stray NUL makes a wrong answer.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}
