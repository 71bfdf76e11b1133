//! Input with every kind of line, good and bad, under every line end.

use super::generate::{fields, random_board, short_line};
use super::oracle;
use super::random::Random;

pub fn good_line(random: &mut Random) -> String {
    match random.below(3) {
        0 => short_line(random),
        1 => random_board(random).fen(),
        _ => random_board(random).fen() + &fields(random),
    }
}

/// Characters that mean something somewhere, of every length in UTF-8 and UTF-16.
const TELLING: &str = "0189/_;,-#\"'[] \t\0\x1a\r\nwbKpah\u{a0}\u{feff}é\u{1fa00}";

pub fn text(random: &mut Random, lines: usize) -> String {
    let telling: Vec<char> = TELLING.chars().collect();
    let mut text = random.pick(&["", "", "7\n", "\n\n# title\r3\r\n"]).to_string();
    for _ in 0..lines {
        let mut line = good_line(random);
        match random.below(16) {
            0 | 1 => line.insert(random.below(line.len() + 1), random.pick(&telling)),
            2 => line.truncate(random.below(line.len())),
            3 => line = format!("\"{line}\""),
            4 => line = random.pick(&["", "12", "# note"]).into(),
            _ => {}
        }
        text += &(line + random.pick(&["\n", "\n", "\r\n", "\r"]));
    }
    text + random.pick(&["", "d3", "\x1a"])
}

/// Lines longer than any buffer, runs of the shortest ones, and queries with stray bytes.
pub fn junk() -> Vec<u8> {
    let mut random = Random(5);
    let runs = ["/", "Q", "8 ", "x\n", "a1\n", "a1 a1\n", "\0"].map(|run| run.repeat(140_000));
    let mut input = runs.join("\n").into_bytes();
    for (line, _) in oracle::mixed(5, 100_000) {
        let mut line = line.into_bytes();
        for _ in 0..random.below(4) {
            let bytes = [random.below(256) as u8, random.pick(b"/189Qp \0")];
            line.insert(random.below(line.len()), random.pick(&bytes));
        }
        input.extend([b"\n", &line[random.below(2)..]].concat());
    }
    input
}
