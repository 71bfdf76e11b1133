//! Valid input for a problem: what it promises, and nothing more.

use std::iter;

use crate::chess::piece::{Colour, Piece};
use crate::chess::square::Square;
use crate::problem::boards::boards;
use crate::problem::random::Random;
use crate::problem::{Problem, QueryKind};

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

impl Problem {
    /// What comes before `count` queries: the count's own line, or nothing.
    pub fn header(&self, count: u64) -> String {
        match self.case_count_limit {
            Some(_) => format!("{count}\n"),
            None => String::new(),
        }
    }

    pub fn input(&self, queries: &[String]) -> String {
        self.header(queries.len() as u64) + &queries.join("\n") + "\n"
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
        let squares = || (0..64).map(|index| Square::from_index(index).name());
        let prefixes: Vec<Vec<u8>> = match self {
            QueryKind::Board => return None,
            QueryKind::Square => vec![Vec::new()],
            QueryKind::Pair => squares().map(|[file, rank]| vec![file, rank, b' ']).collect(),
            QueryKind::Piece => (0..Piece::COUNT).map(Piece::from_index).map(piece_name).collect(),
        };
        let mut domain = Vec::new();
        for prefix in &prefixes {
            let query =
                |square: [u8; 2]| prefix.iter().chain(&square).copied().map(char::from).collect();
            domain.extend(squares().map(query));
        }
        Some(domain)
    }
}

fn piece_name(piece: Piece) -> Vec<u8> {
    let colour = if piece.colour == Colour::White { b'w' } else { b'b' };
    vec![colour, piece.letter().to_ascii_uppercase()]
}
