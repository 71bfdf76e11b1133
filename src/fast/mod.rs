//! Ordinary lines in batches, 32 side by side in AVX2 registers.
//!
//! ```text
//!          +-> short -------------+
//! chunk ---+                      +-> a key a line -> answers
//!          +-> boards -> attacks -+
//! ```
//!
//! This is no second grammar. It answers the commonest forms and declines the
//! rest, which go to the sheet just as every line does on the portable path.
//!
//! Every stage is `#[inline(always)]` and keeps vectors out of closures: only
//! code inlined into `Batch::run` is compiled for AVX2.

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
mod batch;
mod boards;
mod chunk;
mod keys;
mod lanes;
mod letters;
mod short;

pub use self::batch::Batch;

/// An array from the allocator, whose pages cost nothing until they are used.
fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let array = vec![T::default(); N].into_boxed_slice().try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N items"))
}
