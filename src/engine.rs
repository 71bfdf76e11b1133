//! Chooses the path that answers lines.

use crate::stream::{Portable, Solver};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// The vector path where the CPU has it, else the portable one.
    Fastest,
    Portable,
}

impl Engine {
    pub fn solver(self) -> Box<dyn Solver> {
        #[cfg(target_arch = "x86_64")]
        if self == Engine::Fastest {
            if let Some(batch) = crate::fast::Batch::detect() {
                return Box::new(batch);
            }
        }
        Box::new(Portable)
    }
}
