//! The six problems as their statements have them, apart from the product's table.

use std::collections::HashMap;

use super::mailbox::Mailbox;
use super::oracle::{self, Case};

pub const PROBLEMS: [&str; 6] = ["uva10284", "uva439", "nakanj", "pixels", "colour", "knight"];

/// The whole domain, or thousands of boards.
pub fn cases(problem: &str) -> Vec<Case> {
    match problem {
        "uva10284" => oracle::boards(7, 5000),
        "uva439" => oracle::every_pair_for_uva439(),
        "nakanj" | "knight" => oracle::every_pair(),
        "pixels" => oracle::every_piece_query(),
        "colour" => oracle::every_square(),
        _ => panic!("no problem is called {problem}"),
    }
}

/// The lines of `input` that are queries. Panics on a wrong count line or line end.
pub fn queries<'a>(problem: &str, input: &'a str) -> Vec<&'a str> {
    let mut lines: Vec<&str> = input.strip_suffix('\n').unwrap().split('\n').collect();
    if problem == "nakanj" {
        let count = lines.remove(0);
        assert!(count == lines.len().to_string() && (1..=4096).contains(&lines.len()));
    }
    lines
}

/// The right output. Panics unless `input` is strictly valid.
pub fn solve(problem: &str, input: &str) -> String {
    let queries = queries(problem, input).into_iter();
    if problem == "uva10284" {
        let answer = |fen: &str| {
            assert!(fen.bytes().all(|byte| b"KQBNRPkqbnrp12345678/".contains(&byte)), "{fen}");
            let (canonical, answer) = oracle::board_case(&Mailbox::from_fen(fen));
            assert_eq!(fen, canonical);
            answer + "\n"
        };
        return queries.map(answer).collect();
    }
    let answers: HashMap<String, String> = cases(problem).into_iter().collect();
    queries.map(|query| format!("{}\n", answers[query])).collect()
}
