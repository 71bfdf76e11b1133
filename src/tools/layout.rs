//! Numbers and blocks of text, laid out for people.

use crate::solver::chess::square::Square;
use crate::solver::query::error::plural;
use crate::solver::query::text::excerpt;

/// The most characters of a line that a report shows. A full FEN line fits.
pub const SHOWN_CHARACTERS: usize = 100;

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

/// Such as "e4".
pub fn square_name(square: Square) -> String {
    square.name().map(char::from).iter().collect()
}

/// The quotes make a space at either end visible. Other blanks are escaped, such as `\t`.
pub fn quoted_line(text: &[u8]) -> String {
    format!("\"{}\"", excerpt(text, SHOWN_CHARACTERS))
}

pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| " ".repeat(spaces) + line + "\n").collect()
}
