//! Line ends: LF, CRLF or CR, in any mix.

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The first line of `text`, and what follows its line end.
#[inline(always)]
pub fn split_first(text: &[u8]) -> (&[u8], &[u8]) {
    let (line, rest) = text.split_at(line_length(text));
    (line, after_line_end(rest))
}

/// Skips the line end that `text` starts with. An empty `text` stays empty.
#[inline(always)]
pub fn after_line_end(text: &[u8]) -> &[u8] {
    match text {
        [b'\r', b'\n', rest @ ..] | [_, rest @ ..] | rest => rest,
    }
}

#[inline(always)]
fn line_length(text: &[u8]) -> usize {
    let mut length = 0;
    for bytes in text.chunks_exact(8) {
        let mut word = [0; 8];
        word.copy_from_slice(bytes);
        match first_line_end(u64::from_le_bytes(word)) {
            0 => length += 8,
            ends => return length + ends.trailing_zeros() as usize / 8,
        }
    }
    length + text[length..].iter().take_while(|&&byte| !is_line_end(byte)).count()
}

/// Searches the 8 bytes of `word` for a line end, all at once. The result is 0 if
/// there is none. Otherwise `trailing_zeros() / 8` is the index of the first one.
///
/// XOR with a line end turns the bytes that equal it into 0. Subtracting 1 from
/// every byte then turns those into 0xff, so their top bit marks them. `!word` drops
/// the bytes whose top bit was set all along.
#[inline(always)]
pub fn first_line_end(word: u64) -> u64 {
    let each = |byte: u8| u64::from_le_bytes([byte; 8]);
    let borrows = |end: u8| (word ^ each(end)).wrapping_sub(each(1));
    (borrows(b'\n') | borrows(b'\r')) & !word & each(0x80)
}
