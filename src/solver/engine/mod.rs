//! Chooses the path that answers lines, and the number of threads.

mod adaptive;
mod line_cache;
mod ordered_output;
pub mod parallel;
mod portable;
pub mod segments;

use crate::solver::engine::adaptive::AdaptiveSolver;
use crate::solver::fast;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::{lines, GrammarSolver, Solver};

#[cfg(test)]
pub use crate::solver::engine::adaptive::PORTABLE;

#[derive(Clone, Copy, Default)]
pub enum Engine {
    /// The vector path where the CPU has it, else the portable one.
    #[default]
    Fastest,
    Portable,
}

impl Engine {
    pub fn solver(self) -> Box<dyn Solver> {
        Box::new(OnDemand::new(self))
    }

    fn set_up(self) -> AdaptiveSolver {
        AdaptiveSolver::new(match self {
            Engine::Fastest => fast::solvers().next(),
            Engine::Portable => None,
        })
    }
}

/// Sets up the engine only once several lines come together. For a lone line,
/// that would take far longer than the answer.
pub struct OnDemand {
    engine: Engine,
    solver: Option<AdaptiveSolver>,
}

impl OnDemand {
    pub fn new(engine: Engine) -> OnDemand {
        OnDemand { engine, solver: None }
    }

    #[cfg(test)]
    pub fn latest_path(&self) -> Option<&'static str> {
        self.solver.as_ref().map(|solver| solver.latest_path)
    }
}

impl Solver for OnDemand {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        if self.solver.is_none() && lines::split_first(text).1.is_empty() {
            return GrammarSolver.advance(text, answers);
        }
        self.solver.get_or_insert_with(|| self.engine.set_up()).advance(text, answers)
    }
}
