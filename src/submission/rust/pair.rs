/// Answers the pair that `text` starts with, such as `g2 a8`, and returns the rest.
fn answer<'a>(text: &'a [u8], output: &mut Vec<u8>) -> Option<&'a [u8]> {
    let pair = text.get(..5)?;
    let from = square_names::parse(pair[0], pair[1])?;
    let to = square_names::parse(pair[3], pair[4])?;
    write_answer(from, to, output);
    Some(&text[5..])
}
