//! A back end of 64 lanes in ordinary Rust, so that every machine checks the stages at the
//! width of AVX-512. Wherever the contract allows junk, it gives junk.

use std::array::from_fn;

use crate::solver::fast::InstructionSet;

#[derive(Clone, Copy)]
pub struct PlainLanes;

type Bytes = [u8; 64];

const JUNK: u8 = 0xa5;

fn says_yes(mask: u64, lane: usize) -> bool {
    mask >> lane & 1 == 1
}

fn compare(a: Bytes, b: Bytes, holds: impl Fn(u8, u8) -> bool) -> u64 {
    (0..64).map(|lane| u64::from(holds(a[lane], b[lane])) << lane).sum()
}

/// Alternates 8 bytes of `a` and of `b`, from byte `first` of each part on.
fn zip(a: Bytes, b: Bytes, first: usize) -> Bytes {
    from_fn(|lane| [&a, &b][lane % 2][lane / 16 * 16 + first + lane % 16 / 2])
}

macro_rules! lane_by_lane {
    ($($method:ident = |$a:ident, $b:ident| $result:expr;)*) => {$(
        fn $method(self, a: Bytes, b: Bytes) -> Bytes {
            from_fn(|lane| {
                let ($a, $b) = (a[lane], b[lane]);
                $result
            })
        }
    )*};
}

impl InstructionSet for PlainLanes {
    type Vector = Bytes;
    type Mask = u64;

    const NAME: &'static str = "plain lanes";
    const LANES: usize = 64;
    const CAN_PERMUTE: bool = true;

    fn detect() -> Option<PlainLanes> {
        Some(PlainLanes)
    }

    fn run<R>(self, stage: impl FnOnce() -> R) -> R {
        stage()
    }

    fn splat(self, byte: u8) -> Bytes {
        [byte; 64]
    }

    fn load(self, bytes: &[u8]) -> Bytes {
        bytes[..64].try_into().unwrap()
    }

    fn load_parts<'a>(self, part: impl Fn(usize) -> &'a [u8; 16]) -> Bytes {
        let mut vector = [0; 64];
        for (nth, bytes) in vector.chunks_exact_mut(16).enumerate() {
            bytes.copy_from_slice(part(nth));
        }
        vector
    }

    fn store(self, vector: Bytes, bytes: &mut [u8]) {
        bytes[..64].copy_from_slice(&vector);
    }

    fn bits(self, mask: u64) -> u64 {
        mask
    }

    fn both(self, a: u64, b: u64) -> u64 {
        a & b
    }

    fn either(self, a: u64, b: u64) -> u64 {
        a | b
    }

    fn opposite(self, mask: u64) -> u64 {
        !mask
    }

    fn select(self, mask: u64, yes: Bytes, no: Bytes) -> Bytes {
        from_fn(|lane| if says_yes(mask, lane) { yes[lane] } else { no[lane] })
    }

    fn keep(self, mask: u64, vector: Bytes) -> Bytes {
        self.select(mask, vector, [0; 64])
    }

    fn count_ones(self, vector: Bytes) -> Bytes {
        vector.map(|byte| byte.count_ones() as u8)
    }

    fn look_up(self, table: Bytes, index: Bytes) -> Bytes {
        from_fn(|lane| match index[lane] {
            128.. => 0,
            index => table[lane / 16 * 16 + usize::from(index % 16)],
        })
    }

    fn shift_right_unmasked<const BITS: i32>(self, vector: Bytes) -> Bytes {
        vector.map(|byte| (u16::from_be_bytes([JUNK, byte]) >> BITS) as u8)
    }

    fn equals(self, a: Bytes, b: Bytes) -> u64 {
        compare(a, b, |a, b| a == b)
    }

    fn signed_greater(self, a: Bytes, b: Bytes) -> u64 {
        compare(a, b, |a, b| a as i8 > b as i8)
    }

    fn zip_low(self, a: Bytes, b: Bytes) -> Bytes {
        zip(a, b, 0)
    }

    fn zip_high(self, a: Bytes, b: Bytes) -> Bytes {
        zip(a, b, 8)
    }

    fn translate(self, table: &[u8; 128], index: Bytes) -> Bytes {
        index.map(|index| table[usize::from(index.min(127))])
    }

    fn compress(self, bits: u64, vector: Bytes) -> Bytes {
        let mut lanes = (0..64).filter(|&lane| says_yes(bits, lane));
        from_fn(|_| lanes.next().map_or(JUNK, |lane| vector[lane]))
    }

    fn narrow(self, numbers: &[u16]) -> Bytes {
        from_fn(|lane| numbers[lane] as u8)
    }

    fn list_bits(self, bits: u64, base: u16) -> [u16; 64] {
        self.compress(bits, from_fn(|lane| lane as u8)).map(|place| base + u16::from(place))
    }

    lane_by_lane! {
        add = |a, b| a.wrapping_add(b);
        sub = |a, b| a.wrapping_sub(b);
        saturating_add = |a, b| a.saturating_add(b);
        saturating_sub = |a, b| a.saturating_sub(b);
        and = |a, b| a & b;
        or = |a, b| a | b;
        xor = |a, b| a ^ b;
        signed_min = |a, b| (a as i8).min(b as i8) as u8;
    }
}
