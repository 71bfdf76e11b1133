//! Turns bytes into lines, lines into queries, and queries into answers. It imports nothing from
//! the rest of the crate.

pub mod chess;
pub mod engine;
pub mod fast;
pub mod printer;
pub mod query;
pub mod stream;
