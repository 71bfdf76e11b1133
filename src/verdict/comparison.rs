//! Gathers the differences between two outputs, and decides the verdict.

use crate::verdict::line_reader::NumberedLine;
use crate::verdict::words::{words, WordMatcher};
use crate::verdict::Verdict;

/// How many differences of each kind are kept for the report.
const KEPT: usize = 3;

pub struct Conclusion {
    pub verdict: Verdict,
    /// The first few that bear on the verdict.
    pub differences: Vec<Difference>,
    pub count: Count,
}

/// How many differences there are in all.
#[derive(Clone, Copy)]
pub enum Count {
    Exactly(u64),
    /// Every line after the first difference may differ, so a number would mislead.
    OutOfStep,
}

pub struct Difference {
    /// An input line and its answer; none for a surplus line.
    pub ours: Option<(NumberedLine, Vec<u8>)>,
    /// None for a missing line.
    pub theirs: Option<NumberedLine>,
}

/// An input line and its answer.
type Ours<'a> = (&'a NumberedLine, &'a [u8]);

#[derive(Default)]
pub struct Comparison {
    /// Lines that differ in their words, and in white space alone.
    in_words: Differences,
    in_spacing: Differences,
    all_words: WordMatcher,
    /// The first blank line, set beside the answer that was due there.
    first_blank: Option<Difference>,
    blanks: u64,
    missing: u64,
}

#[derive(Default)]
struct Differences {
    first: Vec<Difference>,
    count: u64,
}

impl Comparison {
    /// Takes a blank line for a stray one, so that it shifts no answer.
    pub fn skip_blank(&mut self, due: Ours, blank: &NumberedLine) {
        if self.blanks == 0 && self.in_words.count == 0 {
            self.first_blank = Some(Difference::new(Some(due), Some(blank)));
        }
        self.blanks += 1;
        self.compare(None, Some(blank));
    }

    pub fn compare(&mut self, ours: Option<Ours>, theirs: Option<&NumberedLine>) {
        let our_text = ours.map_or(&[][..], |(_, answer)| answer);
        let their_text = theirs.map_or(&[][..], |line| &line.text);
        self.all_words.push(our_text, their_text);
        if ours.is_some() && our_text == their_text && theirs.is_some_and(|line| line.has_end) {
            return;
        }
        let differences = match words(our_text).eq(words(their_text)) {
            true => &mut self.in_spacing,
            false => &mut self.in_words,
        };
        differences.count += 1;
        if differences.first.len() < KEPT {
            differences.first.push(Difference::new(ours, theirs));
        }
        self.missing += u64::from(theirs.is_none());
    }

    pub fn conclude(mut self) -> Conclusion {
        let counted = |verdict: Verdict, all: Differences| Conclusion {
            verdict,
            differences: all.first,
            count: Count::Exactly(all.count),
        };
        let out_of_step = |verdict: Verdict, first: Difference| Conclusion {
            verdict,
            differences: vec![first],
            count: Count::OutOfStep,
        };
        match (self.in_words.count, self.in_spacing.count, self.first_blank) {
            (0, 0, _) => counted(Verdict::Accepted, Differences::default()),
            (0, _, _) => counted(Verdict::PresentationError, self.in_spacing),
            _ if self.all_words.all_match() => {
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
    fn new(ours: Option<Ours>, theirs: Option<&NumberedLine>) -> Difference {
        Difference {
            ours: ours.map(|(line, answer)| (line.clone(), answer.to_vec())),
            theirs: theirs.cloned(),
        }
    }
}
