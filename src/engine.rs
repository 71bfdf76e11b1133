//! Chooses the path that answers lines.

use crate::stream::sheet::Sheet;
use crate::stream::{lines, Portable, Solver};

#[derive(Clone, Copy)]
pub enum Engine {
    /// The vector path where the CPU has it, else the portable one.
    Fastest,
    Portable,
}

impl Engine {
    pub fn solver(self) -> Box<dyn Solver> {
        match self {
            Engine::Fastest => Box::new(OnDemand(None)),
            Engine::Portable => Box::new(Portable),
        }
    }
}

/// Sets up the vector path only once several lines come together. For a lone
/// line, that would take far longer than the answer.
struct OnDemand(Option<Box<dyn Solver>>);

impl Solver for OnDemand {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        if self.0.is_none() && lines::split_first(text).1.is_empty() {
            return Portable.advance(text, sheet);
        }
        self.0.get_or_insert_with(fastest).advance(text, sheet)
    }
}

fn fastest() -> Box<dyn Solver> {
    #[cfg(target_arch = "x86_64")]
    if let Some(batch) = crate::fast::Batch::detect() {
        return Box::new(batch);
    }
    Box::new(Portable)
}
