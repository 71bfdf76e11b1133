//! All that the stages need from a CPU.

/// The widest vector that the stages have room for, in bytes.
pub const MOST_LANES: usize = 64;

/// A value of such a type is proof that the CPU has the instructions.
///
/// A *lane* is one byte of a vector, and a *part* is 16 of them. A *mask* holds
/// a yes or a no for each lane.
pub trait InstructionSet: Copy + 'static {
    type Vector: Copy;
    type Mask: Copy;

    const NAME: &'static str;

    /// 16, 32 or 64.
    const LANES: usize;

    /// Whether the CPU has 64 lanes and can move bytes freely among them. Only then does it
    /// have the last four methods, and the stages take a longer way round without them.
    const CAN_PERMUTE: bool = false;

    fn detect() -> Option<Self>;

    /// Runs `stage` as a function of its own, compiled for these instructions.
    fn run<R>(self, stage: impl FnOnce() -> R) -> R;

    fn splat(self, byte: u8) -> Self::Vector;

    /// The first `LANES` of `bytes`. Panics if there are fewer, as `store` does.
    fn load(self, bytes: &[u8]) -> Self::Vector;

    /// Part n comes from `part(n)`.
    fn load_parts<'a>(self, part: impl Fn(usize) -> &'a [u8; 16]) -> Self::Vector;

    fn store(self, vector: Self::Vector, bytes: &mut [u8]);

    /// Bit n is lane n of `mask`.
    fn bits(self, mask: Self::Mask) -> u64;

    fn both(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn either(self, a: Self::Mask, b: Self::Mask) -> Self::Mask;
    fn opposite(self, mask: Self::Mask) -> Self::Mask;

    fn select(self, mask: Self::Mask, yes: Self::Vector, no: Self::Vector) -> Self::Vector;

    /// `vector` where `mask` says yes, and zero elsewhere.
    fn keep(self, mask: Self::Mask, vector: Self::Vector) -> Self::Vector;

    /// The number of set bits in each lane.
    fn count_ones(self, vector: Self::Vector) -> Self::Vector;

    /// Byte `index % 16` of the same part of `table`, or zero for an index of 128 or more.
    fn look_up(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;

    /// Shifts each lane right. Its top `BITS` bits may then be junk instead of zeros.
    fn shift_right_unmasked<const BITS: i32>(self, vector: Self::Vector) -> Self::Vector;

    /// Wraps around from 255 to 0, as `sub` does the other way.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Stops at 255, as `saturating_sub` does at 0.
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn signed_min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn equals(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;
    fn signed_greater(self, a: Self::Vector, b: Self::Vector) -> Self::Mask;

    /// In each part, alternates the first 8 bytes of `a` and of `b`.
    fn zip_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Likewise the last 8 bytes.
    fn zip_high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// `table[index]` in each lane. An index over 127 counts as 127.
    fn translate(self, _table: &[u8; 128], _index: Self::Vector) -> Self::Vector {
        unreachable!("this needs `CAN_PERMUTE`")
    }

    /// Moves the lanes whose bit is set in `bits` to the front, in order. Junk follows them.
    fn compress(self, _bits: u64, _vector: Self::Vector) -> Self::Vector {
        unreachable!("this needs `CAN_PERMUTE`")
    }

    /// The low byte of each of the first 64 `numbers`.
    fn narrow(self, _numbers: &[u16]) -> Self::Vector {
        unreachable!("this needs `CAN_PERMUTE`")
    }

    /// `base + n` for each set bit n of `bits`, lowest first. Junk follows them.
    fn list_bits(self, _bits: u64, _base: u16) -> [u16; MOST_LANES] {
        unreachable!("this needs `CAN_PERMUTE`")
    }
}

/// A bit for each of the first `count` lanes, or for all if there are fewer. `count` is not 0.
#[inline(always)]
pub fn first_lanes<I: InstructionSet>(count: usize) -> u64 {
    u64::MAX >> (64 - I::LANES.min(count))
}
