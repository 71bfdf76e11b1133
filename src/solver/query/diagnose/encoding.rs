//! Queries that would be right if their characters were plain ASCII. A rule here tries
//! to mend the line, and reports a mistake only if the mended line is a query.

use std::str;

use crate::solver::query::diagnose::{board, Mistake};
use crate::solver::query::error::Cause;
use crate::solver::query::grammar::{self, Line};
use crate::solver::query::text::characters;

pub fn utf16_without_bom(text: &[u8]) -> Option<Mistake<'_>> {
    match text.iter().filter(|&&byte| byte == 0).count() * 3 >= text.len().max(1) {
        true => Some((text, Cause::Utf16WithoutBom)),
        false => None,
    }
}

pub fn beyond_ascii(text: &[u8]) -> Option<Mistake<'_>> {
    let first = characters(text).find_map(|character| Some((character, cause_of(character)?)))?;
    // A look-alike, such as a Cyrillic "a", could stand for anything. So it is replaced by
    // the character that each of these samples has at the same position.
    const SHAPES: [&[u8]; 6] = [b"a1a1", b"a1 a1", b"wKa1", b"K", b"/", b" "];
    let mend = |shape: &[u8]| {
        let mut mended = Vec::new();
        for character in characters(text) {
            match (cause_of(character), decode(character)) {
                (None, _) => mended.extend(character),
                (Some(Cause::Invisible), _) => {}
                (Some(Cause::CurlyQuote), _) => mended.push(b'"'),
                (_, wide @ '\u{ff01}'..='\u{ff5e}') => mended.push((wide as u32 - 0xfee0) as u8),
                _ => mended.push(shape[mended.len() % shape.len()]),
            }
        }
        mended
    };
    // Ask for a digit. Otherwise any short word in another alphabet would mend into a query.
    if first.1 == Cause::LookAlike {
        characters(text).find(|character| decode(character).is_numeric())?;
    }
    let is_good = |line: &Vec<u8>| grammar::parse(line) != Line::Bad || grammar::is_number(line);
    SHAPES.iter().map(|shape| mend(shape)).find(is_good)?;
    Some(first)
}

fn cause_of(character: &[u8]) -> Option<Cause> {
    match decode(character) {
        '\0'..='\x7f' | '\u{a0}' => None,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' => Some(Cause::Invisible),
        '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => Some(Cause::Invisible),
        '\u{2018}'..='\u{201f}' => Some(Cause::CurlyQuote),
        // Symbols, emoji and Chinese characters cannot be mistaken for ASCII.
        '\u{2500}'..='\u{2fff}' | '\u{3001}'..='\u{fdff}' | '\u{1f000}'..='\u{10ffff}' => None,
        _ => Some(Cause::LookAlike),
    }
}

fn decode(character: &[u8]) -> char {
    String::from_utf8_lossy(character).chars().next().unwrap_or_default()
}

pub fn url_encoded(text: &[u8]) -> Option<Mistake<'_>> {
    let first = text.windows(2).position(|pair| b"%+".contains(&pair[0]))?;
    let (mut decoded, mut rest) = (Vec::new(), text);
    while let [byte, after @ ..] = rest {
        let hex =
            after.get(..2).and_then(|hex| u8::from_str_radix(str::from_utf8(hex).ok()?, 16).ok());
        let (byte, length) = match (*byte, hex) {
            (b'%', Some(escaped)) => (escaped, 3),
            (b'+', _) => (b' ', 1),
            (other, _) => (other, 1),
        };
        decoded.push(byte);
        rest = &rest[length..];
    }
    board::find(&decoded)?;
    match grammar::is_query(&decoded) || board::find(text).is_none() {
        true => Some((&text[first..], Cause::UrlEncoded)),
        false => None,
    }
}
