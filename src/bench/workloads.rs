//! The inputs: about 100 MB each, and no line made from an earlier one's text.

use crate::support::generate::{fields, random_board, short_line, Games};
use crate::support::random::Random;

const BYTES: usize = 100_000_000;

pub struct Workload {
    pub name: &'static str,
    line: fn(&mut Random, &mut Games) -> String,
}

/// The last two are compared with the first.
pub const WORKLOADS: [Workload; 7] = [
    Workload { name: "game boards", line: game_board },
    Workload { name: "random boards", line: |random, _| random_board(random).fen() },
    Workload { name: "full FEN, CRLF", line: full_fen },
    Workload { name: "short lines", line: |random, _| short_line(random) },
    Workload { name: "all kinds mixed", line: any_kind },
    Workload { name: "boards, 1% bad", line: sometimes_bad },
    Workload { name: "boards, 1% odd", line: sometimes_odd },
];

impl Workload {
    pub fn text(&self) -> String {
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

fn full_fen(random: &mut Random, games: &mut Games) -> String {
    game_board(random, games) + &fields(random) + "\r"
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

/// Good lines that the vector path leaves to the grammar.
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
