//! The naive answers, and lists of lines paired with them.

use std::collections::VecDeque;

use super::generate::{random_board, square_name, Games};
use super::mailbox::{Mailbox, EMPTY};
use super::random::Random;

/// A line and its answer.
pub type Case = (String, String);

/// The puzzle's own totals of fill, outline and see-through pixels.
const SPRITES: [(char, usize, usize, usize); 6] = [
    ('K', 13, 16, 35),
    ('Q', 17, 18, 29),
    ('B', 13, 18, 33),
    ('N', 16, 12, 36),
    ('R', 23, 18, 23),
    ('P', 11, 10, 43),
];

pub fn safe_squares(board: &Mailbox) -> Vec<usize> {
    let attacked: Vec<usize> = (0..64).flat_map(|from| board.attacks(from)).collect();
    (0..64).filter(|square| board.0[*square] == EMPTY && !attacked.contains(square)).collect()
}

pub fn is_light(square: usize) -> bool {
    b"LdLdLdLddLdLdLdL"[square % 16] == b'L'
}

pub fn knight_moves(from: usize) -> Vec<usize> {
    Mailbox([b'N'; 64]).attacks(from)
}

fn knight_distances(from: usize) -> [usize; 64] {
    let mut distances = [None; 64];
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((square, moves)) = queue.pop_front() {
        if distances[square].is_none() {
            distances[square] = Some(moves);
            queue.extend(knight_moves(square).into_iter().map(|next| (next, moves + 1)));
        }
    }
    distances.map(Option::unwrap)
}

pub fn every_square() -> Vec<Case> {
    (0..64).map(|square| (square_name(square), is_light(square).to_string())).collect()
}

pub fn every_piece_query() -> Vec<Case> {
    let mut cases = Vec::new();
    for (role, fill, outline, see_through) in SPRITES {
        for square in 0..64 {
            let background = if is_light(square) { see_through } else { 0 };
            for (colour, own) in [('w', fill), ('b', outline)] {
                let line = format!("{colour}{role}{}", square_name(square));
                cases.push((line, (own + background).to_string()));
            }
        }
    }
    cases
}

pub fn every_pair() -> Vec<Case> {
    let mut cases = Vec::new();
    for from in 0..64 {
        for (to, moves) in knight_distances(from).into_iter().enumerate() {
            cases.push((format!("{} {}", square_name(from), square_name(to)), moves.to_string()));
        }
    }
    cases
}

pub fn every_short_query() -> Vec<Case> {
    [every_square(), every_piece_query(), every_pair()].concat()
}

/// `every_pair`, with the answers worded for UVa 439.
pub fn every_pair_for_uva439() -> Vec<Case> {
    let word = |(line, moves): Case| {
        let answer =
            format!("To get from {} takes {moves} knight moves.", line.replace(' ', " to "));
        (line, answer)
    };
    every_pair().into_iter().map(word).collect()
}

pub fn board_case(board: &Mailbox) -> Case {
    (board.fen(), safe_squares(board).len().to_string())
}

/// Random boards from empty to full, and positions from games, alternately.
pub fn boards(seed: u64, count: usize) -> Vec<Case> {
    let (mut random, mut games) = (Random(seed), Games::new());
    let case = |index: usize| match index % 2 {
        0 => board_case(&random_board(&mut random)),
        _ => board_case(&games.position(&mut random)),
    };
    (0..count).map(case).collect()
}

/// All four kinds in random order.
pub fn mixed(seed: u64, count: usize) -> Vec<Case> {
    let mut random = Random(seed);
    let kinds = [every_square(), every_piece_query(), every_pair(), boards(seed, count.min(2000))];
    let case = |_| {
        let kind = &kinds[random.below(4)];
        kind[random.below(kind.len())].clone()
    };
    (0..count).map(case).collect()
}

/// The input and the output that `cases` make.
pub fn texts(cases: &[Case]) -> (String, String) {
    let lines = cases.iter().map(|(line, answer)| (line.clone() + "\n", answer.clone() + "\n"));
    lines.unzip()
}
