//! One-file judge submissions.
//!
//! `c/` and `rust/` hold one file for each problem, printed as it is stored. The table of
//! problems names them. Cargo does not compile them; the tests do, with the judges' commands.
//!
//! This module makes the two all-in-one submissions, which answer all four queries.

use crate::solver::query::answer::Format;
use crate::tools::problem::SubmissionLanguage;

macro_rules! with_sources {
    ($($path:literal)*) => {
        &[$(($path, include_str!(concat!("../solver/", $path, ".rs")))),*]
    };
}

/// The solver's own files that the Rust one is made from, so that it has the same grammar.
const PRODUCT_FILES: &[(&str, &str)] = with_sources!(
    "chess/mod" "chess/attacks" "chess/board" "chess/knight" "chess/piece" "chess/sliders"
    "chess/sprite" "chess/square"
    "query/mod" "query/answer" "query/error" "query/fen" "query/grammar" "query/plain"
    "query/second_board" "query/text"
    "query/diagnose/mod" "query/diagnose/board" "query/diagnose/encoding" "query/diagnose/short"
    "stream/mod" "stream/answer_buffer" "stream/decode" "stream/error" "stream/line_buffer"
    "stream/line_counter" "stream/lines"
    "printer"
);

pub fn all_in_one(format: Format, language: SubmissionLanguage) -> String {
    match language {
        SubmissionLanguage::C => include_str!("all_in_one.c").replace(
            "#define UVA_439_WORDING 0",
            &format!("#define UVA_439_WORDING {}", u8::from(format == Format::Uva439)),
        ),
        SubmissionLanguage::Rust => {
            let mut source = include_str!("all_in_one_main.rs")
                .replace("Format::Plain", &format!("Format::{format:?}"));
            for name in ["chess", "query", "stream", "printer"] {
                append_module("", name, &mut source);
            }
            // There, the solver is the whole crate.
            source.replace("crate::solver::", "crate::")
        }
    }
}

/// Appends the module `name` of `folder`, with its own modules written out inside it.
/// Judges limit a source's size, so comments and empty lines go, and indents become tabs.
fn append_module(folder: &str, name: &str, source: &mut String) {
    let path = format!("{folder}{name}");
    let file = PRODUCT_FILES.iter().find(|file| file.0.trim_end_matches("/mod") == path);
    let (_, text) = file.expect("every module is in PRODUCT_FILES");

    *source += &format!("pub mod {name} {{\n");
    for line in text.lines() {
        let code = line.trim_start_matches("    ");
        if let Some(inner) = code.strip_prefix("pub mod ").and_then(|it| it.strip_suffix(';')) {
            append_module(&format!("{path}/"), inner, source);
        } else if !code.is_empty() && !code.starts_with("//") {
            *source += &format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4));
        }
    }
    *source += "}\n";
}
