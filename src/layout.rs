//! Numbers and blocks of text, laid out for people.

/// Such as "4,096".
pub fn with_commas(number: u64) -> String {
    match number {
        0..=999 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

pub fn indented(text: &str, spaces: usize) -> String {
    text.lines().map(|line| " ".repeat(spaces) + line + "\n").collect()
}
