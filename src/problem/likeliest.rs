//! The order in which `stress` asks: the queries that are likeliest to show a bug come first.

use std::collections::HashSet;

use crate::chess::knight::distance;
use crate::problem::generate::{Generator, DEFAULT_SEED};
use crate::problem::simpler::complexity;
use crate::problem::{valid, QueryKind};
use crate::query::Query;

/// Two squares are 0 to 7 files and 0 to 7 ranks apart. That settles their answer, except that
/// one diagonal step takes longer in a corner.
pub const KINDS_OF_PAIR: usize = 8 * 8 + 1;

/// As many queries as `generator` makes. Of the pairs, one of each kind moves to the front.
pub fn likeliest_first(generator: &Generator) -> impl Iterator<Item = String> {
    let first: Vec<String> = match generator.problem.kind {
        QueryKind::Pair => one_of_each_kind(generator),
        _ => Vec::new(),
    };
    let mut moved: HashSet<String> = first.iter().cloned().collect();
    let others = generator.queries().filter(move |query| !moved.remove(query));
    (0..generator.count).zip(first.into_iter().chain(others)).map(|(_, query)| query)
}

/// The fewest moves come first. The pairs are a fixed draw, so that they point in all directions.
fn one_of_each_kind(generator: &Generator) -> Vec<String> {
    let count = QueryKind::Pair.default_count();
    let mut seen: HashSet<(u8, u8, u8)> = HashSet::new();
    let is_new_kind = |line: &String| match valid::query(line) {
        Query::KnightMoves(from, to) => {
            let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
            seen.insert((files, ranks, distance(from, to)))
        }
        _ => false,
    };
    let all = Generator { seed: DEFAULT_SEED, count, ..*generator }.queries();
    let mut pairs: Vec<String> = all.filter(is_new_kind).collect();
    pairs.sort_by_cached_key(|pair| complexity(pair));
    pairs
}
