//! The order in which `stress` asks: the queries that are likeliest to show a bug come first.

use std::collections::HashSet;

use crate::solver::chess::knight::distance;
use crate::solver::query::Query;
use crate::tools::problem::generate::{Generator, DEFAULT_SEED};
use crate::tools::problem::simpler::complexity;
use crate::tools::problem::{valid, QueryKind};

/// Two squares are 0 to 7 files and 0 to 7 ranks apart. That settles their answer, except for the
/// eight pairs of a corner and the square diagonally next to it.
pub const LIKELIEST_PAIRS: usize = 8 * 8 + 8;

/// As many queries as `generator` makes. The likeliest pairs move to the front.
pub fn likeliest_first(generator: &Generator) -> impl Iterator<Item = String> {
    let first: Vec<String> = match generator.problem.kind {
        QueryKind::Pair => likeliest_pairs(generator),
        _ => Vec::new(),
    };
    let mut moved: HashSet<String> = first.iter().cloned().collect();
    let others = generator.queries().filter(move |query| !moved.remove(query));
    (0..generator.count).zip(first.into_iter().chain(others)).map(|(_, query)| query)
}

/// The fewest moves come first. The pairs are a fixed draw, so that they point in all directions.
fn likeliest_pairs(generator: &Generator) -> Vec<String> {
    let count = QueryKind::Pair.default_count();
    let mut seen: HashSet<(u8, u8)> = HashSet::new();
    let is_likely = |line: &String| match valid::query(line) {
        Query::KnightMoves(from, to) => {
            let apart = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
            let is_in_a_corner = apart == (1, 1) && distance(from, to) == 4;
            is_in_a_corner || seen.insert(apart)
        }
        _ => false,
    };
    let all = Generator { seed: DEFAULT_SEED, count, ..*generator }.queries();
    let mut pairs: Vec<String> = all.filter(is_likely).collect();
    pairs.sort_by_cached_key(|pair| complexity(pair));
    pairs
}
