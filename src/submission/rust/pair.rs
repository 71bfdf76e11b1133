/// Answers the pair that `text` starts with, such as `g2 a8`, and returns the rest.
fn answer<'a>(text: &'a [u8], output: &mut Vec<u8>) -> Option<&'a [u8]> {
    let pair = text.get(..5)?;
    let from = Square::from_name(pair[0], pair[1])?;
    let to = Square::from_name(pair[3], pair[4])?;
    write_answer(from, to, output);
    Some(&text[5..])
}
