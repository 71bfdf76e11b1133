//! A yes or a no for each lane, with the operators of a `bool`.

use std::ops::{BitAnd, BitOr, Not};

use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::{Lanes, Operand};

#[derive(Clone, Copy)]
pub struct Mask<I: InstructionSet> {
    cpu: I,
    mask: I::Mask,
}

impl<I: InstructionSet> Mask<I> {
    #[inline(always)]
    pub fn new(cpu: I, mask: I::Mask) -> Mask<I> {
        Mask { cpu, mask }
    }

    /// Bit n is set if lane n says yes.
    #[inline(always)]
    pub fn bits(self) -> u64 {
        self.cpu.bits(self.mask)
    }

    /// `yes` in the lanes that say yes, and `no` in the others.
    #[inline(always)]
    pub fn select(self, yes: impl Operand<I>, no: impl Operand<I>) -> Lanes<I> {
        let cpu = self.cpu;
        Lanes::new(cpu, cpu.select(self.mask, yes.vector(cpu), no.vector(cpu)))
    }

    /// `yes` in the lanes that say yes, and zero in the others.
    #[inline(always)]
    pub fn keep(self, yes: impl Operand<I>) -> Lanes<I> {
        Lanes::new(self.cpu, self.cpu.keep(self.mask, yes.vector(self.cpu)))
    }
}

impl<I: InstructionSet> BitAnd for Mask<I> {
    type Output = Mask<I>;

    #[inline(always)]
    fn bitand(self, other: Mask<I>) -> Mask<I> {
        Mask::new(self.cpu, self.cpu.both(self.mask, other.mask))
    }
}

impl<I: InstructionSet> BitOr for Mask<I> {
    type Output = Mask<I>;

    #[inline(always)]
    fn bitor(self, other: Mask<I>) -> Mask<I> {
        Mask::new(self.cpu, self.cpu.either(self.mask, other.mask))
    }
}

impl<I: InstructionSet> Not for Mask<I> {
    type Output = Mask<I>;

    #[inline(always)]
    fn not(self) -> Mask<I> {
        Mask::new(self.cpu, self.cpu.opposite(self.mask))
    }
}
