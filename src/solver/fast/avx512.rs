//! x86-64 with AVX-512, as on Ice Lake, Zen 4 and later: 64 lanes.

use std::arch::x86_64::{self as x86, __m512i, __mmask64};

use crate::solver::fast::instruction_set::InstructionSet;

/// Proof that the CPU has the features that `run` names: only `detect` makes one.
#[derive(Clone, Copy)]
pub struct Avx512(());

macro_rules! one_instruction_each {
    ($($method:ident -> $result:ty = $intrinsic:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, a: __m512i, b: __m512i) -> $result {
            // SAFETY: `self` proves AVX-512, and the intrinsic touches no memory.
            unsafe { x86::$intrinsic(a, b) }
        }
    )*};
}

impl InstructionSet for Avx512 {
    type Vector = __m512i;
    type Mask = __mmask64;

    const NAME: &'static str = "AVX-512";
    const LANES: usize = 64;
    const CAN_PERMUTE: bool = true;

    fn detect() -> Option<Avx512> {
        let present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx512(()))
    }

    /// GFNI is left out. The compiler would use it unasked, and Bochs, which tests this
    /// file on other CPUs, computes it wrongly.
    #[inline(always)]
    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        #[inline(never)]
        #[target_feature(enable = "avx512bw,avx512vbmi,avx512vbmi2,avx512bitalg,bmi1,popcnt")]
        unsafe fn with_features<R>(stage: impl FnOnce() -> R) -> R {
            stage()
        }
        // SAFETY: `self` proves the features.
        unsafe { with_features(stage) }
    }

    #[inline(always)]
    fn splat(self, byte: u8) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { x86::_mm512_set1_epi8(byte as i8) }
    }

    #[inline(always)]
    fn load(self, bytes: &[u8]) -> __m512i {
        // SAFETY: `self` proves AVX-512; this reads the slice's 64 bytes, unaligned.
        unsafe { x86::_mm512_loadu_si512(bytes[..64].as_ptr().cast()) }
    }

    #[inline(always)]
    fn load_parts<'a>(self, part: impl Fn(usize) -> &'a [u8; 16]) -> __m512i {
        // SAFETY: `self` proves AVX-512; this reads each array's 16 bytes, unaligned.
        unsafe {
            let low = x86::_mm256_loadu2_m128i(part(1).as_ptr().cast(), part(0).as_ptr().cast());
            let high = x86::_mm256_loadu2_m128i(part(3).as_ptr().cast(), part(2).as_ptr().cast());
            x86::_mm512_inserti64x4::<1>(x86::_mm512_castsi256_si512(low), high)
        }
    }

    #[inline(always)]
    fn store(self, vector: __m512i, bytes: &mut [u8]) {
        // SAFETY: `self` proves AVX-512; this writes the slice's 64 bytes, unaligned.
        unsafe { x86::_mm512_storeu_si512(bytes[..64].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn bits(self, mask: __mmask64) -> u64 {
        mask
    }

    #[inline(always)]
    fn both(self, a: __mmask64, b: __mmask64) -> __mmask64 {
        a & b
    }

    #[inline(always)]
    fn either(self, a: __mmask64, b: __mmask64) -> __mmask64 {
        a | b
    }

    #[inline(always)]
    fn opposite(self, mask: __mmask64) -> __mmask64 {
        !mask
    }

    #[inline(always)]
    fn select(self, mask: __mmask64, yes: __m512i, no: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { x86::_mm512_mask_blend_epi8(mask, no, yes) }
    }

    #[inline(always)]
    fn keep(self, mask: __mmask64, vector: __m512i) -> __m512i {
        self.select(mask, vector, self.splat(0))
    }

    #[inline(always)]
    fn shift_right_unmasked<const BITS: i32>(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512.
        unsafe { x86::_mm512_srl_epi16(vector, x86::_mm_cvtsi32_si128(BITS)) }
    }

    #[inline(always)]
    fn count_ones(self, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 with BITALG.
        unsafe { x86::_mm512_popcnt_epi8(vector) }
    }

    #[inline(always)]
    fn translate(self, table: &[u8; 128], index: __m512i) -> __m512i {
        let (low, high) = (self.load(table), self.load(&table[64..]));
        // SAFETY: `self` proves AVX-512 with VBMI.
        unsafe {
            x86::_mm512_permutex2var_epi8(low, x86::_mm512_min_epu8(index, self.splat(127)), high)
        }
    }

    #[inline(always)]
    fn compress(self, bits: u64, vector: __m512i) -> __m512i {
        // SAFETY: `self` proves AVX-512 with VBMI2.
        unsafe { x86::_mm512_mask_compress_epi8(vector, bits, vector) }
    }

    #[inline(always)]
    fn narrow(self, numbers: &[u16]) -> __m512i {
        const LOW_BYTES: [u8; 64] = table!([0; 64], |lane| 2 * lane as u8);
        // SAFETY: `self` proves AVX-512 with VBMI; this reads each slice's 64 bytes, unaligned.
        unsafe {
            let low = x86::_mm512_loadu_si512(numbers[..32].as_ptr().cast());
            let high = x86::_mm512_loadu_si512(numbers[32..64].as_ptr().cast());
            x86::_mm512_permutex2var_epi8(low, self.load(&LOW_BYTES), high)
        }
    }

    #[inline(always)]
    fn list_bits(self, bits: u64, base: u16) -> [u16; 64] {
        const EVERY_PLACE: [u8; 64] = table!([0; 64], |place| place as u8);
        let places = self.compress(bits, self.load(&EVERY_PLACE));
        // SAFETY: `self` proves AVX-512, and any 128 bytes are a `[u16; 64]`.
        unsafe {
            let low = x86::_mm512_cvtepu8_epi16(x86::_mm512_castsi512_si256(places));
            let high = x86::_mm512_cvtepu8_epi16(x86::_mm512_extracti64x4_epi64::<1>(places));
            let base = x86::_mm512_set1_epi16(base as i16);
            std::mem::transmute([
                x86::_mm512_add_epi16(low, base),
                x86::_mm512_add_epi16(high, base),
            ])
        }
    }

    one_instruction_each! {
        look_up -> __m512i = _mm512_shuffle_epi8;
        add -> __m512i = _mm512_add_epi8;
        sub -> __m512i = _mm512_sub_epi8;
        saturating_add -> __m512i = _mm512_adds_epu8;
        saturating_sub -> __m512i = _mm512_subs_epu8;
        and -> __m512i = _mm512_and_si512;
        or -> __m512i = _mm512_or_si512;
        xor -> __m512i = _mm512_xor_si512;
        signed_min -> __m512i = _mm512_min_epi8;
        equals -> __mmask64 = _mm512_cmpeq_epi8_mask;
        signed_greater -> __mmask64 = _mm512_cmpgt_epi8_mask;
        zip_low -> __m512i = _mm512_unpacklo_epi8;
        zip_high -> __m512i = _mm512_unpackhi_epi8;
    }
}
