//! Guesses what a bad line was meant to be, and finds where it goes wrong.
//! Nothing here decides whether a line is bad, so it may take its time.

use crate::query::error::{Cause, ParseError};
use crate::query::text::{characters, first_word, trim, trim_start};
use crate::query::{fen, grammar, piece_names};

/// The part of the line at fault, and what is wrong with it.
type Mistake<'a> = (&'a [u8], Cause);

/// Says why the grammar refuses `line`.
#[cold]
pub fn diagnose(line: &[u8]) -> ParseError {
    let whole = trim(line);
    let text = grammar::unquote(whole);
    let mistake = match grammar::inside_fen_tag(text) {
        Some(value) => in_board(value),
        None if grammar::is_number(line) => Some((whole, Cause::MisplacedNumber)),
        None => in_line(text),
    };
    let (culprit, cause) = mistake.unwrap_or((whole, Cause::NoQuery));
    ParseError::new(line, culprit, cause)
}

fn in_line(text: &[u8]) -> Option<Mistake<'_>> {
    let nuls = text.iter().filter(|&&byte| byte == 0).count();
    if nuls * 3 >= text.len().max(1) {
        return Some((text, Cause::Utf16WithoutBom));
    }
    let first = *text.first()?;
    if first == b'[' {
        return Some(in_tag(text));
    }
    let like_rank = fen::squares_of(first).is_some() && grammar::square(text).is_none();
    before_board(text).or_else(|| match first {
        b'"' | b'\'' if text[1..].last() != Some(&first) => {
            Some((&text[..1], Cause::UnclosedQuote))
        }
        _ if slashes(text) >= 4 || (like_rank && slashes(first_word(text)) > 0) => in_board(text),
        _ => in_piece_query(text).or_else(|| in_squares(text)),
    })
}

fn in_tag(text: &[u8]) -> Mistake<'_> {
    let tag = text.split_inclusive(|&byte| byte == b']').next().unwrap_or(text);
    match grammar::inside_fen_tag(tag) {
        Some(_) => (trim_start(&text[tag.len()..]), Cause::AfterQuery),
        None => (text, Cause::OtherTag),
    }
}

/// Backslashes count, since they are a likely slip.
fn slashes(text: &[u8]) -> usize {
    text.iter().filter(|byte| b"/\\".contains(byte)).count()
}

/// Finds a board that has something in front of it.
fn before_board(text: &[u8]) -> Option<Mistake<'_>> {
    if fen::board(text).is_some() {
        return None;
    }
    let is_foreign = |&byte: &u8| byte != b'/' && fen::squares_of(byte).is_none();
    let foreign = text.iter().position(is_foreign)?;
    let start = good_board_start(text, foreign).or_else(|| bad_board_start(text, foreign))?;
    Some((trim(&text[..start]), cause_of_prefix(&text[..start], text)))
}

fn good_board_start(text: &[u8], after: usize) -> Option<usize> {
    (after + 1..text.len())
        .find(|&at| !text[at - 1].is_ascii_alphanumeric() && fen::board(&text[at..]).is_some())
}

/// A bad board starts with the first word to hold a slash.
fn bad_board_start(text: &[u8], foreign: usize) -> Option<usize> {
    if text[foreign] == b' ' || slashes(text) < 4 {
        return None;
    }
    let slash = text.iter().position(|&byte| byte == b'/')?;
    Some(text[..slash].iter().rposition(|byte| b" \t,;\"".contains(byte))? + 1)
}

fn cause_of_prefix(prefix: &[u8], text: &[u8]) -> Cause {
    let is_delimiter = |byte: &u8| b",;\t".contains(byte);
    let ends_cell = |pair: &[u8]| pair[0] == b'"' && is_delimiter(&pair[1]);
    match prefix {
        _ if prefix.starts_with(b"position fen") => Cause::UciCommand,
        _ if prefix.iter().any(is_delimiter) => Cause::TableRow,
        b"\"" if text.windows(2).any(ends_cell) => Cause::TableRow,
        b"\"" | b"'" => Cause::UnclosedQuote,
        _ => Cause::BeforeBoard,
    }
}

