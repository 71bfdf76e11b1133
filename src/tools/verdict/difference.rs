//! One place where an output is not what it should be.

use crate::tools::layout::quoted_line;
use crate::tools::verdict::line_reader::NumberedLine;
use crate::tools::verdict::words::{is_blank, is_white_space, words};

/// An input line and its answer.
pub type Ours<'a> = (&'a NumberedLine, &'a [u8]);

pub struct Difference {
    /// None for a surplus line.
    pub(super) ours: Option<(NumberedLine, Vec<u8>)>,
    /// None for a missing line.
    pub(super) theirs: Option<NumberedLine>,
}

impl Difference {
    pub(super) fn new(ours: Option<Ours>, theirs: Option<&NumberedLine>) -> Difference {
        Difference {
            ours: ours.map(|(line, answer)| (line.clone(), answer.to_vec())),
            theirs: theirs.cloned(),
        }
    }

    pub(super) fn query(&self) -> Option<&[u8]> {
        self.ours.as_ref().map(|(line, _)| &line.text[..])
    }

    /// In quotes, and safe to print.
    pub(super) fn our_answer(&self) -> Option<String> {
        self.ours.as_ref().map(|(_, answer)| quoted_line(answer))
    }

    /// In quotes, and safe to print.
    pub(super) fn their_line(&self) -> Option<String> {
        let line = self.theirs.as_ref()?;
        Some(quoted_line(&line.text) + if line.has_end { "" } else { " with no line end" })
    }

    /// For a PE, says what is wrong with the white space.
    pub fn spacing_fault(&self) -> &'static str {
        let ours = self.ours.as_ref().map_or(&[][..], |(_, answer)| answer);
        let theirs = self.theirs.as_ref().map_or(&[][..], |line| &line.text);
        match theirs {
            _ if self.ours.is_none() && is_blank(theirs) => "there is a surplus empty line",
            _ if !words(ours).eq(words(theirs)) => "the lines break in other places",
            [.., last] if is_white_space(last) => "a line ends in a blank",
            [first, ..] if is_white_space(first) => "a line starts with a blank",
            _ if ours == theirs => "the last line has no line end",
            _ => "the blanks between words are not single spaces",
        }
    }
}
