//! Numbers and blocks of text, laid out for people.

use crate::query::error::plural;

/// Such as "4,096".
pub fn with_commas(number: u64) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// Such as "1 line" or "4,096 lines".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(count), plural(count))
}

pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| " ".repeat(spaces) + line + "\n").collect()
}
