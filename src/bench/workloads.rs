//! The inputs: about 100 MB each, and no line made from an earlier one's text.

use std::io;
use std::path::{Path, PathBuf};

use crate::measure::write_input;
use crate::support::generate::{fields, random_board, short_line, square_name, Games};
use crate::support::mailbox::{Mailbox, EMPTY};
use crate::support::random::Random;

const BYTES: usize = 100_000_000;

pub struct Workload {
    pub name: &'static str,
    line: fn(&mut Random, &mut Games) -> String,
}

pub const GAME_BOARDS: Workload = Workload { name: "game boards", line: game_board };
pub const SHORT_LINES: Workload =
    Workload { name: "short lines", line: |random, _| short_line(random) };
pub const PAIRS: Workload = Workload { name: "pairs", line: pair };

pub const WORKLOADS: [Workload; 10] = [
    GAME_BOARDS,
    Workload { name: "random boards", line: |random, _| random_board(random).fen() },
    Workload { name: "endgame boards", line: endgame_board },
    Workload { name: "full FEN, CRLF", line: full_fen },
    Workload { name: "EPD", line: epd },
    SHORT_LINES,
    PAIRS,
    Workload { name: "all kinds mixed", line: any_kind },
    Workload { name: "boards, 1% bad", line: sometimes_bad },
    Workload { name: "boards, 1% odd", line: sometimes_odd },
];

/// A clean workload with every line rewritten.
pub struct Form {
    pub name: &'static str,
    pub clean: Workload,
    pub rewrite: fn(&str) -> String,
}

pub const FORMS: [Form; 10] = [
    Form { name: "boards quoted", clean: GAME_BOARDS, rewrite: |line| format!("\"{line}\"") },
    Form { name: "boards indented", clean: GAME_BOARDS, rewrite: |line| format!("  {line}") },
    Form { name: "boards, then a blank", clean: GAME_BOARDS, rewrite: |line| format!("{line} ") },
    Form {
        name: "boards, then a note",
        clean: GAME_BOARDS,
        rewrite: |line| format!("{line};D1 16"),
    },
    Form { name: "boards, all bad", clean: GAME_BOARDS, rewrite: |line| format!("{line}x") },
    Form { name: "short, then a blank", clean: SHORT_LINES, rewrite: |line| format!("{line} ") },
    Form { name: "short, empty between", clean: SHORT_LINES, rewrite: |line| format!("{line}\n") },
    Form { name: "short, quoted", clean: SHORT_LINES, rewrite: |line| format!("\"{line}\"") },
    Form { name: "pairs as g2, a8", clean: PAIRS, rewrite: |line| line.replace(' ', ", ") },
    Form { name: "only line ends", clean: SHORT_LINES, rewrite: |_| String::new() },
];

impl Workload {
    /// This workload's file in `folder`, which is written when it is first asked for.
    pub fn file(&self, folder: &Path) -> io::Result<PathBuf> {
        match folder.join(self.name) {
            path if path.exists() => Ok(path),
            _ => write_input(folder, self.name, &self.text()),
        }
    }

    fn text(&self) -> String {
        let (mut random, mut games) = (Random(10_284), Games::new());
        let mut text = String::new();
        while text.len() < BYTES {
            text += &(self.line)(&mut random, &mut games);
            text.push('\n');
        }
        text
    }
}

fn game_board(random: &mut Random, games: &mut Games) -> String {
    games.position(random).fen()
}

/// Two kings and one to five other pieces.
fn endgame_board(random: &mut Random, _: &mut Games) -> String {
    let (mut squares, pieces): ([usize; 64], usize) =
        (std::array::from_fn(|square| square), 3 + random.below(5));
    let mut board = Mailbox([EMPTY; 64]);
    for (nth, &square) in random.draw(&mut squares, pieces).iter().enumerate() {
        board.0[square] = if nth < 2 { b"Kk"[nth] } else { random.pick(b"QBNRPqbnrp") };
    }
    board.fen()
}

fn pair(random: &mut Random, _: &mut Games) -> String {
    format!("{} {}", square_name(random.below(64)), square_name(random.below(64)))
}

fn full_fen(random: &mut Random, games: &mut Games) -> String {
    game_board(random, games) + &fields(random) + "\r"
}

/// With operations, a third of which have slashes.
fn epd(random: &mut Random, games: &mut Games) -> String {
    let (board, best_move) = (game_board(random, games), square_name(random.below(64)));
    let (number, result) = (random.below(9999), random.pick(&["1/2-1/2", "1-0", "0-1"]));
    format!("{board} w - - bm {best_move}; id \"suite.{number}\"; c9 \"{result}\";")
}

fn any_kind(random: &mut Random, games: &mut Games) -> String {
    match random.one_in(4) {
        true => game_board(random, games),
        false => short_line(random),
    }
}

fn sometimes_bad(random: &mut Random, games: &mut Games) -> String {
    let mut board = game_board(random, games);
    if random.one_in(100) {
        board.insert(random.below(board.len()), random.pick(&['x', '9', 'p', '/']));
    }
    board
}

/// Good lines in unusual forms.
fn sometimes_odd(random: &mut Random, games: &mut Games) -> String {
    let board = game_board(random, games);
    match random.below(400) {
        0 => format!("[FEN \"{board}{}\"]", fields(random)),
        1 => format!("\"{board}\""),
        2 => format!("  {board}\t"),
        3 => format!("# {board}"),
        _ => board,
    }
}
