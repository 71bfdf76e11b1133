//! Finds the numbers and truth values in a text, however it is worded.

use std::mem;
use std::ops::Range;

use crate::tools::problem::QueryKind;

const LABEL: &str = "Output:";

/// A number that stands alone, or for `colour` also `true` or `false`.
#[derive(Clone)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Where its line is.
    pub line: Range<usize>,
    /// It has a value only if it can be an answer: for `colour`, `true` is 1, `false` is 0, and
    /// `7` has none. It is an `f64`, so that a wrong `-1` or `2.5` is never read as 1 or 5.
    pub value: Option<f64>,
}

pub fn all_words(text: &str, kind: QueryKind) -> impl Iterator<Item = Word<'_>> {
    lines(text).flat_map(move |line| words_in(text, line, kind))
}

/// The words in the lines that count.
pub fn words(text: &str, kind: QueryKind) -> Vec<Word<'_>> {
    lines_that_count(text, kind).flat_map(|line| words_in(text, line, kind)).collect()
}

/// The last answer in each line that counts.
pub fn last_answers(text: &str, kind: QueryKind) -> impl Iterator<Item = Word<'_>> {
    let last = move |line| words_in(text, line, kind).filter(|word| word.value.is_some()).last();
    lines_that_count(text, kind).filter_map(last)
}

/// Whether some line has `Output:` and then an answer, as The Weekly Challenge words it.
pub fn has_label(text: &str, kind: QueryKind) -> bool {
    text.contains(LABEL) && lines(text).any(|line| from_label(text, line, kind).is_some())
}

/// If the text has the label, only the lines with it count, from the label on.
fn lines_that_count(text: &str, kind: QueryKind) -> impl Iterator<Item = Range<usize>> + '_ {
    let has_label = has_label(text, kind);
    lines(text).filter_map(move |it| if has_label { from_label(text, it, kind) } else { Some(it) })
}

/// A prompt may stand before the label, since piped input is not echoed.
fn from_label(text: &str, line: Range<usize>, kind: QueryKind) -> Option<Range<usize>> {
    let part = line.start + text[line.clone()].find(LABEL)?..line.end;
    words_in(text, part.clone(), kind).any(|word| word.value.is_some()).then_some(part)
}

/// Those that are not empty.
fn lines(text: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let ends = (0..=text.len())
        .filter(|&at| matches!(text.as_bytes().get(at), None | Some(b'\n' | b'\r')));
    pieces(0, ends)
}

/// What lies between `start` and the first of the `gaps`, and between each gap and the next.
fn pieces(
    mut start: usize,
    gaps: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Range<usize>> {
    gaps.map(move |gap| mem::replace(&mut start, gap + 1)..gap).filter(|piece| !piece.is_empty())
}

fn words_in(text: &str, line: Range<usize>, kind: QueryKind) -> impl Iterator<Item = Word<'_>> {
    let gaps = (line.start..=line.end).filter(|&at| !is_in_a_word(text.as_bytes(), at));
    pieces(line.start, gaps).filter_map(move |piece| {
        let text = text.get(piece)?;
        let number = text.parse().ok().filter(|_| !text.contains(char::is_alphabetic));
        let value = if kind == QueryKind::Square { truth(text) } else { number };
        value.or(number).map(|_| Word { text, line: line.clone(), value })
    })
}

fn truth(word: &str) -> Option<f64> {
    match word {
        _ if word == "1" || word.eq_ignore_ascii_case("true") => Some(1.0),
        _ if word == "0" || word.eq_ignore_ascii_case("false") => Some(0.0),
        _ => None,
    }
}

/// Besides letters and digits, a word takes in the marks of `2.5`, `8/8` and `-1`.
fn is_in_a_word(text: &[u8], at: usize) -> bool {
    let is_letter_or_digit = |at: usize| text.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let follows_one = at > 0 && is_letter_or_digit(at - 1);
    match text.get(at) {
        Some(b'.' | b'/') => follows_one && is_letter_or_digit(at + 1),
        Some(b'-') => !follows_one && text.get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => is_letter_or_digit(at),
    }
}
