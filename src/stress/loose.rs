//! Finds the answer in a line, however the line is worded.

use crate::problem::QueryKind;
use crate::query::answer::Answer;

/// An answer as a number: `true` is 1 and `false` is 0. It is no integer, so that a wrong
/// `-1` or `2.5` is read as it stands, and never as 1 or 5.
pub type Value = f64;

pub fn value_of(answer: Answer) -> Value {
    match answer {
        Answer::Count(count) => count.into(),
        Answer::IsLight(is_light) => u8::from(is_light).into(),
    }
}

/// The last whole word of `line` that can be an answer to this kind of query, and its value.
pub fn answer_in(line: &[u8], kind: QueryKind) -> Option<(&str, Value)> {
    let mut last = None;
    let mut start = 0;
    for end in (0..=line.len()).filter(|&at| !is_in_a_word(line, at)) {
        let word = std::str::from_utf8(&line[start..end]).expect("words are ASCII");
        last = value(word, kind).map(|value| (word, value)).or(last);
        start = end + 1;
    }
    last
}

fn value(word: &str, kind: QueryKind) -> Option<Value> {
    match kind {
        QueryKind::Square if word == "1" || word.eq_ignore_ascii_case("true") => Some(1.0),
        QueryKind::Square if word == "0" || word.eq_ignore_ascii_case("false") => Some(0.0),
        QueryKind::Square => None,
        _ if word.bytes().any(|byte| byte.is_ascii_alphabetic()) => None,
        _ => word.parse().ok(),
    }
}

/// Besides letters and digits, a word takes in the marks of `2.5`, `8/8` and `-1`.
fn is_in_a_word(line: &[u8], at: usize) -> bool {
    let is_letter_or_digit = |at: usize| line.get(at).is_some_and(u8::is_ascii_alphanumeric);
    let follows_one = at > 0 && is_letter_or_digit(at - 1);
    match line.get(at) {
        Some(b'.' | b'/') => follows_one && is_letter_or_digit(at + 1),
        Some(b'-') => !follows_one && line.get(at + 1).is_some_and(u8::is_ascii_digit),
        _ => is_letter_or_digit(at),
    }
}
