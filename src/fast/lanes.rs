//! AVX2 as safe arithmetic on 32 separate bytes.

use std::arch::x86_64::{self as x86, __m256i};
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

pub const LANES: usize = 32;

/// Proof that the CPU has AVX2, BMI1 and POPCNT: only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// 32 bytes. It takes an `Avx2` to make one, so each is the same proof.
///
/// A *mask* is a `Lanes` with 0xff for yes and 0 for no.
#[derive(Clone, Copy)]
pub struct Lanes(__m256i);

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    /// Runs `stage` as a function of its own, compiled for these features.
    #[inline(always)]
    pub fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn with_features<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves the features.
        unsafe { with_features(stage) }
    }

    /// The first 32 of `bytes`.
    #[inline(always)]
    pub fn load(self, bytes: &[u8]) -> Lanes {
        let bytes = bytes[..LANES].try_into().expect("32 bytes");
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        Lanes(unsafe { transmute::<[u8; LANES], __m256i>(bytes) })
    }

    #[inline(always)]
    pub fn load_halves(self, low: &[u8; 16], high: &[u8; 16]) -> Lanes {
        // SAFETY: `self` proves AVX2; this reads 16 bytes at each pointer, unaligned.
        Lanes(unsafe { x86::_mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) })
    }

    #[inline(always)]
    pub fn splat(self, byte: u8) -> Lanes {
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { x86::_mm256_set1_epi8(byte as i8) })
    }
}

/// The right-hand side of an operation: a byte for each lane, or one for all.
pub trait Operand: Copy {
    fn lanes(self, cpu: Avx2) -> Lanes;
}

impl Operand for Lanes {
    #[inline(always)]
    fn lanes(self, _: Avx2) -> Lanes {
        self
    }
}

impl Operand for u8 {
    #[inline(always)]
    fn lanes(self, cpu: Avx2) -> Lanes {
        cpu.splat(self)
    }
}

/// Defines methods that are one instruction each.
macro_rules! instructions {
    ($($(#[$doc:meta])* $method:ident = $intrinsic:ident;)*) => {$(
        $(#[$doc])*
        #[inline(always)]
        pub fn $method(self, other: impl Operand) -> Lanes {
            let other = other.lanes(self.cpu());
            // SAFETY: `self` proves AVX2, and the intrinsic touches no memory.
            Lanes(unsafe { x86::$intrinsic(self.0, other.0) })
        }
    )*};
}

/// Likewise for operators. Sums and differences wrap.
macro_rules! operators {
    ($($operator:ident::$method:ident = $intrinsic:ident;)*) => {$(
        impl<T: Operand> $operator<T> for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: T) -> Lanes {
                let other = other.lanes(self.cpu());
                // SAFETY: `self` proves AVX2, and the intrinsic touches no memory.
                Lanes(unsafe { x86::$intrinsic(self.0, other.0) })
            }
        }
    )*};
}

operators! {
    Add::add = _mm256_add_epi8;
    Sub::sub = _mm256_sub_epi8;
    BitAnd::bitand = _mm256_and_si256;
    BitOr::bitor = _mm256_or_si256;
    BitXor::bitxor = _mm256_xor_si256;
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        self ^ 0xff
    }
}

impl Lanes {
    instructions! {
        /// A mask.
        equals = _mm256_cmpeq_epi8;
        /// A mask.
        signed_greater = _mm256_cmpgt_epi8;
        signed_min = _mm256_min_epi8;
        saturating_add = _mm256_adds_epu8;
        saturating_sub = _mm256_subs_epu8;
        /// Alternates the first 8 bytes of `self` and `other`, in each half.
        zip_low = _mm256_unpacklo_epi8;
        /// Likewise the last 8 bytes.
        zip_high = _mm256_unpackhi_epi8;
    }

    #[inline(always)]
    pub fn cpu(self) -> Avx2 {
        Avx2(())
    }

    #[inline(always)]
    pub fn bytes(self) -> [u8; LANES] {
        // SAFETY: both types are 32 bytes, and any bits are valid in either.
        unsafe { transmute::<__m256i, [u8; LANES]>(self.0) }
    }

    /// Bit n is the top bit of lane n.
    #[inline(always)]
    pub fn top_bits(self) -> u32 {
        // SAFETY: `self` proves AVX2.
        unsafe { x86::_mm256_movemask_epi8(self.0) as u32 }
    }

    /// `table[lane % 16]`, or zero where the lane's top bit is set.
    #[inline(always)]
    pub fn look_up(self, table: &[u8; 16]) -> Lanes {
        let table = self.cpu().load_halves(table, table);
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { x86::_mm256_shuffle_epi8(table.0, self.0) })
    }

    /// `yes` where this mask is set, else `no`.
    #[inline(always)]
    pub fn select(self, yes: impl Operand, no: impl Operand) -> Lanes {
        let (yes, no) = (yes.lanes(self.cpu()), no.lanes(self.cpu()));
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { x86::_mm256_blendv_epi8(no.0, yes.0, self.0) })
    }

    /// Shifts right by `BITS`. AVX2 shifts pairs of lanes at the least, so the
    /// top `BITS` bits of each result are junk.
    #[inline(always)]
    pub fn shift_right_unmasked<const BITS: i32>(self) -> Lanes {
        // SAFETY: `self` proves AVX2.
        Lanes(unsafe { x86::_mm256_srli_epi16::<BITS>(self.0) })
    }

    #[inline(always)]
    pub fn count_ones(self) -> Lanes {
        const IN_NIBBLE: [u8; 16] = table!(|nibble| nibble.count_ones() as u8);
        let (low, high) = (self & 0x0f, self.shift_right_unmasked::<4>() & 0x0f);
        low.look_up(&IN_NIBBLE) + high.look_up(&IN_NIBBLE)
    }
}
