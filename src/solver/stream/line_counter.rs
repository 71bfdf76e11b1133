//! Counts an input's lines, and tells its case count from a bad line.

use crate::solver::query::error::plural;
use crate::solver::query::grammar::{self, Line};
use crate::solver::query::text::{excerpt, trim};

pub struct LineCounter {
    lines: u64,
    /// Lines that gave output, bad ones included.
    answered: u64,
    case_count: CaseCount,
}

enum CaseCount {
    NotSeen,
    NotAllowed,
    /// The count is kept as text, since it may be too large for any integer type.
    Seen {
        line: u64,
        digits: String,
    },
}

impl LineCounter {
    pub fn new() -> LineCounter {
        LineCounter { lines: 0, answered: 0, case_count: CaseCount::NotSeen }
    }

    /// For lines that are not the start of a file.
    pub fn without_case_count() -> LineCounter {
        LineCounter { case_count: CaseCount::NotAllowed, ..LineCounter::new() }
    }

    /// How many lines have been read, empty ones included. It is the last one's number.
    pub fn lines(&self) -> u64 {
        self.lines
    }

    pub fn answered(&self) -> u64 {
        self.answered
    }

    /// Counts and parses the next line. A case count is silent.
    #[inline(always)]
    pub fn read(&mut self, line: &[u8]) -> Line {
        self.lines += 1;
        let parsed = grammar::parse(line);
        match parsed {
            Line::Silent => {}
            Line::Bad if self.take_case_count(line) => return Line::Silent,
            _ => self.answered += 1,
        }
        parsed
    }

    /// Counts lines that did not pass through `read`.
    pub fn add(&mut self, lines: u64, answered: u64) {
        self.lines += lines;
        self.answered += answered;
    }

    pub fn awaits_case_count(&self) -> bool {
        self.answered == 0 && matches!(self.case_count, CaseCount::NotSeen)
    }

    fn take_case_count(&mut self, line: &[u8]) -> bool {
        if !self.awaits_case_count() || !grammar::is_number(line) {
            return false;
        }
        let mut digits = trim(line);
        while let [b'0', _, ..] = digits {
            digits = &digits[1..];
        }
        self.case_count = CaseCount::Seen { line: self.lines, digits: excerpt(digits, 24) };
        true
    }

    /// The warning for an input called `name`, if its case count is wrong.
    pub fn warning(&self, name: &str) -> Option<String> {
        match &self.case_count {
            CaseCount::Seen { line, digits } if *digits != self.answered.to_string() => {
                Some(format!(
                    "{}:{}:1: warning: the case count is {}, but the input has {} case{}",
                    name,
                    line,
                    digits,
                    self.answered,
                    plural(self.answered)
                ))
            }
            _ => None,
        }
    }
}
