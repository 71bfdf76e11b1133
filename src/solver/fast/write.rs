//! Turns a chunk's codes into answers, in order.

use crate::solver::chess::square::Square;
use crate::solver::fast::codes::{Codes, DECLINED, PLAIN_CODES, SILENT, WORDED};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::plain_text::PlainText;
use crate::solver::query::Query;
use crate::solver::stream::answer_buffer::AnswerBuffer;

pub struct Writer {
    text: PlainText,
}

impl Writer {
    pub fn new() -> Writer {
        Writer { text: PlainText::new() }
    }

    /// Writes the answers from line `first` up to the next declined line, and returns that
    /// line. There must be one.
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
                    let text = self.text.spell(cpu, &found.codes[line..][..run]);
                    answers.push_answers(text, run, run - silent);
                    line += run;
                }
            }
        }
    }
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
