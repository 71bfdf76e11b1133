//! Blanks and characters in bytes that need not be UTF-8.

use std::str;

/// `text` without its first character, if that is a blank: space, tab, NUL,
/// Ctrl-Z, U+00A0 or U+FEFF.
#[inline(always)]
pub fn after_blank(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b' ' | b'\t' | 0 | 0x1a, rest @ ..]
        | [0xc2, 0xa0, rest @ ..]
        | [0xef, 0xbb, 0xbf, rest @ ..] => Some(rest),
        _ => None,
    }
}

#[inline(always)]
pub fn trim_start(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = after_blank(text) {
        text = rest;
    }
    text
}

#[inline(always)]
pub fn trim(text: &[u8]) -> &[u8] {
    // Most lines have nothing to trim.
    if let [b'!'..=b'~', .., b'!'..=b'~'] = text {
        return text;
    }
    trim_end(trim_start(text))
}

#[inline(always)]
pub fn trim_end(mut text: &[u8]) -> &[u8] {
    while let [rest @ .., b' ' | b'\t' | 0 | 0x1a]
    | [rest @ .., 0xc2, 0xa0]
    | [rest @ .., 0xef, 0xbb, 0xbf] = text
    {
        text = rest;
    }
    text
}

/// `text` up to its first blank.
pub fn first_word(text: &[u8]) -> &[u8] {
    let blank = (0..text.len()).find(|&at| after_blank(&text[at..]).is_some());
    &text[..blank.unwrap_or(text.len())]
}

/// The bytes of each character. A byte that is not UTF-8 stands alone.
pub fn characters(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    ::std::iter::from_fn(move || {
        let is_character = |&length: &usize| str::from_utf8(&text[..length]).is_ok();
        let length = (1..=text.len().min(4)).find(is_character).unwrap_or(1);
        let character = text.get(..length)?;
        text = &text[length..];
        Some(character)
    })
}

/// At most `limit` characters of `text`, escaped.
pub fn excerpt(text: &[u8], limit: usize) -> String {
    let length: usize = characters(text).take(limit).map(<[u8]>::len).sum();
    escaped(&text[..length]) + if length < text.len() { "..." } else { "" }
}

/// `text`, safe for a terminal: what does not print is written as `\t`, `\u{200b}` or `\xff`.
pub fn escaped(text: &[u8]) -> String {
    let mut shown = String::new();
    for bytes in characters(text) {
        match str::from_utf8(bytes) {
            Ok(character) if prints(character, shown.is_empty()) => shown += character,
            Ok(character) => shown.extend(character.escape_default()),
            Err(_) => shown += &format!("\\x{:02x}", bytes[0]),
        }
    }
    shown
}

/// An accent prints only after a letter. `escape_debug` knows that, but it also escapes quotes.
fn prints(character: &str, is_first: bool) -> bool {
    let text = format!("{}{}", if is_first { "" } else { "e" }, character);
    matches!(character, "\"" | "'" | "\\") || text.escape_debug().eq(text.chars())
}
