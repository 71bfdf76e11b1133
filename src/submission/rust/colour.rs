use crate::chess::square::Square;
use crate::query::plain::PlainLine;

/// Says whether the square that `text` starts with is light, and returns the rest.
fn answer<'a>(text: &'a [u8], output: &mut Vec<u8>) -> Option<&'a [u8]> {
    let name = text.get(..2)?;
    PlainLine::truth(Square::from_name(name[0], name[1])?.is_light()).write(output);
    Some(&text[2..])
}
