//! Takes a chunk's long lines through the board stages. If many are declined as they are
//! written, they are tried again without their blanks, quotes and tags.

use crate::solver::fast::boards::Boards;
use crate::solver::fast::chunk::Chunk;
use crate::solver::fast::codes::{PerLine, DECLINED};
use crate::solver::fast::instruction_set::{first_lanes, InstructionSet};
use crate::solver::fast::long_lines::LongLines;

/// Reading a rank must wait for the length of the one before. So that the CPU has work
/// meanwhile, this many vectors of boards take turns.
const IN_FLIGHT: usize = 4;

/// Trimming costs little, so it is worth it if one long line in this many needs it.
const UNUSUAL_SHARE: usize = 16;

/// A file tends to keep its form. So once a chunk needs trimming, this many are trimmed
/// without a first try.
const CHUNKS_TRIMMED: usize = 64;

pub struct BoardSolver<I: InstructionSet> {
    cpu: I,
    in_flight: [Boards<I>; IN_FLIGHT],
    chunks_to_trim: usize,
}

#[derive(Clone, Copy)]
enum Form {
    AsWritten,
    Trimmed,
}

impl<I: InstructionSet> BoardSolver<I> {
    pub fn new(cpu: I) -> BoardSolver<I> {
        BoardSolver { cpu, in_flight: [Boards::new(cpu); IN_FLIGHT], chunks_to_trim: 0 }
    }

    /// Gives each long line its code, and returns how many are boards.
    pub fn solve(&mut self, chunk: &Chunk, lines: &mut LongLines, codes: &mut PerLine) -> usize {
        if self.chunks_to_trim == 0 {
            let boards = self.solve_as(Form::AsWritten, chunk, lines, codes);
            if (lines.count() - boards) * UNUSUAL_SHARE <= lines.count() {
                return boards;
            }
            self.chunks_to_trim = CHUNKS_TRIMMED;
        }
        self.chunks_to_trim -= 1;
        lines.trim(chunk);
        self.solve_as(Form::Trimmed, chunk, lines, codes)
    }

    fn solve_as(
        &mut self,
        form: Form,
        chunk: &Chunk,
        lines: &LongLines,
        codes: &mut PerLine,
    ) -> usize {
        let mut valid = 0;
        for start in (0..lines.count()).step_by(IN_FLIGHT * I::LANES) {
            let firsts = (start..lines.count()).step_by(I::LANES);
            let vectors = &mut self.in_flight[..IN_FLIGHT.min(firsts.len())];
            stage!(self.cpu, {
                for (boards, first) in vectors.iter_mut().zip(firsts.clone()) {
                    boards.read_first_rank(chunk, lines.starts::<I>(first));
                }
                for rank in (0..7).rev() {
                    for boards in &mut *vectors {
                        boards.read_next_rank(chunk, rank);
                    }
                }
            });
            stage!(self.cpu, {
                for (boards, first) in vectors.iter().zip(firsts) {
                    let count = I::LANES.min(lines.count() - first);
                    let found = boards.codes(match form {
                        Form::AsWritten => {
                            boards.rest_is_ordinary(chunk, lines.starts::<I>(first + 1), count)
                        }
                        Form::Trimmed => boards.grammar_takes_rest(chunk, lines.ends(first)),
                    });
                    lines.deliver(first, found, codes);
                    let present = first_lanes::<I>(count);
                    valid += (!found.equals(DECLINED).bits() & present).count_ones() as usize;
                }
            });
        }
        valid
    }
}
