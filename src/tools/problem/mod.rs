//! The table of problems, and valid input for each.

mod boards;
pub mod generate;
pub mod likeliest;
mod placement;
pub mod random;
pub mod simpler;
pub mod valid;

use crate::solver::query::answer::Format;
use crate::tools::layout::counted;

pub struct Problem {
    /// The first is the one that is shown.
    names: &'static [&'static str],
    pub kind: QueryKind,
    pub format: Format,
    /// A judge gives all queries on stdin and wants its exact format. The other
    /// problems are free: they leave both to the author.
    pub is_judged: bool,
    pub is_at_uva: bool,
    /// If the input starts with a count of its queries, the most that may be.
    pub case_count_limit: Option<u64>,
    /// C wherever the judge takes no Rust, or only one too old.
    pub language: SubmissionLanguage,
    /// Our own solutions, which `bundle` prints.
    pub in_c: &'static str,
    pub in_rust: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum QueryKind {
    Board,
    Pair,
    Piece,
    Square,
}

#[derive(Clone, Copy)]
pub enum SubmissionLanguage {
    Rust,
    C,
}

pub const PROBLEMS: &[Problem] = &[
    Problem {
        names: &["uva10284"],
        kind: QueryKind::Board,
        format: Format::Plain,
        is_judged: true,
        is_at_uva: true,
        case_count_limit: None,
        language: SubmissionLanguage::C,
        in_c: include_str!("../../submission/c/uva10284.c"),
        in_rust: include_str!("../../submission/rust/uva10284.rs"),
    },
    Problem {
        names: &["uva439"],
        kind: QueryKind::Pair,
        format: Format::Uva439,
        is_judged: true,
        is_at_uva: true,
        case_count_limit: None,
        language: SubmissionLanguage::C,
        in_c: include_str!("../../submission/c/uva439.c"),
        in_rust: include_str!("../../submission/rust/uva439.rs"),
    },
    Problem {
        names: &["nakanj"],
        kind: QueryKind::Pair,
        format: Format::Plain,
        is_judged: true,
        is_at_uva: false,
        case_count_limit: Some(4096),
        language: SubmissionLanguage::C,
        in_c: include_str!("../../submission/c/nakanj.c"),
        in_rust: include_str!("../../submission/rust/nakanj.rs"),
    },
    Problem {
        names: &["pixels"],
        kind: QueryKind::Piece,
        format: Format::Plain,
        is_judged: false,
        is_at_uva: false,
        case_count_limit: None,
        language: SubmissionLanguage::Rust,
        in_c: include_str!("../../submission/c/pixels.c"),
        in_rust: include_str!("../../submission/rust/pixels.rs"),
    },
    Problem {
        names: &["colour", "color"],
        kind: QueryKind::Square,
        format: Format::Plain,
        is_judged: false,
        is_at_uva: false,
        case_count_limit: None,
        language: SubmissionLanguage::Rust,
        in_c: include_str!("../../submission/c/colour.c"),
        in_rust: include_str!("../../submission/rust/colour.rs"),
    },
    Problem {
        names: &["knight"],
        kind: QueryKind::Pair,
        format: Format::Plain,
        is_judged: false,
        is_at_uva: false,
        case_count_limit: None,
        language: SubmissionLanguage::Rust,
        in_c: include_str!("../../submission/c/knight.c"),
        in_rust: include_str!("../../submission/rust/knight.rs"),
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

    /// Such as "1,000 boards".
    pub fn counted(self, count: u64) -> String {
        counted(count, self.noun())
    }

    /// A few ordinary queries, which do not all have the same answer.
    pub fn examples(self) -> [&'static str; 3] {
        match self {
            QueryKind::Board => {
                ["8/8/8/8/8/8/8/8", "8/8/8/8/3K4/8/8/8", "4k3/8/2n5/8/3P4/8/8/R3K3"]
            }
            QueryKind::Pair => ["d4 e6", "f3 d5", "g2 a8"],
            QueryKind::Piece => ["wRa1", "bKg8", "wPc2"],
            QueryKind::Square => ["d3", "g5", "e6"],
        }
    }
}

/// Every problem's name, as a list in words.
pub fn all_names() -> String {
    PROBLEMS.iter().map(Problem::name).collect::<Vec<&str>>().join(", ")
}
