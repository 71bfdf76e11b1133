//! Rewrites each line end as one LF, which `check` needs for an output with CRLF.
//!
//! Every CR becomes an LF, and an LF after a CR is dropped. To close the gaps, each group of
//! 8 bytes is packed by a look-up, and is then written where the one before it ended:
//!
//! ```text
//! group     2 3 \r \n 4 \r \n t
//! kept      1 1 1  0  1 1  0  1
//! places    0 1 2  4  5 7
//! packed    2 3 \n 4  \n t
//! ```

use crate::solver::fast::instruction_set::{first_lanes, InstructionSet, MOST_LANES};
use crate::solver::fast::lanes::Lanes;
use crate::solver::fast::set_bits::places_of_bits;

/// By a group's kept bits: the places of those bytes in a part, if the group is its first half,
/// and if it is its second. The other half of an entry is zeros.
static FIRST_HALF: [[u8; 16]; 256] = table!([[0; 16]; 256], |kept| {
    table!(|lane| if lane < 8 { places_of_bits(kept as u8)[lane] as u8 } else { 0 })
});
static SECOND_HALF: [[u8; 16]; 256] = table!([[0; 16]; 256], |kept| {
    table!(|lane| if lane < 8 { 0 } else { 8 + places_of_bits(kept as u8)[lane - 8] as u8 })
});

/// What has been seen of a text that comes in pieces.
#[derive(Clone, Copy, Default)]
pub struct LineEnds {
    /// The last piece ended in a CR.
    pub after_cr: bool,
    /// Some CR was followed by a byte that is no LF.
    pub has_lone_cr: bool,
}

impl LineEnds {
    /// Rewrites the next piece in place, and returns its new length.
    pub fn unify_by_vectors<I: InstructionSet>(&mut self, cpu: I, text: &mut [u8]) -> usize {
        let (read, written) = stage!(cpu, {
            let (mut read, mut written) = (0, 0);
            let (mut carry, mut lone_crs) = (u64::from(self.after_cr), 0);
            while read + I::LANES <= text.len() {
                let bytes = Lanes::load(cpu, &text[read..]);
                let is_cr = bytes.equals(b'\r');
                let (crs, lfs) = (is_cr.bits(), bytes.equals(b'\n').bits());
                let after_cr = (crs << 1 | carry) & first_lanes::<I>(I::LANES);
                carry = crs >> (I::LANES - 1);
                lone_crs |= after_cr & !lfs;
                // The room ends no later than the vector did, so nothing unread is overwritten.
                let room = &mut text[written..][..I::LANES];
                written += pack(is_cr.select(b'\n', bytes), !(after_cr & lfs), room);
                read += I::LANES;
            }
            self.after_cr = carry != 0;
            self.has_lone_cr |= lone_crs != 0;
            (read, written)
        });
        let rest = self.unify_one_by_one(&mut text[read..]);
        text.copy_within(read..read + rest, written);
        written + rest
    }

    /// Does the same on any CPU. Every byte is copied, since a branch would often be mispredicted.
    pub fn unify_one_by_one(&mut self, text: &mut [u8]) -> usize {
        let mut length = 0;
        for place in 0..text.len() {
            let (is_cr, is_lf) = (text[place] == b'\r', text[place] == b'\n');
            text[length] = if is_cr { b'\n' } else { text[place] };
            length += usize::from(!(self.after_cr & is_lf));
            self.has_lone_cr |= self.after_cr & !is_lf;
            self.after_cr = is_cr;
        }
        length
    }
}

/// Writes the lanes whose bit is set in `kept`, and then junk. Returns how many they are.
#[inline(always)]
fn pack<I: InstructionSet>(bytes: Lanes<I>, kept: u64, room: &mut [u8]) -> usize {
    let (cpu, kept) = (bytes.cpu(), kept.to_le_bytes());
    let places = Lanes::load_parts(cpu, |part| &FIRST_HALF[usize::from(kept[2 * part])])
        | Lanes::load_parts(cpu, |part| &SECOND_HALF[usize::from(kept[2 * part + 1])]);
    let mut packed = [0; MOST_LANES];
    places.look_up_in(bytes).store(&mut packed);
    let mut length = 0;
    for (group, kept) in packed[..I::LANES].chunks_exact(8).zip(kept) {
        room[length..][..8].copy_from_slice(group);
        length += kept.count_ones() as usize;
    }
    length
}
