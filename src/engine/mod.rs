//! Chooses the path that answers lines, and the number of threads.

mod ordered_output;
pub mod parallel;
pub mod segments;

use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::{lines, PortableSolver, Solver};

#[derive(Clone, Copy, Default)]
pub enum Engine {
    /// The vector path where the CPU has it, else the portable one.
    #[default]
    Fastest,
    Portable,
}

impl Engine {
    pub fn solver(self) -> Box<dyn Solver> {
        match self {
            Engine::Fastest => Box::new(OnDemand(None)),
            Engine::Portable => Box::new(PortableSolver),
        }
    }
}

/// Sets up the vector path only once several lines come together. For a lone
/// line, that would take far longer than the answer.
struct OnDemand(Option<Box<dyn Solver>>);

impl Solver for OnDemand {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        if self.0.is_none() && lines::split_first(text).1.is_empty() {
            return PortableSolver.advance(text, answers);
        }
        self.0.get_or_insert_with(fastest).advance(text, answers)
    }
}

fn fastest() -> Box<dyn Solver> {
    #[cfg(target_arch = "x86_64")]
    if let Some(solver) = crate::fast::VectorSolver::detect() {
        return Box::new(solver);
    }
    Box::new(PortableSolver)
}
