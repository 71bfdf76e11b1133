//! The portable path: the grammar's own functions, called in the quickest order.

use crate::solver::engine::line_cache::{LineCache, ShortLine};
use crate::solver::query::answer::Format;
use crate::solver::query::text::trim;
use crate::solver::query::{fen, grammar, Query};
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::{lines, GrammarSolver, Solver};

/// About this much input is answered in one call.
const BATCH_BYTES: usize = 4 << 10;

pub struct PortableSolver {
    cache: LineCache,
}

impl PortableSolver {
    pub fn new() -> PortableSolver {
        PortableSolver { cache: LineCache::new() }
    }
}

impl Solver for PortableSolver {
    fn advance<'a>(&mut self, mut text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let left_for_later = text.len().saturating_sub(BATCH_BYTES);
        while text.len() > left_for_later {
            let rest = match ShortLine::first_in(text) {
                Some(line) if answers.format() == Format::Plain => {
                    self.cache.answer(line, text, answers)
                }
                Some(_) => None,
                None => answer_board(text, answers),
            };
            text = rest.unwrap_or_else(|| answer_past_bad_lines(text, left_for_later, answers));
        }
        text
    }
}

/// Sends lines to the grammar until one is not bad, or `left_for_later` is reached. Where one
/// line is bad the next often is too, and the shortcuts would read each of them in vain.
#[inline(never)]
fn answer_past_bad_lines<'a>(
    mut text: &'a [u8],
    left_for_later: usize,
    answers: &mut AnswerBuffer,
) -> &'a [u8] {
    loop {
        let bad_before = answers.bad_line_count();
        text = GrammarSolver.advance(text, answers);
        if answers.bad_line_count() == bad_before || text.len() <= left_for_later {
            return text;
        }
    }
}

/// Answers a line that starts with its board. The board is read first, so that the
/// search for the line end can start after it.
#[inline(always)]
fn answer_board<'a>(text: &'a [u8], answers: &mut AnswerBuffer) -> Option<&'a [u8]> {
    fen::squares_of(text[0])?;
    let (board, after_board) = fen::board(text)?;
    let (rest_of_line, rest) = lines::split_first(after_board);
    if !grammar::may_follow_board(rest_of_line) && !trim(rest_of_line).is_empty() {
        return None;
    }
    answers.push_query(&Query::SafeSquares(board));
    Some(rest)
}
