//! Valid input, which is what a problem promises and nothing more, and its right output.

use crate::solver::chess::piece::Colour;
use crate::solver::query::grammar::{self, Line};
use crate::solver::query::Query;
use crate::tools::layout::square_name;
use crate::tools::problem::placement::{pieces, Placement};
use crate::tools::problem::{Problem, QueryKind};

/// The one valid way to write `query`, without a line end.
pub fn line(query: &Query) -> String {
    match *query {
        Query::SafeSquares(ref board) => Placement::new(pieces(board)).fen(),
        Query::IsLight(square) => square_name(square),
        Query::KnightMoves(from, to) => format!("{} {}", square_name(from), square_name(to)),
        Query::WhitePixels(piece, square) => {
            let colour = if piece.colour == Colour::White { 'w' } else { 'b' };
            format!(
                "{colour}{}{}",
                char::from(piece.letter().to_ascii_uppercase()),
                square_name(square)
            )
        }
    }
}

/// The reverse of [`line()`].
pub fn query(line: &str) -> Query {
    match grammar::parse(line.as_bytes()) {
        Line::Query(query) => query,
        _ => unreachable!("`{line}` was written as valid input"),
    }
}

impl QueryKind {
    pub fn of(query: &Query) -> QueryKind {
        match query {
            Query::SafeSquares(_) => QueryKind::Board,
            Query::KnightMoves(..) => QueryKind::Pair,
            Query::WhitePixels(..) => QueryKind::Piece,
            Query::IsLight(_) => QueryKind::Square,
        }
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

    pub fn input(&self, queries: &[impl AsRef<str>]) -> String {
        let mut input = self.header(queries.len() as u64);
        input.extend(queries.iter().flat_map(|query| [query.as_ref(), "\n"]));
        input
    }

    /// The right answer to a valid line, in this problem's format and with its line end.
    pub fn answer_line(&self, line: &str) -> String {
        let mut answer = Vec::new();
        query(line).write_answer(self.format, &mut answer);
        String::from_utf8_lossy(&answer).into_owned()
    }
}
