//! Takes the vector path while it pays, and the portable one while it does not.

use crate::engine::portable::PortableSolver;
use crate::fast::{ChunkCounts, VectorSolver};
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::Solver;

/// In bytes of input. A pause doubles each time that the vector path is tried in vain.
const SHORTEST_PAUSE: usize = 16 << 10;
const LONGEST_PAUSE: usize = 4 << 20;

pub struct AdaptiveSolver {
    vector: Box<dyn VectorSolver>,
    portable: PortableSolver,
    pause_left: usize,
    next_pause: usize,
}

impl AdaptiveSolver {
    pub fn new(vector: Box<dyn VectorSolver>) -> AdaptiveSolver {
        AdaptiveSolver { vector, portable: PortableSolver::new(), pause_left: 0, next_pause: 0 }
    }
}

impl Solver for AdaptiveSolver {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        if self.pause_left > 0 {
            let rest = self.portable.advance(text, answers);
            self.pause_left = self.pause_left.saturating_sub(text.len() - rest.len());
            return rest;
        }
        let (rest, counts) = self.vector.advance(text, answers);
        if has_paid(counts) {
            self.next_pause = 0;
        } else {
            self.pause_left = self.next_pause;
            self.next_pause = (2 * self.next_pause).clamp(SHORTEST_PAUSE, LONGEST_PAUSE);
        }
        rest
    }
}

/// The weights are roughly the time saved on each line, and wasted on a declined one.
fn has_paid(counts: ChunkCounts) -> bool {
    24 * counts.boards + counts.short_lines >= 8 * counts.declined
}
