//! Cuts an output into replies, and sets each beside the query in the same place.

use std::ops::Range;

use crate::problem::QueryKind;
use crate::stream::lines::is_line_end;
use crate::stress::function::{self, Step};
use crate::stress::loose::{self, Word};
use crate::stress::method::{Calling, Method, Reading};
use crate::stress::run::{Ending, Execution};

/// The part of stdout that stands for one query: a line, a call, or all of it.
pub struct Reply {
    pub span: Range<usize>,
    pub is_right: bool,
}

/// The replies, and how many surplus answers follow them. `right` is the right output.
pub fn cut(
    execution: &Execution,
    right: &str,
    kind: QueryKind,
    method: Method,
) -> (Vec<Reply>, usize) {
    let stdout = &execution.stdout[..];
    let value = |text: &[u8], reading: Reading| word_in(text, kind, reading).map(|word| word.value);
    let reply = |(right, span): (&str, Range<usize>)| Reply {
        is_right: value(&stdout[span.clone()], method.reading)
            == value(right.as_bytes(), Reading::Exact),
        span,
    };
    if method.reading.is_of_calls() {
        let calls = function::steps(stdout).skip(1);
        return (right.lines().zip(calls).map(reply).collect(), 0);
    }
    let whole_lines = match execution.ending {
        Ending::Success => stdout,
        // It may have been cut off in the middle of a line.
        _ => &stdout[..stdout.iter().rposition(|&byte| is_line_end(byte)).unwrap_or(0)],
    };
    // With one run a query, the last answer counts, and what comes before it is wording.
    if method.calling != Calling::Stdin {
        let last = loose::answer_lines(whole_lines, kind).last();
        let only = last.map(|last| reply((right, 0..last.end)));
        if let Some(only) = only.filter(|it| method.reading != Reading::Exact || it.is_right) {
            return (vec![only], 0);
        }
    }
    let mut lines = loose::answer_lines(whole_lines, kind);
    (right.lines().zip(lines.by_ref()).map(reply).collect(), lines.count())
}

/// The part of a reply that its answer is read from.
pub fn read_part(reply: &[u8], reading: Reading) -> &[u8] {
    match reading {
        Reading::Exact | Reading::Loose => reply,
        Reading::Returned => Step::of(reply).returned,
        Reading::Printed => Step::of(reply).printed,
    }
}

/// The word of a reply that is taken for its answer.
pub fn word_in(reply: &[u8], kind: QueryKind, reading: Reading) -> Option<Word<'_>> {
    loose::answer_in(read_part(reply, reading), kind)
}

/// About how many answers there are in a piece of an output, which may end anywhere.
pub fn count_in_piece(piece: &[u8], kind: QueryKind, reading: Reading) -> usize {
    match reading.is_of_calls() {
        true => function::steps(piece).count(),
        false => loose::answer_lines(piece, kind).count(),
    }
}
