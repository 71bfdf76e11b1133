//! The table of problems, and valid input for each.

mod boards;
pub mod generate;
pub mod placement;
pub mod random;

use crate::query::answer::Format;

pub struct Problem {
    /// The first is the one that is shown.
    names: &'static [&'static str],
    pub posed_as: &'static str,
    pub kind: QueryKind,
    pub format: Format,
    /// If the input starts with a count of its queries, the most that may be.
    pub case_count_limit: Option<u64>,
    /// C wherever the judge takes no Rust, or only one too old.
    pub language: Language,
}

#[derive(Clone, Copy, PartialEq)]
pub enum QueryKind {
    Board,
    Pair,
    Piece,
    Square,
}

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
}

pub const PROBLEMS: &[Problem] = &[
    Problem {
        names: &["uva10284"],
        posed_as: "UVa 10284, Chessboard in FEN",
        kind: QueryKind::Board,
        format: Format::Plain,
        case_count_limit: None,
        language: Language::C,
    },
    Problem {
        names: &["uva439"],
        posed_as: "UVa 439, Knight Moves",
        kind: QueryKind::Pair,
        format: Format::Uva439,
        case_count_limit: None,
        language: Language::C,
    },
    Problem {
        names: &["nakanj"],
        posed_as: "SPOJ NAKANJ, Minimum Knight Moves",
        kind: QueryKind::Pair,
        format: Format::Plain,
        case_count_limit: Some(4096),
        language: Language::C,
    },
    Problem {
        names: &["pixels"],
        posed_as: "Code Golf, 8-bit Chess Pixel Counting",
        kind: QueryKind::Piece,
        format: Format::Plain,
        case_count_limit: None,
        language: Language::Rust,
    },
    Problem {
        names: &["colour", "color"],
        posed_as: "The Weekly Challenge 281, task 1",
        kind: QueryKind::Square,
        format: Format::Plain,
        case_count_limit: None,
        language: Language::Rust,
    },
    Problem {
        names: &["knight"],
        posed_as: "The Weekly Challenge 281, task 2",
        kind: QueryKind::Pair,
        format: Format::Plain,
        case_count_limit: None,
        language: Language::Rust,
    },
];

impl Problem {
    /// In any letter case.
    pub fn named(name: &str) -> Option<&'static Problem> {
        let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
        PROBLEMS.iter().find(|problem| problem.names.iter().any(is_name))
    }

    pub fn name(&self) -> &'static str {
        self.names[0]
    }
}

impl QueryKind {
    /// What one query is called.
    pub fn noun(self) -> &'static str {
        match self {
            QueryKind::Board => "board",
            QueryKind::Pair => "pair",
            QueryKind::Piece => "placed piece",
            QueryKind::Square => "square",
        }
    }
}

/// Every problem's name, as a list in words.
pub fn all_names() -> String {
    PROBLEMS.iter().map(Problem::name).collect::<Vec<&str>>().join(", ")
}
