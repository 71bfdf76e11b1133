use crate::query::fen;
use crate::query::plain::PlainLine;

/// Counts the safe squares of the board that `text` starts with, and returns the rest.
fn answer<'a>(text: &'a [u8], output: &mut Vec<u8>) -> Option<&'a [u8]> {
    let (board, rest) = fen::board(text)?;
    PlainLine::count(board.safe_squares().count_ones() as u8).write(output);
    Some(rest)
}
