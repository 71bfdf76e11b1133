use crate::chess::piece::Piece;
use crate::chess::sprite;
use crate::chess::square::Square;
use crate::query::plain::PlainLine;

/// Answers the query that `text` starts with, such as `wRa1`, and returns the rest.
fn answer<'a>(text: &'a [u8], output: &mut Vec<u8>) -> Option<&'a [u8]> {
    let query = text.get(..4)?;
    let piece = Piece::from_name(query[0], query[1])?;
    let square = Square::from_name(query[2], query[3])?;
    PlainLine::count(sprite::white_pixels(piece, square)).write(output);
    Some(&text[4..])
}
