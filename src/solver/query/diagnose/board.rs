//! Mistakes in and around a board.

use crate::solver::query::diagnose::Mistake;
use crate::solver::query::error::Cause;
use crate::solver::query::text::{characters, first_word, trim, trim_start};
use crate::solver::query::{fen, grammar, second_board};

/// Whether `text` seems to be meant as a board, and is not just a date or a path with slashes.
pub fn is_meant(text: &[u8]) -> bool {
    // Each part between slashes scores 2 if it is a whole rank, and 1 if it is much like one.
    let likeness = |part: &[u8]| match width(part) {
        Some(8) => 2,
        Some(_) => 1,
        None => (part.len() == 8) as usize,
    };
    if text.split(|byte| b"/\\".contains(byte)).map(trim).map(likeness).sum::<usize>() >= 7 {
        return true;
    }
    // Otherwise it may be a board cut short: every rank but the last must then be right.
    let mut widths = first_word(text).rsplit(|&byte| byte == b'/').map(width);
    let last = widths.next().flatten();
    matches!((last, widths.next()), (Some(1..=8), Some(Some(8)))) && widths.all(|it| it == Some(8))
}

/// How many squares `rank` covers, if it holds only pieces and digits.
fn width(rank: &[u8]) -> Option<usize> {
    rank.first()?;
    rank.iter().map(|&byte| fen::squares_of(byte)).sum()
}

/// Where the first byte is that no board can hold.
fn first_foreign(text: &[u8]) -> Option<usize> {
    text.iter().position(|&byte| byte != b'/' && fen::squares_of(byte).is_none())
}

/// Where the first valid board in `text` starts. One that starts inside a word does not count.
pub fn find(text: &[u8]) -> Option<usize> {
    let starts_word = |at: usize| at == 0 || !text[at - 1].is_ascii_alphanumeric();
    (0..text.len()).find(|&at| starts_word(at) && fen::board(&text[at..]).is_some())
}

/// A board, and a second one after it.
pub fn second(text: &[u8]) -> Option<Mistake<'_>> {
    let (_, rest) = fen::board(grammar::inside_fen_tag(text).unwrap_or(text))?;
    let ranks = &rest[second_board::find(rest)?..];
    // In `0 18/8/...` the 1 is the first board's move number.
    let first_slash = ranks.iter().position(|&byte| byte == b'/')?;
    let start = (0..first_slash).find(|&at| fen::board(&ranks[at..]).is_some());
    Some((&ranks[start.unwrap_or(0)..], Cause::SecondBoard))
}

/// A board with another character in place of `/`.
pub fn other_separator(text: &[u8]) -> Option<Mistake<'_>> {
    let at = first_foreign(text)?;
    let mended: Vec<u8> = text.iter().map(|&it| if it == text[at] { b'/' } else { it }).collect();
    fen::board(&mended)?;
    (!is_meant(text)).then(|| (&text[at..=at], Cause::InsideBoard))
}

/// A board that has something in front of it.
pub fn before(text: &[u8]) -> Option<Mistake<'_>> {
    let foreign = first_foreign(text)?;
    let start = find(text).or_else(|| start_of_bad_board(text))?;
    (start > foreign).then(|| (trim(&text[..start]), cause_of_prefix(&text[..start], text)))
}

/// Guesses where a faulty board starts: at the first word that holds a slash. There is no
/// guess if the line starts with a rank, since then nothing stands before the board.
fn start_of_bad_board(text: &[u8]) -> Option<usize> {
    if !is_meant(text) || width(first_word(text)).is_some() {
        return None;
    }
    let slash = text.iter().position(|&byte| byte == b'/')?;
    Some(text[..slash].iter().rposition(|byte| b" \t,;\"".contains(byte))? + 1)
}

fn cause_of_prefix(prefix: &[u8], text: &[u8]) -> Cause {
    let is_delimiter = |byte: &u8| b",;\t".contains(byte);
    let ends_cell = |pair: &[u8]| pair[0] == b'"' && is_delimiter(&pair[1]);
    let last_mark = prefix.iter().rfind(|byte| !b" \"".contains(byte));
    match prefix {
        _ if prefix.starts_with(b"position fen") => Cause::UciCommand,
        _ if matches!(last_mark, Some(byte) if is_delimiter(byte)) => Cause::TableRow,
        b"\"" if text.windows(2).any(ends_cell) => Cause::TableRow,
        b"\"" | b"'" => Cause::UnclosedQuote,
        _ => Cause::BeforeBoard,
    }
}

/// A mistake in the ranks, in their number, or in what follows them.
pub fn inside(text: &[u8]) -> Option<Mistake<'_>> {
    let word = first_word(text);
    let end = word.iter().position(|byte| b"_,;[\\".contains(byte));
    let (field, rest) = text.split_at(end.unwrap_or(word.len()));
    let field = field.strip_suffix(b"/").unwrap_or(field);
    let ranks: Vec<&[u8]> = field.split(|&byte| byte == b'/').collect();
    if ranks.len() < 8 && first_word(trim_start(rest)).iter().any(|byte| b"/\\".contains(byte)) {
        return Some((characters(rest).next()?, Cause::InsideBoard));
    }
    let in_ranks = (1..=8).rev().zip(&ranks).find_map(|(rank, text)| in_rank(rank, text));
    in_ranks.or_else(|| match ranks.len() {
        8 => Some(after(trim_start(rest))),
        9 if (1..8).contains(&ranks[8].len()) && is_pocket(ranks[8]) => {
            Some((ranks[8], Cause::Pocket))
        }
        count => Some((ranks.get(8).unwrap_or(&rest), Cause::RankCount(count))),
    })
}

fn in_rank(rank: usize, text: &[u8]) -> Option<Mistake<'_>> {
    let mut squares = 0;
    for character in characters(text) {
        squares += match fen::squares_of(character[0]) {
            Some(squares) => squares,
            None if character[0].is_ascii_digit() => {
                return Some((character, Cause::NoRunInRank(rank)))
            }
            None => return Some((character, Cause::NoPieceInRank(rank))),
        };
    }
    match squares {
        8 => None,
        _ => Some((text, Cause::RankWidth { rank, squares })),
    }
}

fn after(rest: &[u8]) -> Mistake<'_> {
    let word = first_word(rest);
    match word {
        [b'[', pieces @ .., b']'] if is_pocket(pieces) => (word, Cause::Pocket),
        [b';', ..] => (rest, Cause::SlashInNote),
        _ if word.contains(&b',') => (word, Cause::TableRow),
        _ => (word, Cause::AfterBoard),
    }
}

/// In the variant crazyhouse, FEN lists captured pieces after the board, as in `[Qn]`.
fn is_pocket(pieces: &[u8]) -> bool {
    pieces.iter().all(|byte| b"QBNRPqbnrp-".contains(byte))
}

pub fn in_tag(text: &[u8]) -> Option<Mistake<'_>> {
    text.strip_prefix(b"[")?;
    if let Some(value) = grammar::inside_fen_tag(text) {
        return if is_meant(value) { inside(value) } else { Some((value, Cause::NoBoardInTag)) };
    }
    let tag = text.split_inclusive(|&byte| byte == b']').next()?;
    let rest = trim_start(&text[tag.len()..]);
    Some(match (grammar::inside_fen_tag(tag), grammar::find_fen_tag(rest)) {
        (Some(_), Some(second)) => (&rest[second..], Cause::SecondBoard),
        (Some(_), None) => (rest, Cause::AfterQuery),
        (None, _) => (text, Cause::OtherTag),
    })
}
