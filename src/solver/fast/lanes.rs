//! A vector with operators, so that the stages read as arithmetic on one byte.
//! `InstructionSet` says what each method does.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::mask::Mask;

#[derive(Clone, Copy)]
pub struct Lanes<I: InstructionSet> {
    cpu: I,
    vector: I::Vector,
}

/// ASCII bytes that differ in their low four bits, so that one look-up finds any of them.
pub struct ByteSet([u8; 16]);

impl ByteSet {
    pub const fn of(bytes: &[u8]) -> ByteSet {
        const NONE: u8 = 0xff;
        let (mut table, mut nth) = ([NONE; 16], 0);
        while nth < bytes.len() {
            let entry = bytes[nth] as usize % 16;
            assert!(bytes[nth].is_ascii() && table[entry] == NONE);
            table[entry] = bytes[nth];
            nth += 1;
        }
        ByteSet(table)
    }
}

/// The right-hand side of an operation: a byte for each lane, or one for all.
pub trait Operand<I: InstructionSet>: Copy {
    fn vector(self, cpu: I) -> I::Vector;
}

impl<I: InstructionSet> Operand<I> for Lanes<I> {
    #[inline(always)]
    fn vector(self, _: I) -> I::Vector {
        self.vector
    }
}

impl<I: InstructionSet> Operand<I> for u8 {
    #[inline(always)]
    fn vector(self, cpu: I) -> I::Vector {
        cpu.splat(self)
    }
}

macro_rules! operators {
    ($($operator:ident::$method:ident = $instruction:ident;)*) => {$(
        impl<I: InstructionSet, T: Operand<I>> $operator<T> for Lanes<I> {
            type Output = Lanes<I>;

            #[inline(always)]
            fn $method(self, other: T) -> Lanes<I> {
                self.with(self.cpu.$instruction(self.vector, other.vector(self.cpu)))
            }
        }
    )*};
}

macro_rules! methods {
    ($result:ident: $($method:ident)*) => {$(
        #[inline(always)]
        pub fn $method(self, other: impl Operand<I>) -> $result<I> {
            $result::new(self.cpu, self.cpu.$method(self.vector, other.vector(self.cpu)))
        }
    )*};
}

operators! {
    Add::add = add;
    Sub::sub = sub;
    BitAnd::bitand = and;
    BitOr::bitor = or;
    BitXor::bitxor = xor;
}

impl<I: InstructionSet> Not for Lanes<I> {
    type Output = Lanes<I>;

    #[inline(always)]
    fn not(self) -> Lanes<I> {
        self ^ 0xff
    }
}

impl<I: InstructionSet> Lanes<I> {
    methods!(Lanes: signed_min saturating_add saturating_sub zip_low zip_high);
    methods!(Mask: equals signed_greater);

    #[inline(always)]
    pub fn new(cpu: I, vector: I::Vector) -> Lanes<I> {
        Lanes { cpu, vector }
    }

    #[inline(always)]
    pub fn splat(cpu: I, byte: u8) -> Lanes<I> {
        Lanes { cpu, vector: cpu.splat(byte) }
    }

    #[inline(always)]
    pub fn load(cpu: I, bytes: &[u8]) -> Lanes<I> {
        Lanes { cpu, vector: cpu.load(bytes) }
    }

    #[inline(always)]
    pub fn load_parts<'a>(cpu: I, part: impl Fn(usize) -> &'a [u8; 16]) -> Lanes<I> {
        Lanes { cpu, vector: cpu.load_parts(part) }
    }

    #[inline(always)]
    pub fn cpu(self) -> I {
        self.cpu
    }

    #[inline(always)]
    pub fn store(self, bytes: &mut [u8]) {
        self.cpu.store(self.vector, bytes);
    }

    /// `table[lane % 16]`, or zero where the lane is 128 or more.
    #[inline(always)]
    pub fn look_up(self, table: &[u8; 16]) -> Lanes<I> {
        self.look_up_in(Lanes::load_parts(self.cpu, |_| table))
    }

    #[inline(always)]
    pub fn is_in(self, set: &ByteSet) -> Mask<I> {
        self.look_up(&set.0).equals(self)
    }

    /// As `look_up`, but each part has a table of its own.
    #[inline(always)]
    pub fn look_up_in(self, tables: Lanes<I>) -> Lanes<I> {
        self.with(self.cpu.look_up(tables.vector, self.vector))
    }

    #[inline(always)]
    pub fn shift_right_unmasked<const BITS: i32>(self) -> Lanes<I> {
        self.with(self.cpu.shift_right_unmasked::<BITS>(self.vector))
    }

    #[inline(always)]
    pub fn count_ones(self) -> Lanes<I> {
        self.with(self.cpu.count_ones(self.vector))
    }

    #[inline(always)]
    pub fn translate(self, table: &[u8; 128]) -> Lanes<I> {
        self.with(self.cpu.translate(table, self.vector))
    }

    #[inline(always)]
    pub fn compress(self, bits: u64) -> Lanes<I> {
        self.with(self.cpu.compress(bits, self.vector))
    }

    #[inline(always)]
    fn with(self, vector: I::Vector) -> Lanes<I> {
        Lanes { cpu: self.cpu, vector }
    }
}
