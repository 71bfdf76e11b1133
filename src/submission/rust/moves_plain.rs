use crate::chess::knight;
use crate::chess::square::Square;

/// No two squares are over 6 moves apart, so one digit does.
fn write_answer(from: Square, to: Square, output: &mut Vec<u8>) {
    output.extend_from_slice(&[b'0' + knight::distance(from, to), b'\n']);
}
