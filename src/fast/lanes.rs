//! A vector with operators, so that the stages read as arithmetic on one byte.
//! `InstructionSet` says what each method does.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

use crate::fast::instruction_set::InstructionSet;

#[derive(Clone, Copy)]
pub struct Lanes<I: InstructionSet> {
    cpu: I,
    vector: I::Vector,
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
    ($($method:ident)*) => {$(
        #[inline(always)]
        pub fn $method(self, other: impl Operand<I>) -> Lanes<I> {
            self.with(self.cpu.$method(self.vector, other.vector(self.cpu)))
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
    methods!(equals signed_greater signed_min saturating_add saturating_sub zip_low zip_high);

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

    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.cpu.bits(self.vector)
    }

    /// `yes` where this mask is set, else `no`.
    #[inline(always)]
    pub fn select(self, yes: impl Operand<I>, no: impl Operand<I>) -> Lanes<I> {
        self.with(self.cpu.select(self.vector, yes.vector(self.cpu), no.vector(self.cpu)))
    }

    /// `table[lane % 16]`, or zero where the lane is 128 or more.
    #[inline(always)]
    pub fn look_up(self, table: &[u8; 16]) -> Lanes<I> {
        self.with(self.cpu.look_up(self.cpu.load_parts(|_| table), self.vector))
    }

    #[inline(always)]
    pub fn shift_right_unmasked<const BITS: i32>(self) -> Lanes<I> {
        self.with(self.cpu.shift_right_unmasked::<BITS>(self.vector))
    }

    #[inline(always)]
    pub fn count_ones(self) -> Lanes<I> {
        const IN_NIBBLE: [u8; 16] = table!(|nibble| nibble.count_ones() as u8);
        let (low, high) = (self & 0x0f, self.shift_right_unmasked::<4>() & 0x0f);
        low.look_up(&IN_NIBBLE) + high.look_up(&IN_NIBBLE)
    }

    #[inline(always)]
    fn with(self, vector: I::Vector) -> Lanes<I> {
        Lanes { cpu: self.cpu, vector }
    }
}
