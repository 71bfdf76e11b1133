//! Inlines the product's own files below a `main` from `rust/`.

use crate::problem::{Problem, QueryKind};
use crate::query::answer::Format;

/// A module of the product, with some of the files in its folder.
struct Module {
    folder: &'static str,
    /// Each file's name and source.
    files: &'static [(&'static str, &'static str)],
}

macro_rules! module {
    ($folder:literal: $($file:literal)*) => {
        Module {
            folder: $folder,
            files: &[$(($file, include_str!(concat!("../", $folder, "/", $file, ".rs")))),*],
        }
    };
}

macro_rules! parts {
    ($($name:literal)*) => {
        [$(include_str!(concat!("rust/", $name, ".rs"))),*].join("\n")
    };
}

const PREAMBLE: &str = "\
// Submit as Rust 1.56 or later, in any edition.

// Only the full program uses all of these modules.
#![allow(dead_code)]
";

pub fn for_problem(problem: &Problem) -> String {
    let (solution, chess, query) = match (problem.kind, problem.format) {
        (QueryKind::Board, _) => (
            parts!("board"),
            module!("chess": "attacks" "board" "piece" "sliders" "square"),
            module!("query": "fen" "plain"),
        ),
        (QueryKind::Pair, Format::Plain) => (
            parts!("moves_plain" "pair"),
            module!("chess": "attacks" "knight" "square"),
            module!("query": "plain"),
        ),
        (QueryKind::Pair, Format::Uva439) => (
            parts!("moves_uva439" "pair"),
            module!("chess": "attacks" "knight" "square"),
            module!("query": "answer" "plain"),
        ),
        (QueryKind::Piece, _) => (
            parts!("pixels"),
            module!("chess": "piece" "sprite" "square"),
            module!("query": "plain"),
        ),
        (QueryKind::Square, _) => {
            (parts!("colour"), module!("chess": "square"), module!("query": "plain"))
        }
    };
    let header = format!("// {}.\n{PREAMBLE}", problem.posed_as);
    [header, solution, parts!("lines"), chess.only_files(), query.only_files()].join("\n")
}

pub fn for_all_queries(format: Format) -> String {
    let chess = module!("chess": "attacks" "board" "knight" "piece" "sliders" "sprite" "square");
    let query = module!("query": "answer" "error" "fen" "grammar" "plain" "text");
    let diagnose = module!("query/diagnose": "board" "encoding" "short");
    let stream =
        module!("stream": "answer_buffer" "decode" "error" "line_buffer" "line_counter" "lines");
    [
        format!("// Answers stdin as `chessq` does.\n{PREAMBLE}"),
        parts!("all_queries").replace("Format::Plain", &format!("Format::{format:?}")),
        chess.whole(include_str!("../chess/mod.rs")),
        query.whole(include_str!("../query/mod.rs")).replace(
            "pub mod diagnose;",
            &diagnose.whole(include_str!("../query/diagnose/mod.rs")),
        ),
        stream.whole(include_str!("../stream/mod.rs")),
        inline("printer", include_str!("../printer.rs")),
    ]
    .join("\n")
}

impl Module {
    fn name(&self) -> &str {
        self.folder.rsplit_once('/').map_or(self.folder, |(_, name)| name)
    }

    fn only_files(&self) -> String {
        let files: Vec<String> = self.files.iter().map(|(name, text)| inline(name, text)).collect();
        inline(self.name(), &files.join("\n"))
    }

    /// `root` is the module's `mod.rs`, which declares each of the files.
    fn whole(&self, root: &str) -> String {
        let mut body = root.to_string();
        for (name, text) in self.files {
            body = body.replace(&format!("pub mod {name};"), inline(name, text).trim_end());
        }
        inline(self.name(), &body)
    }
}

/// A module with no comment lines and no empty lines, since judges limit a source's size.
fn inline(name: &str, source: &str) -> String {
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("//");
    let body: String = source.lines().filter(is_code).flat_map(|line| [line, "\n"]).collect();
    format!("pub mod {name} {{\n{body}}}\n")
}
