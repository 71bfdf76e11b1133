//! x86-64 with AVX2: 32 lanes.

use std::arch::x86_64::{self as x86, __m256i};

use crate::solver::fast::instruction_set::InstructionSet;

/// Proof that the CPU has AVX2, BMI1 and POPCNT: only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

macro_rules! one_instruction_each {
    ($($method:ident = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, a: __m256i, b: __m256i) -> __m256i {
            // SAFETY: `self` proves AVX2, and the intrinsic touches no memory.
            unsafe { x86::$intrinsic(a, b) }
        }
    )*};
}

impl InstructionSet for Avx2 {
    type Vector = __m256i;
    /// 0xff for yes and 0 for no.
    type Mask = __m256i;

    const NAME: &'static str = "AVX2";
    const LANES: usize = 32;

    fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }

    #[inline(always)]
    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        unsafe fn with_features<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves the features.
        unsafe { with_features(stage) }
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { x86::_mm256_set1_epi8(byte as i8) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m256i {
        // SAFETY: `self` proves AVX2; this reads the slice's 32 bytes, unaligned.
        unsafe { x86::_mm256_loadu_si256(bytes[..32].as_ptr().cast()) }
    }

    #[inline(always)]
    fn load_parts<'a>(self, part: impl Fn(usize) -> &'a [u8; 16]) -> __m256i {
        // SAFETY: `self` proves AVX2; this reads each array's 16 bytes, unaligned.
        unsafe { x86::_mm256_loadu2_m128i(part(1).as_ptr().cast(), part(0).as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i, bytes: &mut [u8]) {
        // SAFETY: `self` proves AVX2; this writes the slice's 32 bytes, unaligned.
        unsafe { x86::_mm256_storeu_si256(bytes[..32].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn bits(self, mask: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        u64::from(unsafe { x86::_mm256_movemask_epi8(mask) } as u32)
    }

    #[inline(always)]
    fn select(self, mask: __m256i, yes: __m256i, no: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { x86::_mm256_blendv_epi8(no, yes, mask) }
    }

    /// AVX2 cannot shift single bytes. It shifts pairs, so bits spill from one lane to the next.
    #[inline(always)]
    fn shift_right_unmasked<const BITS: i32>(self, vector: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { x86::_mm256_srli_epi16::<BITS>(vector) }
    }

    #[inline(always)]
    fn opposite(self, mask: __m256i) -> __m256i {
        self.xor(mask, self.splat(0xff))
    }

    /// AVX2 has no instruction for this, so each half of a byte is looked up.
    #[inline(always)]
    fn count_ones(self, vector: __m256i) -> __m256i {
        const IN_HALF: [u8; 16] = table!(|half| half.count_ones() as u8);
        let table = self.load_parts(|_| &IN_HALF);
        let low = self.and(vector, self.splat(0x0f));
        let high = self.and(self.shift_right_unmasked::<4>(vector), self.splat(0x0f));
        self.add(self.look_up(table, low), self.look_up(table, high))
    }

    one_instruction_each! {
        both = _mm256_and_si256;
        either = _mm256_or_si256;
        keep = _mm256_and_si256;
        look_up = _mm256_shuffle_epi8;
        add = _mm256_add_epi8;
        sub = _mm256_sub_epi8;
        saturating_add = _mm256_adds_epu8;
        saturating_sub = _mm256_subs_epu8;
        and = _mm256_and_si256;
        or = _mm256_or_si256;
        xor = _mm256_xor_si256;
        signed_min = _mm256_min_epi8;
        equals = _mm256_cmpeq_epi8;
        signed_greater = _mm256_cmpgt_epi8;
        zip_low = _mm256_unpacklo_epi8;
        zip_high = _mm256_unpackhi_epi8;
    }
}
