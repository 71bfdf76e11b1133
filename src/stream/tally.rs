//! Counts an input's lines, and tells its case count from a bad line.

use crate::query::error::plural;
use crate::query::grammar::{self, Line};
use crate::query::text::excerpt;

#[derive(Default)]
pub struct Tally {
    /// Lines of every kind so far, which makes it the latest line's number.
    pub lines: u64,
    /// Lines that gave output, bad ones included.
    pub answered: u64,
    pub case_count: Option<CaseCount>,
    /// Set where the lines are not the start of a file.
    pub no_case_count: bool,
}

pub struct CaseCount {
    pub line: u64,
    /// As written, since it need not fit any integer.
    pub digits: String,
}

impl Tally {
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
        self.answered == 0 && self.case_count.is_none() && !self.no_case_count
    }

    fn take_case_count(&mut self, line: &[u8]) -> bool {
        let digits = grammar::number(line).filter(|_| self.awaits_case_count());
        if let Some(digits) = digits {
            let zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
            self.case_count = Some(CaseCount {
                line: self.lines,
                digits: excerpt(&digits[zeros.min(digits.len() - 1)..], 24),
            });
        }
        digits.is_some()
    }

    /// The warning for an input called `name`, if its case count is wrong.
    pub fn warning(&self, name: &str) -> Option<String> {
        let (count, cases) = (self.case_count.as_ref()?, self.answered);
        let warning = format!(
            "{}:{}:1: warning: the case count is {}, but the input has {} case{}",
            name,
            count.line,
            count.digits,
            cases,
            plural(cases)
        );
        Some(warning).filter(|_| count.digits != cases.to_string())
    }
}
