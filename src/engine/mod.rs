//! Chooses the path that answers lines, and the number of threads.

mod adaptive;
mod line_cache;
mod ordered_output;
pub mod parallel;
mod portable;
pub mod segments;

use crate::engine::adaptive::AdaptiveSolver;
use crate::engine::portable::PortableSolver;
use crate::fast::BACK_ENDS;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::{lines, GrammarSolver, Solver};

#[derive(Clone, Copy, Default)]
pub enum Engine {
    /// The vector path where the CPU has it, else the portable one.
    #[default]
    Fastest,
    Portable,
}

impl Engine {
    pub fn solver(self) -> Box<dyn Solver> {
        Box::new(OnDemand { engine: self, solver: None })
    }

    fn set_up(self) -> Box<dyn Solver> {
        let vector = match self {
            Engine::Fastest => BACK_ENDS.iter().find_map(|back_end| (back_end.detect)()),
            Engine::Portable => None,
        };
        match vector {
            Some(vector) => Box::new(AdaptiveSolver::new(vector)),
            None => Box::new(PortableSolver::new()),
        }
    }
}

/// Sets up the engine only once several lines come together. For a lone line,
/// that would take far longer than the answer.
struct OnDemand {
    engine: Engine,
    solver: Option<Box<dyn Solver>>,
}

impl Solver for OnDemand {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        if self.solver.is_none() && lines::split_first(text).1.is_empty() {
            return GrammarSolver.advance(text, answers);
        }
        self.solver.get_or_insert_with(|| self.engine.set_up()).advance(text, answers)
    }
}
