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
//! The stages use only the trait in `instruction_set`. A *back end* implements it for one kind
//! of CPU, and all `unsafe` is there. Five stages have a second, shorter way for a CPU that
//! `CAN_PERMUTE`: `scan`, `first_columns`, `long_lines`, `symbols` and `plain_text`.
//!
//! `solver` is the place to start reading. `line_ends` stands apart, and serves `check`.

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
mod first_columns;
mod instruction_set;
mod lanes;
mod letters;
mod line_ends;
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

#[cfg(test)]
pub use self::chunk::CHUNK;
pub use self::instruction_set::InstructionSet;
pub use self::line_ends::LineEnds;
pub use self::solver::{ChunkCounts, VectorSolver};

/// What one instruction set can do. Each function gives `None` on a CPU that lacks it.
pub struct BackEnd {
    pub solver: fn() -> Option<Box<dyn VectorSolver>>,
    pub unify_line_ends: fn(&mut LineEnds, &mut [u8]) -> Option<usize>,
}

impl BackEnd {
    pub fn of<I: InstructionSet>() -> BackEnd {
        BackEnd {
            solver: solver::detect::<I>,
            unify_line_ends: |seen, text| Some(seen.unify_by_vectors(I::detect()?, text)),
        }
    }
}

/// The fastest comes first.
pub const BACK_ENDS: &[fn() -> BackEnd] = &[
    #[cfg(avx512)]
    BackEnd::of::<avx512::Avx512>,
    #[cfg(target_arch = "x86_64")]
    BackEnd::of::<avx2::Avx2>,
    #[cfg(target_arch = "aarch64")]
    BackEnd::of::<neon::Neon>,
];

/// A solver for each back end that this CPU can run, the fastest first.
pub fn solvers() -> impl Iterator<Item = Box<dyn VectorSolver>> {
    BACK_ENDS.iter().filter_map(|back_end| (back_end().solver)())
}

/// Rewrites each line end in the next piece of a text as one LF. Returns the piece's new length.
pub fn unify_line_ends(seen: &mut LineEnds, text: &mut [u8]) -> usize {
    let by_vectors = BACK_ENDS.iter().find_map(|back_end| (back_end().unify_line_ends)(seen, text));
    by_vectors.unwrap_or_else(|| seen.unify_one_by_one(text))
}

/// An array of zeros. The system provides its memory only as it is used, so a large one is cheap.
fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let array = vec![T::default(); N].into_boxed_slice().try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N items"))
}
