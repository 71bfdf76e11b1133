//! Seeded queries for a problem.

use std::iter;

use crate::solver::chess::piece::Piece;
use crate::solver::chess::square::Square;
use crate::solver::query::Query;
use crate::tools::problem::boards::boards;
use crate::tools::problem::random::Random;
use crate::tools::problem::{valid, Problem, QueryKind};

pub const DEFAULT_SEED: u64 = 1;
const DEFAULT_BOARDS: u64 = 10_000;

/// All that decides an input.
#[derive(Clone, Copy)]
pub struct Generator {
    pub problem: &'static Problem,
    pub seed: u64,
    /// The exact number of queries.
    pub count: u64,
}

impl Generator {
    /// A domain comes in seeded order, all of it before any query comes again.
    pub fn queries(&self) -> impl Iterator<Item = String> {
        let mut random = Random(self.seed);
        let endless: Box<dyn Iterator<Item = String>> = match self.problem.kind.domain() {
            None => Box::new(boards(random, self.count).map(|board| board.fen())),
            Some(mut domain) => {
                let shuffled = move || {
                    random.shuffle(&mut domain);
                    domain.clone()
                };
                Box::new(iter::repeat_with(shuffled).flatten())
            }
        };
        (0..self.count).zip(endless).map(|(_, query)| query)
    }
}

impl QueryKind {
    /// How many queries there are, if few enough to ask them all.
    pub fn domain_size(self) -> Option<u64> {
        self.domain().map(|domain| domain.len() as u64)
    }

    pub fn default_count(self) -> u64 {
        self.domain_size().unwrap_or(DEFAULT_BOARDS)
    }

    fn domain(self) -> Option<Vec<String>> {
        let squares = || (0..64).map(Square::from_index);
        let queries: Vec<Query> = match self {
            QueryKind::Board => return None,
            QueryKind::Square => squares().map(Query::IsLight).collect(),
            QueryKind::Pair => squares()
                .flat_map(|from| squares().map(move |to| Query::KnightMoves(from, to)))
                .collect(),
            QueryKind::Piece => (0..Piece::COUNT)
                .map(Piece::from_index)
                .flat_map(|piece| squares().map(move |square| Query::WhitePixels(piece, square)))
                .collect(),
        };
        Some(queries.iter().map(valid::line).collect())
    }
}
