//! Tells whether two texts have the same words, wherever their lines break.

use std::collections::VecDeque;

/// If one side gets more than this many bytes ahead, the words are taken to differ. That keeps
/// memory constant, and at worst turns a PE into a WA.
const LONGEST_LEAD: usize = 4 << 20;

#[derive(Default)]
pub struct WordMatcher {
    /// Words that the other side has yet to match, each with a space after it.
    ours: VecDeque<u8>,
    theirs: VecDeque<u8>,
    differ: bool,
}

impl WordMatcher {
    /// Takes the next line of each side.
    pub fn push(&mut self, ours: &[u8], theirs: &[u8]) {
        if self.differ || (ours == theirs && self.all_match()) {
            return;
        }
        for (side, line) in [(&mut self.ours, ours), (&mut self.theirs, theirs)] {
            side.extend(words(line).flat_map(|word| word.iter().chain(b" ")));
        }
        let common = self.ours.len().min(self.theirs.len());
        self.differ = !self.ours.drain(..common).eq(self.theirs.drain(..common))
            || self.ours.len() + self.theirs.len() > LONGEST_LEAD;
    }

    /// Whether they have a wrong word, or more words than we have so far.
    pub fn is_beyond_ours(&self) -> bool {
        self.differ || !self.theirs.is_empty()
    }

    /// Whether the words match so far, but one side has given more of them.
    pub fn is_one_side_ahead(&self) -> bool {
        !self.differ && !self.all_match()
    }

    pub fn all_match(&self) -> bool {
        !self.differ && self.ours.is_empty() && self.theirs.is_empty()
    }
}

pub fn is_blank(text: &[u8]) -> bool {
    words(text).next().is_none()
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(is_white_space).filter(|word| !word.is_empty())
}

/// Judges use C's `isspace`, so a vertical tab is white space and a NUL is not.
pub fn is_white_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
