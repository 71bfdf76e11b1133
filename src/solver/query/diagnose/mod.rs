//! Guesses what a bad line was meant to be, and finds where it goes wrong.
//! Nothing here decides whether a line is bad, so it may take its time.

pub mod board;
pub mod encoding;
pub mod short;

use crate::solver::query::error::{Cause, ParseError};
use crate::solver::query::grammar;
use crate::solver::query::text::trim;

/// The part of the line at fault, and what is wrong with it.
type Mistake<'a> = (&'a [u8], Cause);

/// Looks for one kind of mistake. It gives `None` when in doubt: a wrong guess is worse than none.
type Rule = fn(&[u8]) -> Option<Mistake<'_>>;

/// The first to find a mistake wins.
const RULES: &[Rule] = &[
    encoding::utf16_without_bom,
    encoding::beyond_ascii,
    encoding::url_encoded,
    board::second,
    board::in_tag,
    board::other_separator,
    board::before,
    unclosed_quote,
    |text| if board::is_meant(text) { board::inside(text) } else { None },
    table_header,
    short::in_piece_query,
    short::in_squares,
];

/// Says why the grammar refuses `line`.
#[cold]
pub fn diagnose(line: &[u8]) -> ParseError {
    let whole = trim(line);
    let text = grammar::unquote(whole);
    let (culprit, cause) = match grammar::is_number(line) {
        true => (whole, Cause::MisplacedNumber),
        false => RULES.iter().find_map(|rule| rule(text)).unwrap_or((whole, Cause::NoQuery)),
    };
    ParseError::new(line, culprit, cause)
}

fn unclosed_quote(text: &[u8]) -> Option<Mistake<'_>> {
    match text {
        [quote @ (b'"' | b'\''), rest @ ..] if !rest.contains(quote) => {
            Some((&text[..1], Cause::UnclosedQuote))
        }
        _ => None,
    }
}

fn table_header(text: &[u8]) -> Option<Mistake<'_>> {
    let mut cells = text.split(|byte| b",;\t\"".contains(byte));
    let names_board = |cell: &[u8]| {
        let name = trim(cell).to_ascii_lowercase();
        cell != text && matches!(&name[..], b"fen" | b"epd" | b"board" | b"position")
    };
    cells.find(|cell| names_board(cell)).map(|_| (text, Cause::TableHeader))
}
