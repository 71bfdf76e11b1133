//! Copies input and finds where its lines start, 64 bytes at a time.
//!
//! ```text
//! bytes    d 3 \n g 5 \r \n e 6 \r
//! ends     0 0 1  0 0 0  1  0 0 1     an LF, or a CR with no LF after it
//! starts   0      3         7      10
//! ```

use crate::fast::instruction_set::InstructionSet;
use crate::fast::lanes::Lanes;

/// The most bytes that one scan takes, and so the most lines. Its copy fits
/// the first-level cache, and fills enough vectors that the last one's junk costs little.
pub const CHUNK: usize = 28 * 1024;

const WINDOW: usize = 64;

/// A place in a `Text`.
pub type Cursor = u16;

/// A window fits at any cursor at all, so no access needs a bounds check.
pub type Text = [u8; (1 << Cursor::BITS) + WINDOW];

/// Where the copy starts, so that the first line too has a byte before it.
pub const ORIGIN: Cursor = WINDOW as Cursor;

/// Each line's start, then the last line's end, then junk. It too is sized for
/// any 16-bit index.
pub type Starts = [Cursor; (1 << u16::BITS) + 2 * WINDOW];

/// Returns the number of ended lines.
pub fn scan<I: InstructionSet, D: Density>(
    cpu: I,
    input: &[u8],
    text: &mut Text,
    starts: &mut Starts,
) -> usize {
    starts[0] = ORIGIN;
    stage!(cpu, {
        let mut scanner = Scanner { cpu, text, starts, at: ORIGIN, lines: 0 };
        let mut rest = &input[..input.len().min(CHUNK + 1)];
        while let Some(window) = rest.get(..=WINDOW) {
            scanner.take::<D>(window);
            rest = &rest[WINDOW..];
        }
        if input.len() <= CHUNK {
            let mut padded = [0; WINDOW + 1];
            padded[..rest.len()].copy_from_slice(rest);
            scanner.take::<D>(&padded);
        }
        scanner.lines.into()
    })
}

struct Scanner<'a, I> {
    cpu: I,
    text: &'a mut Text,
    starts: &'a mut Starts,
    at: Cursor,
    lines: u16,
}

impl<I: InstructionSet> Scanner<'_, I> {
    /// `bytes` is a window and the byte after it.
    #[inline(always)]
    fn take<D: Density>(&mut self, bytes: &[u8]) {
        let mut ends = 0;
        for first in (0..WINDOW).step_by(I::LANES) {
            let these = Lanes::load(self.cpu, &bytes[first..]);
            let next = Lanes::load(self.cpu, &bytes[first + 1..]);
            let is_end = these.equals(b'\n') | (these.equals(b'\r') & !next.equals(b'\n'));
            ends |= is_end.bits() << first;
        }
        self.text[self.at.into()..][..WINDOW].copy_from_slice(&bytes[..WINDOW]);
        D::record(self.cpu, ends, self.at + 1, self.starts, self.lines);
        self.lines += ends.count_ones() as u16;
        self.at += WINDOW as Cursor;
    }
}

/// A way to list the set bits of a window. Each is right for any window, and
/// writes junk past the end, which is cheaper than mispredicting how many there are.
pub trait Density {
    /// Gives each line after the first `lines` its start: `base` and the place of a bit.
    fn record<I: InstructionSet>(_: I, ends: u64, base: Cursor, starts: &mut Starts, lines: u16);
}

/// Takes a bit at a time, and is quick for up to `AT_ONCE` of them.
pub struct Few<const AT_ONCE: usize>;

impl<const AT_ONCE: usize> Density for Few<AT_ONCE> {
    #[inline(always)]
    fn record<I: InstructionSet>(
        _: I,
        mut ends: u64,
        base: Cursor,
        starts: &mut Starts,
        mut lines: u16,
    ) {
        loop {
            for start in &mut starts[usize::from(lines) + 1..][..AT_ONCE] {
                *start = base + ends.trailing_zeros() as Cursor;
                ends &= ends.wrapping_sub(1);
            }
            if ends == 0 {
                return;
            }
            lines += AT_ONCE as u16;
        }
    }
}

/// Has the CPU pack the places together, and stores `AT_ONCE` of them at a time.
pub struct Compressed<const AT_ONCE: usize>;

impl<const AT_ONCE: usize> Density for Compressed<AT_ONCE> {
    #[inline(always)]
    fn record<I: InstructionSet>(cpu: I, ends: u64, base: Cursor, starts: &mut Starts, lines: u16) {
        const EVERY_PLACE: [u8; WINDOW] = table!([0; WINDOW], |place| place as u8);
        let mut places = [0; WINDOW];
        Lanes::load(cpu, &EVERY_PLACE).compress(ends).store(&mut places);
        let free = &mut starts[usize::from(lines) + 1..][..WINDOW];
        for place in 0..AT_ONCE {
            free[place] = base + Cursor::from(places[place]);
        }
        if ends.count_ones() as usize > AT_ONCE {
            for place in 0..WINDOW {
                free[place] = base + Cursor::from(places[place]);
            }
        }
    }
}

/// Takes 8 bits at a time from a table, at one cost however many are set.
pub struct Many;

/// The places of each byte's set bits.
static PLACES: [[Cursor; 8]; 256] = table!([[0; 8]; 256], |byte| {
    let mut bits = byte as u8;
    table!([0; 8], |_nth| {
        let place = bits.trailing_zeros() as Cursor;
        bits &= bits.wrapping_sub(1);
        place
    })
});

impl Density for Many {
    #[inline(always)]
    fn record<I: InstructionSet>(_: I, ends: u64, base: Cursor, starts: &mut Starts, lines: u16) {
        let free = &mut starts[usize::from(lines) + 1..][..WINDOW + 8];
        let mut taken = 0;
        for (first, byte) in (0..).step_by(8).zip(ends.to_le_bytes()) {
            let places = PLACES[usize::from(byte)].map(|place| (place | first) + base);
            free[taken..][..8].copy_from_slice(&places);
            taken += byte.count_ones() as usize;
        }
    }
}
