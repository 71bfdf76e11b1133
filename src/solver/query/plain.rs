//! Answers in the plain format.

/// An answer and its line end, padded to 8 bytes. Copying a fixed size is quicker than
/// copying just the bytes that count. The alignment keeps each within one cache line.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct PlainLine {
    /// The text, then zeros, and in the last byte the length of the text.
    padded: [u8; 8],
}

const COUNTS: &[PlainLine; 256] = &all_counts();
const TRUTHS: &[PlainLine; 2] =
    &[PlainLine { padded: *b"false\n\0\x06" }, PlainLine { padded: *b"true\n\0\0\x05" }];

impl PlainLine {
    pub const NOTHING: PlainLine = PlainLine { padded: [0; 8] };

    pub const fn count(count: u8) -> PlainLine {
        COUNTS[count as usize]
    }

    pub const fn truth(is_true: bool) -> PlainLine {
        TRUTHS[is_true as usize]
    }

    /// Byte `nth` of the text, or zero if the text is shorter. `nth` is below 7.
    pub const fn byte(&self, nth: usize) -> u8 {
        self.padded[nth]
    }

    /// Overwrites the first 8 bytes of `room`, and returns how many of them count.
    #[inline(always)]
    pub fn copy_to(&self, room: &mut [u8]) -> u8 {
        room[..8].copy_from_slice(&self.padded);
        self.padded[7]
    }

    #[inline(always)]
    pub fn write(&self, output: &mut Vec<u8>) {
        let end = output.len() + self.padded[7] as usize;
        output.extend_from_slice(&self.padded);
        output.truncate(end);
    }
}

const fn all_counts() -> [PlainLine; 256] {
    let mut lines = [PlainLine::NOTHING; 256];
    let mut count = 0;
    while count < 256 {
        let n = count as u8;
        lines[count].padded = match (b'0' + n / 100, b'0' + n / 10 % 10, b'0' + n % 10) {
            (b'0', b'0', ones) => [ones, b'\n', 0, 0, 0, 0, 0, 2],
            (b'0', tens, ones) => [tens, ones, b'\n', 0, 0, 0, 0, 3],
            (hundreds, tens, ones) => [hundreds, tens, ones, b'\n', 0, 0, 0, 4],
        };
        count += 1;
    }
    lines
}
