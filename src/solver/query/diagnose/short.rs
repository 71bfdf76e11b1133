//! Mistakes in piece queries and squares.

use crate::solver::chess::piece::Piece;
use crate::solver::query::diagnose::Mistake;
use crate::solver::query::error::Cause;
use crate::solver::query::grammar;
use crate::solver::query::text::{trim, trim_start};

pub fn in_piece_query(text: &[u8]) -> Option<Mistake<'_>> {
    let (colour, role) = match *text {
        [colour, role, ..] if Piece::from_name(colour, role).is_some() => (colour, role),
        [colour, role, _, b'0'..=b'9'] if role.is_ascii_alphabetic() => (colour, role),
        [b'K' | b'Q' | b'B' | b'N' | b'R' | b'P', b'a'..=b'h', b'1'..=b'8'] => {
            return Some((&text[..1], Cause::NoColour))
        }
        _ => return None,
    };
    let (colour, role) = (colour.to_ascii_lowercase(), role.to_ascii_uppercase());
    match (Piece::from_name(colour, b'K'), Piece::from_name(b'w', role)) {
        (None, None) => return None,
        (None, _) => return Some((&text[..1], Cause::NoColour)),
        (_, None) => return Some((&text[1..2], Cause::NoRole)),
        _ => {}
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

pub fn in_squares(text: &[u8]) -> Option<Mistake<'_>> {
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

/// `rest` is the unread end of `text`, and should start with a square. Returns what follows it.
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
