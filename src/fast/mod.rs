//! Ordinary lines in batches, side by side in vector registers.
//!
//! ```text
//!                   +-> short -> squares -----------------+
//! scan -> a chunk --+                                     +-> codes -> write
//!                   +-> long_lines -> boards -> attacks --+
//! ```
//!
//! A *lane* is one byte of a vector, and each lane works on a line of its own. *Junk* is a
//! value that means nothing, and that no result depends on.
//!
//! These stages do not decide what a line means. They answer the commonest forms and
//! *decline* the rest, which go to the grammar.
//!
//! The stages are written once, for the trait in `instruction_set`. A *back end* implements
//! it for one kind of CPU, and all `unsafe` is there. `solver` is the place to start reading.

// With no back end for this CPU, nothing calls the stages.
#![cfg_attr(not(any(target_arch = "x86_64", target_arch = "aarch64")), allow(dead_code))]

/// Runs a block as a function that is compiled for the instruction set. Only code that is
/// inlined into it gets those instructions, so whatever handles `Lanes` is `#[inline(always)]`.
macro_rules! stage {
    ($cpu:expr, $body:block) => {
        $cpu.run(
            #[inline(always)]
            || $body,
        )
    };
}

/// An array computed at compile time from each index.
macro_rules! table {
    ([$blank:expr; $length:expr], |$index:ident| $entry:expr) => {{
        let mut table = [$blank; $length];
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
    (|$index:ident| $entry:expr) => {
        table!([0; 16], |$index| $entry)
    };
}

mod attacks;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
// `build.rs` sets `avx512` only for a compiler that is new enough.
#[cfg(avx512)]
#[allow(unsafe_code)]
#[clippy::msrv = "1.89"]
mod avx512;
mod board_solver;
mod boards;
mod chunk;
mod codes;
mod instruction_set;
mod lanes;
mod letters;
mod long_lines;
mod mask;
#[cfg(target_arch = "aarch64")]
#[allow(unsafe_code)]
mod neon;
mod plain_text;
mod scan;
mod set_bits;
mod short;
mod solver;
mod squares;
mod symbols;
mod transpose;
mod write;

pub use self::solver::{ChunkCounts, VectorSolver};
#[cfg(test)]
pub use self::{chunk::CHUNK, instruction_set::InstructionSet, solver::detect};

/// Gives a solver for one instruction set, if this CPU has it.
type BackEnd = fn() -> Option<Box<dyn VectorSolver>>;

/// The fastest comes first.
const BACK_ENDS: &[BackEnd] = &[
    #[cfg(avx512)]
    solver::detect::<avx512::Avx512>,
    #[cfg(target_arch = "x86_64")]
    solver::detect::<avx2::Avx2>,
    #[cfg(target_arch = "aarch64")]
    solver::detect::<neon::Neon>,
];

/// A solver for each back end that this CPU can run, the fastest first.
pub fn solvers() -> impl Iterator<Item = Box<dyn VectorSolver>> {
    BACK_ENDS.iter().filter_map(|detect| detect())
}

/// An array of zeros. The system provides its memory only as it is used, so a large one is cheap.
fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let array = vec![T::default(); N].into_boxed_slice().try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N items"))
}
