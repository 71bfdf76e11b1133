//! The one definition of what a line means. `diagnose` says why a line is bad.

use crate::solver::chess::piece::Piece;
use crate::solver::chess::square::Square;
use crate::solver::query::answer::Format;
use crate::solver::query::text::{after_blank, trim, trim_start};
use crate::solver::query::{fen, second_board, Query};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// Empty, or a comment.
    Silent,
    Query(Query),
    Bad,
}

impl Line {
    /// Appends what the line prints. A bad one prints `error`, so that later
    /// answers keep their places.
    #[inline(always)]
    pub fn write_answer(&self, format: Format, output: &mut Vec<u8>) {
        match self {
            Line::Silent => {}
            Line::Query(query) => query.write_answer(format, output),
            Line::Bad => output.extend_from_slice(b"error\n"),
        }
    }
}

/// Reads one line, given without its line end.
#[inline(always)]
pub fn parse(line: &[u8]) -> Line {
    match trim(line) {
        [] | [b'#', ..] => Line::Silent,
        text => match query(unquote(text)) {
            Some(query) => Line::Query(query),
            None => Line::Bad,
        },
    }
}

pub fn is_query(line: &[u8]) -> bool {
    matches!(parse(line), Line::Query(_))
}

/// Whether a line holds digits and nothing else, as a case count does.
pub fn is_number(line: &[u8]) -> bool {
    let text = trim(line);
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

#[inline(always)]
fn query(text: &[u8]) -> Option<Query> {
    match *text {
        [_, _] => Some(Query::IsLight(square(text)?.0)),
        [colour, role @ b'A'..=b'Z', file, rank] => Some(Query::WhitePixels(
            Piece::from_name(colour, role)?,
            Square::from_name(file, rank)?,
        )),
        _ => match two_squares(text) {
            None => board_line(inside_fen_tag(text).unwrap_or(text)),
            pair => pair,
        },
    }
}

#[inline(always)]
fn two_squares(text: &[u8]) -> Option<Query> {
    let (from, rest) = square(text)?;
    match square(after_separator(rest))? {
        (to, []) => Some(Query::KnightMoves(from, to)),
        _ => None,
    }
}

/// A line without its blanks, quotes and FEN tag.
#[inline(always)]
pub fn board_text(line: &[u8]) -> &[u8] {
    let text = unquote(trim(line));
    inside_fen_tag(text).unwrap_or(text)
}

#[inline(always)]
fn board_line(text: &[u8]) -> Option<Query> {
    match fen::board(text)? {
        (board, rest) if may_follow_board(rest) => Some(Query::SafeSquares(board)),
        _ => None,
    }
}

/// Whether `rest` may follow a board. After an optional `/`, it may be nothing, a note
/// such as `; mate in 2`, or the side to move and more, as in ` w KQkq - 0 1`. A note must
/// have no `/`, and the fields no second board outside comments, so that no board is lost.
#[inline(always)]
pub fn may_follow_board(rest: &[u8]) -> bool {
    let rest = rest.strip_prefix(b"/").unwrap_or(rest);
    let side = match (rest, trim_start(rest)) {
        ([], _) => return true,
        (_, [b';', note @ ..]) => return !note.contains(&b'/'),
        ([b'_', side @ ..], _) => Some(side),
        _ => after_blank(rest).map(trim_start),
    };
    match side {
        Some([b'w' | b'b']) => true,
        Some([b'w' | b'b', fields @ ..]) => {
            let is_set_off = matches!(fields, [b'_' | b';', ..]) || after_blank(fields).is_some();
            is_set_off && second_board::find(fields).is_none()
        }
        _ => false,
    }
}

/// The square, in either case, that `text` starts with, and what follows it.
pub fn square(text: &[u8]) -> Option<(Square, &[u8])> {
    match text {
        [file, rank, rest @ ..] => {
            Some((Square::from_name(file.to_ascii_lowercase(), *rank)?, rest))
        }
        _ => None,
    }
}

/// Skips what may stand between two squares.
#[inline(always)]
pub fn after_separator(text: &[u8]) -> &[u8] {
    match trim_start(text) {
        [b',' | b';' | b'-', rest @ ..] => trim_start(rest),
        rest => rest,
    }
}

#[inline(always)]
pub fn unquote(text: &[u8]) -> &[u8] {
    match text {
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] => trim(inside),
        _ => text,
    }
}

/// The value of a PGN tag `[FEN "..."]`, unless a second one starts within it.
#[inline(always)]
pub fn inside_fen_tag(text: &[u8]) -> Option<&[u8]> {
    let value = trim(after_tag_opening(text)?.strip_suffix(b"]")?).strip_suffix(b"\"")?;
    match find_fen_tag(value) {
        None => Some(trim(value)),
        Some(_) => None,
    }
}

pub fn find_fen_tag(text: &[u8]) -> Option<usize> {
    // Most lines have no `[`, and searching for one byte is quick.
    if !text.contains(&b'[') {
        return None;
    }
    (0..text.len()).find(|&at| after_tag_opening(&text[at..]).is_some())
}

#[inline(always)]
fn after_tag_opening(text: &[u8]) -> Option<&[u8]> {
    trim_start(trim_start(text.strip_prefix(b"[")?).strip_prefix(b"FEN")?).strip_prefix(b"\"")
}
