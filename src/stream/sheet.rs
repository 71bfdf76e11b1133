//! One input's answers and bad lines, held until they are published.

use crate::query::answer::{Format, ERROR_LINE};
use crate::query::grammar::Line;
use crate::stream::tally::Tally;

/// The most bad lines that get a message in one run.
pub const MESSAGE_LIMIT: u64 = 100;

pub struct Sheet {
    /// What messages call the input.
    pub name: String,
    pub format: Format,
    pub tally: Tally,
    pub answers: Vec<u8>,
    pub bad_lines: u64,
    /// The first of the bad lines: as many as could get a message.
    pub faults: Vec<Fault>,
}

pub struct Fault {
    pub line: u64,
    pub text: Vec<u8>,
    /// Where its `error` ends in the answers.
    pub answers_end: usize,
}

impl Sheet {
    pub fn new(name: &str, format: Format) -> Sheet {
        Sheet {
            name: name.to_string(),
            format,
            tally: Tally::default(),
            answers: Vec::new(),
            bad_lines: 0,
            faults: Vec::new(),
        }
    }

    /// Answers the next line, given without its line end.
    #[inline(always)]
    pub fn answer(&mut self, line: &[u8]) {
        let parsed = self.tally.read(line);
        self.record(line, parsed);
    }

    /// The second half of `answer`, for a line that the tally has just read.
    #[inline(always)]
    pub fn record(&mut self, line: &[u8], parsed: Line) {
        match parsed {
            Line::Silent => {}
            Line::Query(query) => query.write_answer(self.format, &mut self.answers),
            Line::Bad => self.refuse(line),
        }
    }

    #[cold]
    fn refuse(&mut self, line: &[u8]) {
        self.answers.extend_from_slice(ERROR_LINE);
        self.bad_lines += 1;
        if self.bad_lines <= MESSAGE_LIMIT {
            self.faults.push(Fault {
                line: self.tally.lines,
                text: line.to_vec(),
                answers_end: self.answers.len(),
            });
        }
    }

    /// Forgets what has been published. The tally runs on.
    pub fn clear(&mut self) {
        self.answers.clear();
        self.faults.clear();
        self.bad_lines = 0;
    }
}
