//! Which queries are easier to debug: those with fewer pieces, or fewer knight moves.

use crate::solver::chess::board::Board;
use crate::solver::chess::knight::distance;
use crate::solver::chess::square::Square;
use crate::solver::query::Query;
use crate::tools::problem::placement::{pieces, Placement};
use crate::tools::problem::valid;

pub fn complexity(line: &str) -> usize {
    match valid::query(line) {
        Query::SafeSquares(board) => pieces(&board).len(),
        Query::KnightMoves(from, to) => distance(from, to).into(),
        Query::WhitePixels(..) | Query::IsLight(_) => 0,
    }
}

/// Parts of the query on `line`, which may show the same bug. The simplest come first.
pub fn simpler_queries(line: &str) -> Vec<String> {
    let mut parts = match valid::query(line) {
        Query::SafeSquares(board) => parts_of_board(&board),
        Query::KnightMoves(from, to) => parts_of_routes(from, to),
        Query::WhitePixels(..) | Query::IsLight(_) => Vec::new(),
    };
    parts.retain(|part| part != line);
    parts.sort_by_cached_key(|part| (complexity(part), part.clone()));
    parts.dedup();
    parts
}

/// Each piece alone, and the board without a half of its pieces, a quarter, and so on.
fn parts_of_board(board: &Board) -> Vec<String> {
    let pieces = pieces(board);
    let mut parts: Vec<Placement> = pieces.iter().map(|&piece| Placement::new([piece])).collect();
    for size in [32, 16, 8, 4, 2, 1] {
        for taken in pieces.chunks(size) {
            parts.push(Placement::new(pieces.iter().copied().filter(|it| !taken.contains(it))));
        }
    }
    parts.iter().map(Placement::fen).collect()
}

/// Every shortest route, cut in two at each of its squares.
fn parts_of_routes(from: Square, to: Square) -> Vec<String> {
    let is_on_a_route =
        |&stop: &Square| distance(from, stop) + distance(stop, to) == distance(from, to);
    let stops = (0..64).map(Square::from_index).filter(is_on_a_route);
    let parts =
        stops.flat_map(|stop| [Query::KnightMoves(from, stop), Query::KnightMoves(stop, to)]);
    parts.map(|part| valid::line(&part)).collect()
}
