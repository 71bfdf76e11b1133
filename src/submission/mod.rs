//! Makes one-file judge submissions from the source built into the program.

use crate::chess::piece::Piece;
use crate::chess::square::Square;
use crate::chess::{knight, sprite};
use crate::query::answer::Format;

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
}

pub fn source(language: Language, format: Format) -> String {
    match language {
        Language::Rust => rust(format),
        Language::C => c(format),
    }
}

/// A module's name, its `mod.rs`, and the name and source of each file in it.
type Module = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

macro_rules! module {
    ($name:literal: $($file:literal)*) => {(
        $name,
        include_str!(concat!("../", $name, "/mod.rs")),
        &[$(($file, include_str!(concat!("../", $name, "/", $file, ".rs")))),*],
    )};
}

const MODULES: [Module; 3] = [
    module!("chess": "attacks" "board" "knight" "piece" "sliders" "sprite" "square"),
    module!("query": "answer" "diagnose" "error" "fen" "grammar" "piece_names" "plain" "square_names" "text" "uva439"),
    module!("stream": "answer_buffer" "decode" "error" "line_buffer" "line_counter" "lines"),
];

const RUST_HEADER: &str = "\
// Made by `chessq bundle`. Builds with Rust 1.56 or later, in any edition.

// Only the full program calls some of what is inlined here.
#![allow(dead_code)]

";

fn rust(format: Format) -> String {
    let main = include_str!("rust/all_queries.rs")
        .replace("Format::Plain", &format!("Format::{format:?}"));
    let mut source = RUST_HEADER.to_string() + &main;
    for (name, root, files) in MODULES {
        let mut body = root.to_string();
        for (file, text) in files {
            body = body.replace(&format!("pub mod {file};"), &inline(file, text));
        }
        source += &format!("\n{}", inline(name, &body));
    }
    source += &format!("\n{}", inline("printer", include_str!("../printer.rs")));
    // `lines` also drops the CR of a Windows checkout.
    source.lines().map(indent_with_tabs).collect()
}

fn inline(name: &str, body: &str) -> String {
    format!("pub mod {name} {{\n{body}}} // mod {name}\n")
}

fn indent_with_tabs(line: &str) -> String {
    let text = line.trim_start_matches("    ");
    "\t".repeat((line.len() - text.len()) / 4) + text + "\n"
}

fn c(format: Format) -> String {
    let tables = [
        "/* Whether knight moves are worded as UVa 439 wants them. */".into(),
        format!("#define UVA_439 {}", u8::from(format == Format::Uva439)),
        "\n/* For each piece: on a dark square, and on a light one. */".into(),
        format!("static const int WHITE_PIXELS[12][2] = {{\n{}}};", c_pixel_rows()),
        "\n/* From each of a1 to d4, to every square. */".into(),
        format!("static const char KNIGHT_MOVES[16][65] = {{\n{}}};", c_knight_rows()),
    ];
    let template = include_str!("c/all_queries.c").replace("\r\n", "\n");
    template.replace("/* TABLES */", &tables.join("\n"))
}

fn c_pixel_rows() -> String {
    let row = |index: usize| {
        let piece = Piece::from_index(index);
        let [a1, a2] = [0, 1].map(|rank| sprite::white_pixels(piece, Square::from_index(rank)));
        format!("    {{{a1}, {a2}}}, /* {} */\n", char::from(piece.letter()))
    };
    (0..Piece::COUNT).map(row).collect()
}

fn c_knight_rows() -> String {
    let squares = || (0..64).map(Square::from_index);
    let row = |from: Square| {
        let digits = squares().map(|to| char::from(b'0' + knight::distance(from, to)));
        format!("    \"{}\",\n", String::from_iter(digits))
    };
    squares().filter(|from| from.file() < 4 && from.rank() < 4).map(row).collect()
}
