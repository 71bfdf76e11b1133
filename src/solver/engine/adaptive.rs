//! Takes the vector path while it saves time, and the portable one while it does not.

use crate::solver::engine::portable::PortableSolver;
use crate::solver::fast::{ChunkCounts, VectorSolver};
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::Solver;

/// When the vector path declines too many lines, it is paused for this many bytes of input.
/// The pause doubles each time that the next try goes no better.
const SHORTEST_PAUSE: usize = 16 << 10;
const LONGEST_PAUSE: usize = 4 << 20;

pub const PORTABLE: &str = "portable";

pub struct AdaptiveSolver {
    vector: Option<Box<dyn VectorSolver>>,
    portable: PortableSolver,
    pause_left: usize,
    next_pause: usize,
    /// The back end that answered last, or `PORTABLE`. It lets tests see which path is taken.
    pub latest_path: &'static str,
}

impl AdaptiveSolver {
    pub fn new(vector: Option<Box<dyn VectorSolver>>) -> AdaptiveSolver {
        let portable = PortableSolver::new();
        AdaptiveSolver { vector, portable, pause_left: 0, next_pause: 0, latest_path: PORTABLE }
    }
}

impl Solver for AdaptiveSolver {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let (Some(vector), 0) = (&mut self.vector, self.pause_left) else {
            self.latest_path = PORTABLE;
            let rest = self.portable.advance(text, answers);
            self.pause_left = self.pause_left.saturating_sub(text.len() - rest.len());
            return rest;
        };
        self.latest_path = vector.name();
        let (rest, counts) = vector.advance(text, answers);
        if has_saved_time(counts) {
            self.next_pause = 0;
        } else {
            self.pause_left = self.next_pause;
            self.next_pause = (2 * self.next_pause).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        }
        rest
    }
}

/// The weights are roughly the time saved on each line, and wasted on a declined one.
fn has_saved_time(counts: ChunkCounts) -> bool {
    24 * counts.boards + counts.short_lines >= 8 * counts.declined
}
