//! All that the stages need from a CPU.

/// The widest vector that the stages have room for, in bytes.
pub const MOST_LANES: usize = 64;

/// A value of such a type is proof that the CPU has the instructions.
///
/// A *lane* is one byte of a vector, and a *part* is 16 of them. A *mask* is a
/// vector with 0xff for yes and 0 for no.
pub trait InstructionSet: Copy + 'static {
    type Vector: Copy;

    /// 16, 32 or 64.
    const LANES: usize;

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
    fn bits(self, mask: Self::Vector) -> u64;

    fn select(self, mask: Self::Vector, yes: Self::Vector, no: Self::Vector) -> Self::Vector;

    /// Byte `index % 16` of the same part of `table`, or zero for an index of 128 or more.
    fn look_up(self, table: Self::Vector, index: Self::Vector) -> Self::Vector;

    /// The top `BITS` bits of each lane may be junk.
    fn shift_right_unmasked<const BITS: i32>(self, vector: Self::Vector) -> Self::Vector;

    /// Wraps, as `sub` does.
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Stops at 255, as `saturating_sub` does at 0.
    fn saturating_add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn saturating_sub(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn and(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn or(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn signed_min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Gives a mask, as `signed_greater` does.
    fn equals(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn signed_greater(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// In each part, alternates the first 8 bytes of `a` and of `b`.
    fn zip_low(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    /// Likewise the last 8 bytes.
    fn zip_high(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
}

/// A bit for each of the first `count` lanes, of which there is at least one.
#[inline(always)]
pub fn first_lanes<I: InstructionSet>(count: usize) -> u64 {
    u64::MAX >> (64 - I::LANES.min(count))
}
