//! Lists where the set bits of a `u64` are. For `0b10110` that is 1, 2 and 4.

use crate::solver::fast::instruction_set::InstructionSet;

/// Room for 64 places, and for the junk after them.
pub const ROOM: usize = 64 + 8;

/// One way to make the list. Each is right for any bits, but is quick only for some counts
/// of them. All write junk after the list, because stopping at the right place would take a
/// branch that the CPU cannot predict.
pub trait Lister {
    /// Writes `base + n` for each set bit n, lowest first. `places` has `ROOM` entries.
    fn list<I: InstructionSet>(cpu: I, bits: u64, base: u16, places: &mut [u16]);
}

/// Takes one bit after another, and is quick for up to `USUAL` of them.
pub struct OneByOne<const USUAL: usize>;

impl<const USUAL: usize> Lister for OneByOne<USUAL> {
    #[inline(always)]
    fn list<I: InstructionSet>(_: I, mut bits: u64, base: u16, places: &mut [u16]) {
        for group in places.chunks_exact_mut(USUAL) {
            for place in group {
                *place = base + bits.trailing_zeros() as u16;
                bits &= bits.wrapping_sub(1);
            }
            if bits == 0 {
                return;
            }
        }
    }
}

/// Looks up 8 bits at a time, and costs the same however many are set.
pub struct ByTable;

static PLACES: [[u16; 8]; 256] = table!([[0; 8]; 256], |byte| places_of_bits(byte as u8));

/// The places of a byte's set bits, and then junk.
pub const fn places_of_bits(mut bits: u8) -> [u16; 8] {
    table!([0; 8], |_nth| {
        let place = bits.trailing_zeros() as u16;
        bits &= bits.wrapping_sub(1);
        place
    })
}

impl Lister for ByTable {
    #[inline(always)]
    fn list<I: InstructionSet>(_: I, bits: u64, base: u16, places: &mut [u16]) {
        let mut taken = 0;
        for (first, byte) in (0..).step_by(8).zip(bits.to_le_bytes()) {
            let eight = PLACES[usize::from(byte)].map(|place| (place | first) + base);
            places[taken..][..8].copy_from_slice(&eight);
            taken += byte.count_ones() as usize;
        }
    }
}

/// For a CPU that `CAN_PERMUTE`. It is quickest for up to `USUAL` bits.
pub struct Compressed<const USUAL: usize>;

impl<const USUAL: usize> Lister for Compressed<USUAL> {
    #[inline(always)]
    fn list<I: InstructionSet>(cpu: I, bits: u64, base: u16, places: &mut [u16]) {
        let all = cpu.list_bits(bits, base);
        places[..USUAL].copy_from_slice(&all[..USUAL]);
        if bits.count_ones() as usize > USUAL {
            places[..all.len()].copy_from_slice(&all);
        }
    }
}
