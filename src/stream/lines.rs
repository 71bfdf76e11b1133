//! Line ends: LF, CRLF or CR, in any mix.

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The first line of `text`, and what follows its line end.
#[inline(always)]
pub fn split_first(text: &[u8]) -> (&[u8], &[u8]) {
    match text.split_at(line_length(text)) {
        (line, [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest) => (line, rest),
    }
}

#[inline(always)]
fn line_length(text: &[u8]) -> usize {
    let mut length = 0;
    for word in text.chunks_exact(8) {
        let ends = first_match(word, b'\n') | first_match(word, b'\r');
        if ends != 0 {
            return length + ends.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    let tail = text[length..].iter();
    length + tail.take_while(|&&byte| !is_line_end(byte)).count()
}

/// A word whose lowest set bit lies in the first of 8 bytes to equal `wanted`:
/// only a zero byte gains its top bit when 1 is subtracted.
fn first_match(bytes: &[u8], wanted: u8) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(bytes);
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let differences = u64::from_le_bytes(word) ^ each(wanted);
    differences.wrapping_sub(each(1)) & !differences & each(0x80)
}
