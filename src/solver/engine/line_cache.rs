//! Remembers the plain answers to short lines.
//!
//! There are only a few thousand short queries, so a large input repeats them.
//! A look-up is quicker than the grammar, whose branches the CPU cannot predict
//! when kinds of query are mixed.
//! Every entry is the grammar's own answer, so any form that it takes is fast.

use crate::solver::query::grammar::{self, Line};
use crate::solver::query::plain::PlainLine;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::lines;

const INDEX_BITS: u32 = 14;
const ENTRIES: usize = 1 << INDEX_BITS;

/// Any odd number would work. This one was searched for, to spread the usual forms well.
const MULTIPLIER: u64 = 0x442b_d0ab_0ec5_a44f;

/// The most answers that are gathered before they are passed on.
const RUN_LINES: usize = 256;

pub struct LineCache {
    /// A hash table, never over half full. A key whose entry is taken goes to the next free
    /// one. A key of 0 marks a free entry.
    entries: Vec<(u64, PlainLine)>,
    used: usize,
    run: [u8; 8 * RUN_LINES],
}

/// A line that ends within 8 bytes.
#[derive(Clone, Copy)]
pub struct ShortLine {
    /// Its bytes and the first byte of its line end, so the key is never 0.
    key: u64,
    length: usize,
}

impl LineCache {
    pub fn new() -> LineCache {
        LineCache { entries: Vec::new(), used: 0, run: [0; 8 * RUN_LINES] }
    }

    /// Answers `line`, which starts `text`, and the known lines after it. Returns
    /// the rest, or `None` if `line` is bad or there is no room to learn it.
    #[inline(always)]
    pub fn answer<'a>(
        &mut self,
        line: ShortLine,
        text: &'a [u8],
        answers: &mut AnswerBuffer,
    ) -> Option<&'a [u8]> {
        // The table is made only now, since most runs take the vector path throughout.
        self.entries.resize(ENTRIES, (0, PlainLine::NOTHING));
        if let Err(free) = self.find(line) {
            self.entries[free] = (line.key, self.learn(&text[..line.length])?);
        }
        Some(self.answer_known_lines(text, answers))
    }

    fn learn(&mut self, line: &[u8]) -> Option<PlainLine> {
        if self.used == ENTRIES / 2 {
            return None;
        }
        let answer = match grammar::parse(line) {
            Line::Bad => return None,
            Line::Silent => PlainLine::NOTHING,
            Line::Query(query) => query.answer().plain_line(),
        };
        self.used += 1;
        Some(answer)
    }

    #[inline(never)]
    fn answer_known_lines<'a>(
        &mut self,
        mut text: &'a [u8],
        answers: &mut AnswerBuffer,
    ) -> &'a [u8] {
        let (mut lines, mut answered, mut written) = (0, 0, 0);
        while lines < RUN_LINES {
            let Some(line) = ShortLine::first_in(text) else { break };
            let Ok(index) = self.find(line) else { break };
            let length = self.entries[index].1.copy_to(&mut self.run[written..]);
            written += usize::from(length);
            answered += usize::from(length > 0);
            lines += 1;
            text = lines::after_line_end(&text[line.length..]);
        }
        answers.push_answers(&self.run[..written], lines, answered);
        text
    }

    /// The entry that holds `line`, or else the free one where it belongs.
    #[inline(always)]
    fn find(&self, line: ShortLine) -> Result<usize, usize> {
        let mut index = (line.key.wrapping_mul(MULTIPLIER) >> (64 - INDEX_BITS)) as usize;
        loop {
            match self.entries[index].0 {
                key if key == line.key => return Ok(index),
                0 => return Err(index),
                _ => index = (index + 1) % ENTRIES,
            }
        }
    }
}

impl ShortLine {
    #[inline(always)]
    pub fn first_in(text: &[u8]) -> Option<ShortLine> {
        let word = u64::from_le_bytes(text.get(..8)?.try_into().ok()?);
        match lines::first_line_end(word) {
            0 => None,
            ends => {
                let up_to_end = ends ^ (ends - 1);
                Some(ShortLine {
                    key: word & up_to_end,
                    length: ends.trailing_zeros() as usize / 8,
                })
            }
        }
    }
}
