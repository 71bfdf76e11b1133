//! Runs another program in bounded time and memory, and leaves nothing of it behind.

mod group;
mod program;

pub use self::program::{Ending, Execution, Limits, Program};
