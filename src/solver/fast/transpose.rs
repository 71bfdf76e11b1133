//! Turns rows of bytes into columns, within each 16-byte part of the vectors.
//!
//! One round zips the top half of the rows with the bottom half. Sixteen rows take four
//! rounds, and four rows take two:
//!
//! ```text
//! abcd      aibj      aeim
//! efgh  ->  ckdl  ->  bfjn
//! ijkl      emfn      cgko
//! mnop      gohp      dhlp
//! ```

use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;

/// The compiler drops the work for results that go unused.
#[inline(always)]
pub fn transpose<I: InstructionSet>(rows: [Lanes<I>; 16]) -> [Lanes<I>; 16] {
    zip(zip(zip(zip(rows))))
}

/// Eight rows give columns of 8 bytes, so each part of a result holds two of them.
#[inline(always)]
pub fn transpose_eight<I: InstructionSet>(rows: [Lanes<I>; 8]) -> [Lanes<I>; 8] {
    zip(zip(zip(rows)))
}

#[inline(always)]
fn zip<I: InstructionSet, const ROWS: usize>(rows: [Lanes<I>; ROWS]) -> [Lanes<I>; ROWS] {
    let mut zipped = rows;
    for row in 0..ROWS / 2 {
        zipped[2 * row] = rows[row].zip_low(rows[row + ROWS / 2]);
        zipped[2 * row + 1] = rows[row].zip_high(rows[row + ROWS / 2]);
    }
    zipped
}
