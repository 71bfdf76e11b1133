//! Spells out a run of codes as answers in the plain format.

use crate::solver::fast::chunk::CHUNK;
use crate::solver::fast::codes::{FALSE, SILENT, TRUE};
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::transpose::transpose_eight;
use crate::solver::fast::zeroed;
use crate::solver::query::plain::PlainLine;

/// By code. Any byte may index it, so no look-up needs a bounds check.
static PLAIN_LINES: [PlainLine; 256] =
    table!([PlainLine::NOTHING; 256], |code| plain_line(code as u8));

/// `false` and its line end.
const LONGEST_ANSWER: usize = 6;

/// Table n gives byte n of each code's answer, or zero if the answer is shorter.
static NTH_BYTES: [[u8; 128]; LONGEST_ANSWER] =
    table!([[0; 128]; LONGEST_ANSWER], |nth| table!([0; 128], |code| plain_line(code as u8)
        .byte(nth)));

const fn plain_line(code: u8) -> PlainLine {
    match code {
        FALSE => PlainLine::truth(false),
        TRUE => PlainLine::truth(true),
        SILENT => PlainLine::NOTHING,
        count => PlainLine::count(count),
    }
}

// No answer is over twice as long as its line, so a `u16` can count all the bytes of a chunk's.
const _: () = assert!(2 * CHUNK <= u16::MAX as usize);

/// The compiler knows only that an answer's length is a `u8`. With room for eight of the
/// greatest length after any `u16`, it leaves out the bounds checks.
const ROOM: usize = 8 * 256;

pub struct PlainText {
    text: Box<[u8; (1 << u16::BITS) + ROOM]>,
}

impl PlainText {
    pub fn new() -> PlainText {
        PlainText { text: zeroed() }
    }

    #[inline(always)]
    pub fn spell<I: InstructionSet>(&mut self, cpu: I, codes: &[u8]) -> &[u8] {
        let mut length = 0;
        let mut groups = codes.chunks_exact(if I::CAN_PERMUTE { I::LANES } else { 8 });
        for group in &mut groups {
            let room = &mut self.text[usize::from(length as u16)..][..ROOM];
            length += match I::CAN_PERMUTE {
                true => spell_side_by_side(Lanes::load(cpu, group), room),
                false => spell_one_by_one(group, room),
            };
        }
        length += spell_one_by_one(groups.remainder(), &mut self.text[length..]);
        &self.text[..length]
    }
}

/// Returns the number of bytes written.
#[inline(always)]
fn spell_one_by_one(codes: &[u8], room: &mut [u8]) -> usize {
    let mut length = 0;
    for &code in codes {
        length += usize::from(PLAIN_LINES[usize::from(code)].copy_to(&mut room[length..]));
    }
    length
}

/// Gives each answer 8 bytes, and then drops the zeros. Returns the number of bytes written.
///
/// ```text
/// codes        16               TRUE             3
/// padded       1 6 \n 0 0 0 0 0 t r u e \n 0 0 0 3 \n 0 0 0 0 0 0
/// compressed   1 6 \n t r u e \n 3 \n
/// ```
#[inline(always)]
fn spell_side_by_side<I: InstructionSet>(codes: Lanes<I>, room: &mut [u8]) -> usize {
    // The transposition takes two lanes from each part for its first result, the next two
    // for its second, and so on. So the codes are dealt out to the parts two at a time.
    const DEALT: [u8; 64] =
        table!([0; 64], |lane| (lane % 16 / 2 * 8 + lane / 16 * 2 + lane % 2) as u8);
    let mut in_order = [0; 128];
    codes.store(&mut in_order);
    let codes = Lanes::load(codes.cpu(), &DEALT).translate(&in_order);

    let mut rows = [Lanes::splat(codes.cpu(), 0); 8];
    for (row, table) in rows.iter_mut().zip(&NTH_BYTES) {
        *row = codes.translate(table);
    }
    let mut length = 0;
    for padded in transpose_eight(rows) {
        let used = (!padded.equals(0)).bits();
        padded.compress(used).store(&mut room[length..]);
        length += used.count_ones() as usize;
    }
    length
}
