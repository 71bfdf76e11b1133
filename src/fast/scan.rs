//! Copies input and finds where its lines start, 64 bytes at a time.
//!
//! ```text
//! bytes    d 3 \n g 5 \r \n e 6 \r
//! ends     0 0 1  0 0 0  1  0 0 1     an LF, or a CR with no LF after it
//! starts   0      3         7      10
//! ```

use crate::fast::lanes::{Avx2, LANES};

/// The most bytes that one scan takes, and so the most lines. With its copy,
/// this much stays in or near the first-level cache.
pub const CHUNK: usize = 16 * 1024;

const WINDOW: usize = 64;

/// A place in a `Text`.
pub type Cursor = u16;

/// A window fits at any cursor at all, so no access needs a bounds check.
pub type Text = [u8; (1 << Cursor::BITS) + WINDOW];

/// Where the copy starts, so that the first line too has a byte before it.
pub const ORIGIN: Cursor = WINDOW as Cursor;

/// Each line's start, then the last line's end, then junk. It too is sized for
/// any 16-bit index.
pub type Starts = [Cursor; (1 << u16::BITS) + WINDOW];

/// Returns the number of ended lines. `AT_ONCE` is how many a window may hold
/// at no extra cost.
pub fn scan<const AT_ONCE: usize>(
    cpu: Avx2,
    input: &[u8],
    text: &mut Text,
    starts: &mut Starts,
) -> usize {
    starts[0] = ORIGIN;
    stage!(cpu, {
        let mut scanner = Scanner::<AT_ONCE> { cpu, text, starts, at: ORIGIN, lines: 0 };
        let mut rest = &input[..input.len().min(CHUNK + 1)];
        while let Some(window) = rest.get(..=WINDOW) {
            scanner.take(window);
            rest = &rest[WINDOW..];
        }
        if input.len() <= CHUNK {
            let mut padded = [0; WINDOW + 1];
            padded[..rest.len()].copy_from_slice(rest);
            scanner.take(&padded);
        }
        scanner.lines.into()
    })
}

struct Scanner<'a, const AT_ONCE: usize> {
    cpu: Avx2,
    text: &'a mut Text,
    starts: &'a mut Starts,
    at: Cursor,
    lines: u16,
}

impl<const AT_ONCE: usize> Scanner<'_, AT_ONCE> {
    /// `bytes` is a window and the byte after it.
    #[inline(always)]
    fn take(&mut self, bytes: &[u8]) {
        let mut ends = self.line_ends(bytes) | self.line_ends(&bytes[LANES..]) << LANES;
        self.text[self.at.into()..][..WINDOW].copy_from_slice(&bytes[..WINDOW]);
        let mut next = self.lines;
        self.lines += ends.count_ones() as u16;
        self.record(&mut ends, next);
        while ends != 0 {
            next += AT_ONCE as u16;
            self.record(&mut ends, next);
        }
        self.at += WINDOW as Cursor;
    }

    /// Takes `AT_ONCE` bits from `ends`, for the lines from `first` on. Writing
    /// junk is cheaper than mispredicting how many there are.
    #[inline(always)]
    fn record(&mut self, ends: &mut u64, first: u16) {
        for next_start in &mut self.starts[usize::from(first) + 1..][..AT_ONCE] {
            *next_start = self.at + 1 + ends.trailing_zeros() as Cursor;
            *ends &= ends.wrapping_sub(1);
        }
    }

    /// A bit for each of the first 32 bytes.
    #[inline(always)]
    fn line_ends(&self, bytes: &[u8]) -> u64 {
        let (these, next) = (self.cpu.load(bytes), self.cpu.load(&bytes[1..]));
        let ends = these.equals(b'\n') | (these.equals(b'\r') & !next.equals(b'\n'));
        ends.top_bits().into()
    }
}
