//! One input's answers and bad lines, held until they are published.

use crate::query::answer::Format;
use crate::query::diagnose::diagnose;
use crate::query::grammar::Line;
use crate::query::Query;
use crate::stream::line_counter::LineCounter;

/// The most bad lines that get a message in one run.
pub const MESSAGE_LIMIT: u64 = 100;

pub struct AnswerBuffer {
    /// What messages call the input.
    name: String,
    format: Format,
    counter: LineCounter,
    text: Vec<u8>,
    bad_line_count: u64,
    /// The first of the bad lines: as many as could get a message.
    bad_lines: Vec<BadLine>,
}

struct BadLine {
    number: u64,
    text: Vec<u8>,
    /// Where its `error` ends in the answers.
    answer_end: usize,
}

impl AnswerBuffer {
    pub fn new(name: &str, format: Format) -> AnswerBuffer {
        AnswerBuffer {
            name: name.to_string(),
            format,
            counter: LineCounter::new(),
            text: Vec::new(),
            bad_line_count: 0,
            bad_lines: Vec::new(),
        }
    }

    /// For lines that are not the start of a file.
    pub fn without_case_count(name: &str, format: Format) -> AnswerBuffer {
        let counter = LineCounter::without_case_count();
        AnswerBuffer { counter, ..AnswerBuffer::new(name, format) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn format(&self) -> Format {
        self.format
    }

    pub fn counter(&self) -> &LineCounter {
        &self.counter
    }

    pub fn text(&self) -> &[u8] {
        &self.text
    }

    pub fn bad_line_count(&self) -> u64 {
        self.bad_line_count
    }

    /// Each bad line's message, after the place in `text` where it belongs.
    pub fn messages(&self) -> impl Iterator<Item = (usize, String)> + '_ {
        self.bad_lines.iter().map(move |line| {
            let error = diagnose(&line.text);
            let message = format!("{}:{}:{}: {}", self.name, line.number, error.column(), error);
            (line.answer_end, message)
        })
    }

    /// Answers the next line, given without its line end.
    #[inline(always)]
    pub fn answer(&mut self, line: &[u8]) {
        self.answer_with_preface(line, |_, _| {});
    }

    /// Likewise, but first lets `preface` write about the parsed line.
    #[inline(always)]
    pub fn answer_with_preface(&mut self, line: &[u8], preface: impl FnOnce(&Line, &mut Vec<u8>)) {
        let parsed = self.counter.read(line);
        preface(&parsed, &mut self.text);
        parsed.write_answer(self.format, &mut self.text);
        if let Line::Bad = parsed {
            self.keep_bad_line(line);
        }
    }

    /// Answers the next line, which has been parsed elsewhere.
    #[inline(always)]
    pub fn push_query(&mut self, query: &Query) {
        query.write_answer(self.format, &mut self.text);
        self.counter.add(1, 1);
    }

    /// Takes the finished answers to the next `lines` lines, of which some are `answered`.
    #[inline(always)]
    pub fn push_answers(&mut self, text: &[u8], lines: usize, answered: usize) {
        self.text.extend_from_slice(text);
        self.counter.add(lines as u64, answered as u64);
    }

    /// Counts the lines of `part`, which was answered apart, as this input's next
    /// lines, and numbers its bad lines to match. Its own count starts afresh.
    pub fn count_in(&mut self, part: &mut AnswerBuffer) {
        for line in &mut part.bad_lines {
            line.number += self.counter.lines();
        }
        self.counter.add(part.counter.lines(), part.counter.answered());
        part.counter = LineCounter::without_case_count();
    }

    /// Forgets what has been published. The line count runs on.
    pub fn clear(&mut self) {
        self.text.clear();
        self.bad_lines.clear();
        self.bad_line_count = 0;
    }

    #[cold]
    fn keep_bad_line(&mut self, line: &[u8]) {
        self.bad_line_count += 1;
        if self.bad_line_count <= MESSAGE_LIMIT {
            self.bad_lines.push(BadLine {
                number: self.counter.lines(),
                text: line.to_vec(),
                answer_end: self.text.len(),
            });
        }
    }
}