fn in_board(text: &[u8]) -> Option<Mistake<'_>> {
    let word = first_word(text);
    let end = word.iter().position(|byte| b"_,;[\\".contains(byte));
    let (field, rest) = text.split_at(end.unwrap_or(word.len()));
    let field = field.strip_suffix(b"/").unwrap_or(field);
    let ranks: Vec<&[u8]> = field.split(|&byte| byte == b'/').collect();
    if ranks.len() < 8 && slashes(first_word(trim_start(rest))) > 0 {
        return Some((characters(rest).next()?, Cause::InsideBoard));
    }
    let in_ranks = (1..=8).rev().zip(&ranks).find_map(|(rank, text)| in_rank(rank, text));
    in_ranks.or_else(|| match ranks.len() {
        8 => Some(after_board(rest)),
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

fn after_board(rest: &[u8]) -> Mistake<'_> {
    let rest = trim_start(rest);
    let word = first_word(rest);
    match word {
        [b'[', ..] => (word, Cause::Pocket),
        _ if fen::board(word).is_some() => (word, Cause::SecondBoard),
        _ if word.contains(&b',') || word.starts_with(b";") => (word, Cause::TableRow),
        _ => (word, Cause::AfterBoard),
    }
}

fn in_piece_query(text: &[u8]) -> Option<Mistake<'_>> {
    let (colour, role) = match *text {
        [colour, role, ..] if piece_names::parse(colour, role).is_some() => (colour, role),
        [colour, role, _, b'0'..=b'9'] if role.is_ascii_alphabetic() => (colour, role),
        [b'K' | b'Q' | b'B' | b'N' | b'R' | b'P', b'a'..=b'h', b'1'..=b'8'] => {
            return Some((&text[..1], Cause::NoColour))
        }
        _ => return None,
    };
    let (colour, role) = (colour.to_ascii_lowercase(), role.to_ascii_uppercase());
    if piece_names::parse(colour, b'K').is_none() {
        return Some((&text[..1], Cause::NoColour));
    }
    if piece_names::parse(colour, role).is_none() {
        return Some((&text[1..2], Cause::NoRole));
    }
    Some(match expect_square(text, &text[2..]) {
        Err(mistake) => mistake,
        Ok([]) => {
            let fixed = [colour, role, text[2].to_ascii_lowercase(), text[3]];
            (text, Cause::Miscased(String::from_utf8_lossy(&fixed).into()))
        }
        Ok(rest) => (trim_start(rest), Cause::AfterQuery),
    })
}

fn in_squares(text: &[u8]) -> Option<Mistake<'_>> {
    let after_first = match expect_square(text, text) {
        Ok(rest) => rest,
        Err(mistake) if is_like_square(text) => return Some(mistake),
        Err(_) => return None,
    };
    let second = grammar::after_separator(after_first);
    let (between, last) = after_first.split_at(after_first.len().saturating_sub(2));
    Some(match expect_square(text, second) {
        Ok(rest) => (trim_start(rest), Cause::AfterQuery),
        Err(mistake) if second.is_empty() || is_like_square(second) => mistake,
        Err(_) if grammar::square(last).is_some() => (trim(between), Cause::NoSeparator),
        Err(_) => (trim_start(after_first), Cause::AfterQuery),
    })
}

fn is_like_square(text: &[u8]) -> bool {
    matches!(text, [file] | [file, b'0'..=b'9', ..] if file.is_ascii_alphabetic())
}

/// What follows the square that `rest`, the end of `text`, should start with.
fn expect_square<'a>(text: &'a [u8], rest: &'a [u8]) -> Result<&'a [u8], Mistake<'a>> {
    let file = rest.first().ok_or((text, Cause::MissingSquare))?;
    let digits = rest[1..].iter().take_while(|byte| byte.is_ascii_digit());
    let (name, after) = rest.split_at(1 + digits.count());
    match grammar::square(name) {
        Some((_, [])) => Ok(after),
        _ if file.is_ascii_alphabetic() && name.len() > 1 => Err((name, Cause::OffBoard)),
        _ => Err((rest, Cause::NoSquare)),
    }
}
