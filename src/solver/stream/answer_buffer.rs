//! One input's answers and bad lines, held until they are published.

use crate::solver::query::answer::Format;
use crate::solver::query::diagnose::diagnose;
use crate::solver::query::grammar::Line;
use crate::solver::query::Query;
use crate::solver::stream::line_counter::LineCounter;

/// The most bad lines that get a message in one run.
pub const MESSAGE_LIMIT: u64 = 100;

pub struct AnswerBuffer {
    /// What messages call the input.
    name: String,
    format: Format,
    counter: LineCounter,
    text: Vec<u8>,
    bad_line_count: u64,
    /// Only the first `MESSAGE_LIMIT` are kept, since no later one gets a message.
    bad_lines: Vec<BadLine>,
}

struct BadLine {
    number: u64,
    text: Vec<u8>,
    /// The offset in the answers just after this line's `error`.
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

    /// For each bad line, the offset in `text` at which its message belongs, and the message.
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

    /// Like `answer`, but `preface` may first write something, such as a drawing.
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

    /// Appends `text`, which already holds the answers to the next `lines` lines.
    /// `answered` of them gave output, and the rest were empty or comments.
    #[inline(always)]
    pub fn push_answers(&mut self, text: &[u8], lines: usize, answered: usize) {
        self.text.extend_from_slice(text);
        self.counter.add(lines as u64, answered as u64);
    }

    /// `part` holds this input's next lines, which another thread has answered and
    /// numbered from 1. This adds them to the count here, gives the bad ones their
    /// true line numbers, and resets the count in `part`.
    pub fn count_in(&mut self, part: &mut AnswerBuffer) {
        for line in &mut part.bad_lines {
            line.number += self.counter.lines();
        }
        self.counter.add(part.counter.lines(), part.counter.answered());
        part.counter = LineCounter::without_case_count();
    }

    /// Forgets the answers and bad lines, once they are published. Lines stay counted.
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
