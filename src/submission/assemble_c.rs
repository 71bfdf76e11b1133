//! Joins C parts. Each may use those before it, and an unused one is a warning.

use crate::chess::piece::Piece;
use crate::chess::sprite;
use crate::chess::square::Square;
use crate::problem::{Problem, QueryKind};
use crate::query::answer::Format;

macro_rules! parts {
    ($($name:literal)*) => {
        vec![$(include_str!(concat!("c/", $name, ".c"))),*]
    };
}

pub fn for_problem(problem: &Problem) -> String {
    let (solution, main): (Vec<&str>, &[&str]) = match problem.kind {
        QueryKind::Board => (
            parts!("put_count" "bitboard" "board"),
            &["fill_widths()", "answer_lines(answer_board)"],
        ),
        QueryKind::Pair => (
            [parts!("square" "bitboard" "knight"), moves_wording(problem.format), parts!("pair")]
                .concat(),
            &["fill_moves()", "answer_lines(answer_pair)"],
        ),
        QueryKind::Piece => {
            (parts!("put_count" "square" "is_light" "pixels"), &["answer_lines(answer_piece)"])
        }
        QueryKind::Square => {
            (parts!("put_text" "square" "is_light" "colour"), &["answer_lines(answer_square)"])
        }
    };
    let header = format!("/* {}. Submit as ANSI C or C++11. */", problem.posed_as);
    let statements: String = main.iter().map(|call| format!("    {call};\n")).collect();
    let main = format!("int main(void)\n{{\n{statements}    return 0;\n}}\n");
    join(&[vec![&*header], parts!("output"), solution, parts!("lines"), vec![&*main]])
}

pub fn for_all_queries(format: Format) -> String {
    join(&[
        vec!["/* Made by `chessq bundle`. Submit as ANSI C or C++11. */"],
        parts!("output" "put_count" "put_text" "square" "is_light" "bitboard" "knight"),
        moves_wording(format),
        parts!("board" "pixels" "colour" "all_queries"),
    ])
}

fn moves_wording(format: Format) -> Vec<&'static str> {
    match format {
        Format::Plain => parts!("moves_plain"),
        Format::Uva439 => parts!("moves_uva439"),
    }
}

/// Moves the parts' `#include` lines to the top, and fills in the one printed table.
fn join(groups: &[Vec<&str>]) -> String {
    let is_include = |line: &&str| line.starts_with("#include");
    let parts = groups.concat();
    let mut includes: Vec<&str> =
        parts.iter().flat_map(|part| part.lines()).filter(is_include).collect();
    includes.sort_unstable();
    includes.dedup();

    let body = |part: &&str| part.lines().skip_while(is_include).collect::<Vec<&str>>().join("\n");
    let mut sections: Vec<String> = parts.iter().map(|part| body(part).trim().into()).collect();
    sections.insert(1, includes.join("\n"));
    sections.join("\n\n").replace("/* PIXEL ROWS */", &pixel_rows())
}

fn pixel_rows() -> String {
    let row = |piece: Piece| {
        let [a1, a2] = [0, 1].map(|rank| sprite::white_pixels(piece, Square::from_index(rank)));
        format!("{{{a1}, {a2}}}, /* {} */", char::from(piece.letter()))
    };
    (0..Piece::COUNT).map(Piece::from_index).map(row).collect::<Vec<String>>().join("\n    ")
}
