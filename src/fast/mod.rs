//! Ordinary lines in batches, 32 side by side in AVX2 registers.
//!
//! ```text
//!                   +-> short ----------------------------+
//! scan -> a chunk --+                                     +-> keys -> answers
//!                   +-> long_lines -> boards -> attacks --+
//! ```
//!
//! This is no second grammar. It answers the commonest forms and declines the
//! rest, which go to the grammar just as every line does on the portable path.
//!
//! All `unsafe` is in `lanes`, and `solver` is the place to start reading.

/// Runs a block as a function compiled for AVX2. That covers only what is
/// inlined into it, so whatever handles `Lanes` is `#[inline(always)]`.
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
mod boards;
mod chunk;
mod keys;
#[allow(unsafe_code)]
mod lanes;
mod letters;
mod long_lines;
mod scan;
mod short;
mod solver;

pub use self::solver::VectorSolver;

/// An array from the allocator, whose pages cost nothing until they are used.
fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let array = vec![T::default(); N].into_boxed_slice().try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N items"))
}
