//! Turns a chunk's codes into answers, in order.

use crate::chess::square::Square;
use crate::fast::codes::{Codes, DECLINED, FALSE, PLAIN_CODES, SILENT, TRUE, WORDED};
use crate::fast::instruction_set::InstructionSet;
use crate::fast::lanes::Lanes;
use crate::fast::scan::CHUNK;
use crate::fast::zeroed;
use crate::query::plain::PlainLine;
use crate::query::Query;
use crate::stream::answer_buffer::AnswerBuffer;

/// By code. Any byte may index it, so no look-up needs a bounds check.
static PLAIN_LINES: [PlainLine; 256] = table!([PlainLine::NOTHING; 256], |code| match code as u8 {
    FALSE => PlainLine::truth(false),
    TRUE => PlainLine::truth(true),
    SILENT => PlainLine::NOTHING,
    count => PlainLine::count(count),
});

// No answer is over twice as long as its line, so a `u16` reaches all of a chunk's.
const _: () = assert!(2 * CHUNK <= u16::MAX as usize);

/// A padded answer fits at any `u16` offset, so no write needs a bounds check.
type Text = [u8; (1 << u16::BITS) + 64];

pub struct Writer {
    text: Box<Text>,
}

impl Writer {
    pub fn new() -> Writer {
        Writer { text: zeroed() }
    }

    /// Writes the answers from line `first` up to the next declined one, which
    /// there must be, and returns that line.
    #[inline(always)]
    pub fn write_until_declined<I: InstructionSet>(
        &mut self,
        cpu: I,
        found: &Codes,
        first: usize,
        answers: &mut AnswerBuffer,
    ) -> usize {
        let mut line = first;
        loop {
            match found.codes[line] {
                DECLINED => return line,
                WORDED => {
                    let [from, to] = [found.from[line], found.to[line]].map(usize::from);
                    let [from, to] = [from, to].map(Square::from_index);
                    answers.push_query(&Query::KnightMoves(from, to));
                    line += 1;
                }
                _ => {
                    let (run, silent) = measure_plain_run(cpu, &found.codes[line..]);
                    let text = plain_text(&found.codes[line..][..run], &mut self.text);
                    answers.push_answers(text, run, run - silent);
                    line += run;
                }
            }
        }
    }
}

#[inline(always)]
fn plain_text<'a>(codes: &[u8], text: &'a mut Text) -> &'a [u8] {
    let mut length = 0;
    let mut eights = codes.chunks_exact(8);
    for eight in &mut eights {
        length += write_few(eight, &mut text[usize::from(length as u16)..][..64]);
    }
    length += write_few(eights.remainder(), &mut text[usize::from(length as u16)..][..64]);
    &text[..length]
}

#[inline(always)]
fn write_few(codes: &[u8], room: &mut [u8]) -> usize {
    let mut length = 0;
    for &code in codes {
        length += usize::from(PLAIN_LINES[usize::from(code)].copy_to(&mut room[length..]) % 8);
    }
    length
}

/// How many of the first `codes` are plain, and how many of those are silent.
#[inline(always)]
fn measure_plain_run<I: InstructionSet>(cpu: I, codes: &[u8]) -> (usize, usize) {
    let (mut run, mut silent) = (0, 0);
    loop {
        let lanes = Lanes::load(cpu, &codes[run..]);
        let others = lanes.signed_greater(PLAIN_CODES - 1).bits();
        let before_others = others.wrapping_sub(1) & !others;
        silent += (lanes.equals(SILENT).bits() & before_others).count_ones() as usize;
        if others != 0 {
            return (run + others.trailing_zeros() as usize, silent);
        }
        run += I::LANES;
    }
}
