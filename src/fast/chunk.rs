//! A cache-sized piece of input: where its lines start, and their bytes as columns.

use crate::fast::lanes::{Avx2, Lanes, LANES};
use crate::fast::zeroed;

/// The most bytes in a chunk, and so the most lines.
pub const CHUNK: usize = 16 * 1024;

/// A place in the chunk's copy of the text.
pub type Cursor = u16;

/// Where the text starts. The first line has a byte before it, like the others.
const ORIGIN: usize = 64;

pub struct Chunk {
    /// Sixteen bytes can be read at any cursor at all, so no read needs a check.
    /// What lies past the text is stale; no stage accepts a line beyond its end.
    text: Box<[u8; (1 << Cursor::BITS) + 16]>,
    /// Each line's start, then the last one's end, then junk.
    starts: Box<[Cursor; CHUNK + 128]>,
    pub lines: usize,
    bytes: usize,
}

impl Chunk {
    pub fn new() -> Chunk {
        Chunk {
            text: zeroed(),
            starts: zeroed(),
            lines: 0,
            bytes: 0,
        }
    }

    /// Takes the ended lines that fit from `text`, and returns the rest.
    #[inline(always)]
    pub fn fill<'a>(&mut self, cpu: Avx2, text: &'a [u8]) -> &'a [u8] {
        let length = text.len().min(CHUNK);
        let copy = &mut self.text[ORIGIN..];
        copy[..length].copy_from_slice(&text[..length]);
        copy[length..length + 64].fill(0);
        if copy[length - 1] == b'\r' && text.get(length) == Some(&b'\n') {
            // Half a CRLF ends no line.
            copy[length - 1] = 0;
        }
        // The last chunk's lines tell how many to expect in 64 bytes.
        self.lines = match self.bytes / self.lines.max(1) {
            28.. => self.find_starts::<3>(cpu, length),
            10.. => self.find_starts::<8>(cpu, length),
            _ => self.find_starts::<18>(cpu, length),
        };
        self.bytes = usize::from(self.starts[self.lines]) - ORIGIN;
        &text[self.bytes..]
    }

    /// Returns the number of lines. It writes `AT_ONCE` starts whether or not
    /// there are that many, since a loop of varying length is mispredicted.
    #[inline(always)]
    fn find_starts<const AT_ONCE: usize>(&mut self, cpu: Avx2, length: usize) -> usize {
        self.starts[0] = ORIGIN as Cursor;
        let mut found = 1;
        for at in (ORIGIN..ORIGIN + length).step_by(64) {
            let at = at as Cursor;
            let mut ends = self.line_ends(cpu, at) | self.line_ends(cpu, at + 32) << 32;
            let mut next = found;
            found += ends.count_ones() as usize;
            loop {
                for start in &mut self.starts[next..next + AT_ONCE] {
                    *start = at + 1 + ends.trailing_zeros() as Cursor;
                    ends &= ends.wrapping_sub(1);
                }
                next += AT_ONCE;
                if ends == 0 {
                    break;
                }
            }
        }
        found - 1
    }

    /// A bit for each of 32 bytes that is an LF, or a CR with no LF after it.
    #[inline(always)]
    fn line_ends(&self, cpu: Avx2, at: Cursor) -> u64 {
        let bytes = cpu.load(*self.read(at));
        let next = cpu.load(*self.read(at + 1));
        let ends = bytes.equals(b'\n') | (bytes.equals(b'\r') & !next.equals(b'\n'));
        ends.top_bits().into()
    }

    #[inline(always)]
    fn read<const N: usize>(&self, at: Cursor) -> &[u8; N] {
        self.text[at.into()..][..N].try_into().expect("N bytes")
    }

    #[inline(always)]
    pub fn start(&self, line: usize) -> Cursor {
        self.starts[line]
    }

    /// The starts of 32 lines. Those past the last line are junk, but harmless.
    #[inline(always)]
    pub fn starts_from(&self, line: usize) -> &[Cursor; LANES] {
        self.starts[line..][..LANES].try_into().expect("32 starts")
    }

    /// A line with its line end.
    pub fn line(&self, line: usize) -> &[u8] {
        &self.text[self.start(line).into()..self.start(line + 1).into()]
    }

    /// Column n holds the nth byte after each cursor. The compiler drops the
    /// work for columns that go unused.
    ///
    /// Zipping the top rows with the bottom rows, four times, transposes 16 of
    /// them. With 4 rows it takes two:
    ///
    /// ```text
    /// abcd      aibj      aeim
    /// efgh  ->  ckdl  ->  bfjn
    /// ijkl      emfn      cgko
    /// mnop      gohp      dhlp
    /// ```
    #[inline(always)]
    pub fn columns(&self, cpu: Avx2, cursors: &[Cursor; LANES]) -> [Lanes; 16] {
        let mut rows = [cpu.splat(0); 16];
        for (lane, row) in rows.iter_mut().enumerate() {
            *row = cpu.load_halves(self.read(cursors[lane]), self.read(cursors[lane + 16]));
        }
        zip_rows(zip_rows(zip_rows(zip_rows(rows))))
    }
}

#[inline(always)]
fn zip_rows(rows: [Lanes; 16]) -> [Lanes; 16] {
    let mut zipped = rows;
    for row in 0..8 {
        zipped[2 * row] = rows[row].zip_low(rows[row + 8]);
        zipped[2 * row + 1] = rows[row].zip_high(rows[row + 8]);
    }
    zipped
}

/// A mask.
#[inline(always)]
pub fn is_line_end(column: Lanes) -> Lanes {
    column.equals(b'\n') | column.equals(b'\r')
}
