//! A cache-sized copy of some lines, which is read at 32 places at once.

use crate::fast::lanes::{Avx2, Lanes, LANES};
use crate::fast::scan::{scan, Cursor, Starts, Text, ORIGIN};
use crate::fast::zeroed;

pub struct Chunk {
    /// What lies past the last line is stale, but no stage accepts a byte past a line end.
    text: Box<Text>,
    starts: Box<Starts>,
    pub lines: usize,
}

impl Chunk {
    pub fn new() -> Chunk {
        Chunk { text: zeroed(), starts: zeroed(), lines: 0 }
    }

    /// Takes the ended lines that fit from `input`, and returns the rest.
    pub fn fill<'a>(&mut self, cpu: Avx2, input: &'a [u8]) -> &'a [u8] {
        // The last chunk's lines tell how many to expect in a window of 64 bytes.
        let scan = match self.bytes() / self.lines.max(1) {
            40.. => scan::<2>,
            28.. => scan::<3>,
            10.. => scan::<8>,
            _ => scan::<18>,
        };
        self.lines = scan(cpu, input, &mut self.text, &mut self.starts);
        &input[self.bytes()..]
    }

    fn bytes(&self) -> usize {
        self.starts[self.lines].saturating_sub(ORIGIN).into()
    }

    /// A line with its line end.
    pub fn line(&self, line: usize) -> &[u8] {
        &self.text[self.starts[line].into()..self.starts[line + 1].into()]
    }

    /// The starts of 32 lines. Those past the last line's end are junk, but harmless.
    #[inline(always)]
    pub fn starts_from(&self, line: usize) -> &[Cursor; LANES] {
        self.starts[line..][..LANES].try_into().expect("32 starts")
    }

    /// Column n holds the nth byte from each cursor. The compiler drops the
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
            *row = cpu.load_halves(self.row(cursors[lane]), self.row(cursors[lane + 16]));
        }
        zip_rows(zip_rows(zip_rows(zip_rows(rows))))
    }

    #[inline(always)]
    fn row(&self, at: Cursor) -> &[u8; 16] {
        self.text[at.into()..][..16].try_into().expect("16 bytes")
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
