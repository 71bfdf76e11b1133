//! Runs another program in bounded time and memory, and leaves nothing of it behind.

mod group;
mod program;
mod scratch;
#[cfg(unix)]
mod watchdog;

pub use self::program::{Ending, Execution, Limits, Program};
pub use self::scratch::Scratch;
