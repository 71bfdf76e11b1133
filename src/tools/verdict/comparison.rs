//! Gathers the differences between two outputs, and decides the verdict.

use crate::tools::verdict::difference::{Difference, Ours};
use crate::tools::verdict::line_reader::NumberedLine;
use crate::tools::verdict::words::{words, WordMatcher};
use crate::tools::verdict::Verdict;

/// How many differences of each kind are kept for the report.
const KEPT: usize = 3;

/// After this many right lines in a row, the next ones are likely to be right too.
const STEADY_RUN: u64 = 100;

pub struct Conclusion {
    pub verdict: Verdict,
    /// The first few of the differences that caused the verdict.
    pub differences: Vec<Difference>,
    pub count: Count,
}

/// How many differences there are in all.
#[derive(Clone, Copy)]
pub enum Count {
    Exactly(u64),
    AtLeast(u64, Cutoff),
    /// Every line after the first difference may differ, so a number would mislead.
    OutOfStep,
}

/// Why the rest of an output was not compared. The verdict is then WA.
#[derive(Clone, Copy)]
pub enum Cutoff {
    MayBeEndless,
    LongLine,
}

#[derive(Default)]
pub struct Comparison {
    /// Lines whose words differ.
    in_words: Differences,
    /// Lines that differ in white space alone.
    in_spacing: Differences,
    all_words: WordMatcher,
    /// The output's first blank line, with the answer that was due there.
    first_blank: Option<Difference>,
    /// How many lines were blank where an answer was due, and how many were missing at the end.
    blanks: u64,
    missing: u64,
    wrong_answers: u64,
    /// How many of the latest lines were right.
    right_run: u64,
}

#[derive(Default)]
struct Differences {
    first: Vec<Difference>,
    count: u64,
}

impl Comparison {
    /// Counts a blank line as a surplus one, so that the answers after it can still be right.
    pub fn skip_blank(&mut self, due: Ours, blank: &NumberedLine) {
        if self.blanks == 0 && self.in_words.count == 0 {
            self.first_blank = Some(Difference::new(Some(due), Some(blank)));
        }
        self.blanks += 1;
        self.compare(None, Some(blank));
    }

    /// `ours` is `None` for a surplus line, and `theirs` for a missing one.
    pub fn compare(&mut self, ours: Option<Ours>, theirs: Option<&NumberedLine>) {
        let our_text = ours.map_or(&[][..], |(_, answer)| answer);
        let their_text = theirs.map_or(&[][..], |line| &line.text);
        self.all_words.push(our_text, their_text);
        if ours.is_some() && our_text == their_text && theirs.is_some_and(|line| line.has_end) {
            self.right_run += 1;
            return;
        }
        self.right_run = 0;
        let same_words = words(our_text).eq(words(their_text));
        let differences = if same_words { &mut self.in_spacing } else { &mut self.in_words };
        differences.count += 1;
        if differences.first.len() < KEPT {
            differences.first.push(Difference::new(ours, theirs));
        }
        self.missing += u64::from(theirs.is_none());
        self.wrong_answers += u64::from(ours.is_some() && !same_words);
    }

    /// Whether the outputs have agreed for a while, and more equal lines would change nothing.
    pub fn is_in_step(&self) -> bool {
        self.right_run >= STEADY_RUN && !self.all_words.is_one_side_ahead()
    }

    pub fn wrong_answers(&self) -> u64 {
        self.wrong_answers
    }

    /// Whether the verdict is WA whatever else the output holds. The input must have ended.
    pub fn has_surplus_words(&self) -> bool {
        self.all_words.is_beyond_ours()
    }

    pub fn conclude(mut self, cutoff: Option<Cutoff>) -> Conclusion {
        use Verdict::{Accepted, PresentationError, WrongAnswer};
        let (in_words, in_spacing) = (self.in_words.count, self.in_spacing.count);
        let (verdict, differences, count) = match (cutoff, self.first_blank) {
            (Some(cutoff), _) => {
                let shown = if in_words > 0 { self.in_words } else { self.in_spacing };
                (WrongAnswer, shown.first, Count::AtLeast(shown.count.max(1), cutoff))
            }
            _ if in_words + in_spacing == 0 => (Accepted, Vec::new(), Count::Exactly(0)),
            _ if in_words == 0 => {
                (PresentationError, self.in_spacing.first, Count::Exactly(in_spacing))
            }
            // The words are right, but the lines break in other places.
            _ if self.all_words.all_match() => {
                (PresentationError, vec![self.in_words.first.remove(0)], Count::OutOfStep)
            }
            // As many lines are missing as were blank, so the blank ones took the place of answers.
            (_, Some(blank)) if self.blanks == self.missing => {
                (WrongAnswer, vec![blank], Count::OutOfStep)
            }
            _ => (WrongAnswer, self.in_words.first, Count::Exactly(in_words)),
        };
        Conclusion { verdict, differences, count }
    }
}
