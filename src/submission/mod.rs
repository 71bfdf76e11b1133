//! One-file judge submissions, assembled from source that is built into the program.
//!
//! `c/` and `rust/` hold the parts, which cargo does not compile. The tests build
//! every submission with the judges' commands.

mod assemble_c;
mod assemble_rust;

use crate::problem::{Language, Problem};
use crate::query::answer::Format;

/// A solution to `problem` and nothing else.
pub fn for_problem(problem: &Problem, language: Language) -> String {
    tidy(&match language {
        Language::Rust => assemble_rust::for_problem(problem),
        Language::C => assemble_c::for_problem(problem),
    })
}

/// A program that tells the four queries apart, as `chessq` does.
pub fn for_all_queries(format: Format, language: Language) -> String {
    tidy(&match language {
        Language::Rust => assemble_rust::for_all_queries(format),
        Language::C => assemble_c::for_all_queries(format),
    })
}

/// Indents with tabs, since judges count bytes, and drops the CRs of a Windows checkout.
fn tidy(source: &str) -> String {
    let tidy_line = |line: &str| {
        let text = line.trim_start_matches("    ");
        "\t".repeat((line.len() - text.len()) / 4) + text + "\n"
    };
    source.lines().map(tidy_line).collect()
}
