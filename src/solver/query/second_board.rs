//! Finds a second board among the fields of a FEN or EPD line, so that it is not dropped in silence.
//!
//! ```text
//! BOARD w - - 0 1"BOARD"            two files that `cat` has joined
//! BOARD w - - 0 1[FEN "BOARD"]      the same
//! BOARD w - - c0 "see \"BOARD\"";   a comment, which may hold anything
//! ```

use crate::solver::query::fen::{squares_of, FEWEST_BYTES, SLASHES};
use crate::solver::query::text::trim_end;

/// Where `fields` first has, outside its comments, eight runs of pieces and digits with slashes
/// between them. Their widths do not matter, since a board may be joined to a move number.
#[inline(always)]
pub fn find(fields: &[u8]) -> Option<usize> {
    // Counting rules out nearly every line. A count in one byte lets the compiler use vectors.
    let count = || fields.iter().map(|&byte| u8::from(byte == b'/')).sum::<u8>();
    if fields.len() < FEWEST_BYTES || (fields.len() < 256 && usize::from(count()) < SLASHES) {
        return None;
    }
    find_outside_comments(fields)
}

/// Few lines get this far, so it is kept out of the loops that answer boards.
#[inline(never)]
fn find_outside_comments(fields: &[u8]) -> Option<usize> {
    let (mut start, mut slashes, mut comment_end) = (0, 0, 0);
    for (at, &byte) in fields.iter().enumerate() {
        if byte == b'"' && at >= comment_end && may_precede_comment(&fields[..at]) {
            comment_end = end_of_comment(fields, at).unwrap_or(at);
        }
        match squares_of(byte).filter(|_| at >= comment_end) {
            Some(_) if slashes == SLASHES => return Some(start),
            Some(_) => {}
            None if byte == b'/' && at > start && fields[at - 1] != b'/' => slashes += 1,
            None => {
                start = at + 1;
                slashes = 0;
            }
        }
    }
    None
}

/// A comment follows a blank. But so does the value of a tag, after `[FEN`.
fn may_precede_comment(text: &[u8]) -> bool {
    let trimmed = trim_end(text);
    let is_tag = matches!(trimmed.strip_suffix(b"FEN").map(trim_end), Some([.., b'[']));
    trimmed.len() < text.len() && !is_tag
}

/// The place after the closing quote, if there is one. A backslash escapes the next character.
fn end_of_comment(fields: &[u8], opening_quote: usize) -> Option<usize> {
    let mut at = opening_quote + 1;
    loop {
        match fields.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}
