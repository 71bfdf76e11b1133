//! Finds answers in a text, however it is worded.

use std::ops::Range;

use crate::problem::QueryKind;
use crate::query::text::trim_start;
use crate::stream::lines::is_line_end;

const LONGEST_COLOUR_CODE: usize = 40;

/// A whole word that can be an answer.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// `true` is 1 and `false` is 0. It is no integer, so that a wrong `-1` or `2.5` is read
    /// as it stands, and never as 1 or 5.
    pub value: f64,
}

/// Every word of `text` that can be an answer to this kind of query.
pub fn answers_in(text: &[u8], kind: QueryKind) -> impl Iterator<Item = Word<'_>> {
    let mut next_start = 0;
    (0..=text.len()).filter(|&at| !is_in_a_word(text, at)).filter_map(move |end| {
        let start = std::mem::replace(&mut next_start, end + 1);
        let word = std::str::from_utf8(&text[start..end]).expect("words are ASCII");
        Some(Word { text: word, value: value(word, kind)? })
    })
}

/// Where the lines are that hold an answer. If some of those start with `Output`, as The Weekly
/// Challenge words it, only they count.
pub fn answer_lines(text: &[u8], kind: QueryKind) -> impl Iterator<Item = Range<usize>> + '_ {
    let is_labelled = |line: &Range<usize>| trim_start(&text[line.clone()]).starts_with(b"Output");
    let has_answer =
        move |line: &Range<usize>| answers_in(&text[line.clone()], kind).next().is_some();
    let has_labels = lines(text).any(|line| is_labelled(&line) && has_answer(&line));
    lines(text).filter(move |line| (!has_labels || is_labelled(line)) && has_answer(line))
}

/// The answer that counts: the last one in those lines.
pub fn answer_in(text: &[u8], kind: QueryKind) -> Option<Word<'_>> {
    answers_in(&text[answer_lines(text, kind).last()?], kind).last()
}

fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> + '_ {
    text.split(|&byte| is_line_end(byte)).scan(0, |next_start, line| {
        let start = std::mem::replace(next_start, *next_start + line.len() + 1);
        Some(start..start + line.len())
    })
}

fn value(word: &str, kind: QueryKind) -> Option<f64> {
    match kind {
        QueryKind::Square if word == "1" || word.eq_ignore_ascii_case("true") => Some(1.0),
        QueryKind::Square if word == "0" || word.eq_ignore_ascii_case("false") => Some(0.0),
        QueryKind::Square => None,
        _ if word.bytes().any(|byte| byte.is_ascii_alphabetic()) => None,
        _ => word.parse().ok(),
    }
}

/// Besides letters and digits, a word takes in the marks of `2.5`, `8/8` and `-1`.
fn is_in_a_word(text: &[u8], at: usize) -> bool {
    let is_letter_or_digit = |at: usize| {
        text.get(at).is_some_and(u8::is_ascii_alphanumeric) && !ends_in_a_colour_code(&text[..at])
    };
    let follows_one = at > 0 && is_letter_or_digit(at - 1);
    match text.get(at) {
        Some(b'.' | b'/') => follows_one && is_letter_or_digit(at + 1),
        Some(b'-') => !follows_one && text.get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => is_letter_or_digit(at),
    }
}

/// Whether a code such as `ESC[1;32m` has begun, and its closing letter is still to come.
fn ends_in_a_colour_code(text: &[u8]) -> bool {
    let backwards = text.iter().rev().take(LONGEST_COLOUR_CODE);
    backwards.skip_while(|byte| matches!(byte, b'0'..=b'9' | b';')).take(2).eq(b"[\x1b")
}
