//! 64-bit Arm with NEON: 16 lanes.

use std::arch::aarch64::{self as arm, int8x16_t, uint8x16_t};

use crate::solver::fast::instruction_set::InstructionSet;

/// Proof that the CPU has NEON: only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Neon(());

macro_rules! one_instruction_each {
    ($($method:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            // SAFETY: `self` proves NEON, and the intrinsic touches no memory.
            unsafe { arm::$intrinsic(a, b) }
        }
    )*};
}

impl Neon {
    #[inline(always)]
    fn signed(self, vector: uint8x16_t) -> int8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vreinterpretq_s8_u8(vector) }
    }
}

impl InstructionSet for Neon {
    type Vector = uint8x16_t;
    /// 0xff for yes and 0 for no.
    type Mask = uint8x16_t;

    const NAME: &'static str = "NEON";
    const LANES: usize = 16;

    /// Every 64-bit Arm CPU that runs an operating system has NEON, so nothing is asked.
    fn detect() -> Option<Neon> {
        cfg!(all(target_feature = "neon", target_endian = "little")).then_some(Neon(()))
    }

    #[inline(never)]
    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        stage()
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vdupq_n_u8(byte) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> uint8x16_t {
        // SAFETY: `self` proves NEON; this reads the slice's 16 bytes.
        unsafe { arm::vld1q_u8(bytes[..16].as_ptr()) }
    }

    #[inline(always)]
    fn load_parts<'a>(self, part: impl Fn(usize) -> &'a [u8; 16]) -> uint8x16_t {
        self.load(part(0))
    }

    #[inline(always)]
    fn store(self, vector: uint8x16_t, bytes: &mut [u8]) {
        // SAFETY: `self` proves NEON; this writes the slice's 16 bytes.
        unsafe { arm::vst1q_u8(bytes[..16].as_mut_ptr(), vector) }
    }

    /// NEON has no instruction for this. Each lane keeps its own bit, and each half is summed.
    #[inline(always)]
    fn bits(self, mask: uint8x16_t) -> u64 {
        const OWN_BITS: [u8; 16] = table!(|lane| 1 << (lane % 8));
        let bits = self.and(mask, self.load(&OWN_BITS));
        // SAFETY: `self` proves NEON.
        let halves = unsafe {
            [arm::vaddv_u8(arm::vget_low_u8(bits)), arm::vaddv_u8(arm::vget_high_u8(bits))]
        };
        u16::from_le_bytes(halves).into()
    }

    #[inline(always)]
    fn select(self, mask: uint8x16_t, yes: uint8x16_t, no: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vbslq_u8(mask, yes, no) }
    }

    /// The instruction gives zero for any index from 16 up, so the bits worth 16, 32 and 64
    /// are cleared first.
    #[inline(always)]
    fn look_up(self, table: uint8x16_t, index: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vqtbl1q_u8(table, self.and(index, self.splat(0x8f))) }
    }

    #[inline(always)]
    fn shift_right_unmasked<const BITS: i32>(self, vector: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vshrq_n_u8::<BITS>(vector) }
    }

    #[inline(always)]
    fn signed_min(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vreinterpretq_u8_s8(arm::vminq_s8(self.signed(a), self.signed(b))) }
    }

    #[inline(always)]
    fn signed_greater(self, a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vcgtq_s8(self.signed(a), self.signed(b)) }
    }

    #[inline(always)]
    fn opposite(self, mask: uint8x16_t) -> uint8x16_t {
        self.xor(mask, self.splat(0xff))
    }

    #[inline(always)]
    fn count_ones(self, vector: uint8x16_t) -> uint8x16_t {
        // SAFETY: `self` proves NEON.
        unsafe { arm::vcntq_u8(vector) }
    }

    one_instruction_each! {
        both = vandq_u8;
        either = vorrq_u8;
        keep = vandq_u8;
        add = vaddq_u8;
        sub = vsubq_u8;
        saturating_add = vqaddq_u8;
        saturating_sub = vqsubq_u8;
        and = vandq_u8;
        or = vorrq_u8;
        xor = veorq_u8;
        equals = vceqq_u8;
        zip_low = vzip1q_u8;
        zip_high = vzip2q_u8;
    }
}
