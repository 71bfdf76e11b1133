//! Seeded input lines, for tests and for the benchmark.

use super::mailbox::{Mailbox, EMPTY};
use super::random::Random;

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";

/// The name of a square of a `Mailbox`.
pub fn square_name(square: usize) -> String {
    format!("{}{}", char::from(b'a' + square as u8 % 8), 8 - square / 8)
}

/// Anything from empty to full.
pub fn random_board(random: &mut Random) -> Mailbox {
    let fullness = random.below(65);
    Mailbox([(); 64].map(|()| match random.below(64) < fullness {
        true => random.pick(b"KQBNRPkqbnrp"),
        false => EMPTY,
    }))
}

/// Endless positions from games of random moves, in shuffled order. Pieces move
/// and capture by the rules, but check is ignored. Game length and appetite
/// give boards of about 47 bytes and 23 pieces, like those in published test suites.
pub struct Games {
    /// Many at once, so that a position says nothing about the next.
    games: Vec<(Mailbox, usize)>,
}

impl Games {
    pub fn new() -> Games {
        Games { games: vec![(Mailbox::from_fen(START), 0); 256] }
    }

    pub fn position(&mut self, random: &mut Random) -> Mailbox {
        let game = random.below(self.games.len());
        let (board, plies) = &mut self.games[game];
        if *plies > 60 && random.one_in(40) {
            (*board, *plies) = (Mailbox::from_fen(START), 0);
        }
        play(board, *plies % 2 == 0, random);
        *plies += 1;
        *board
    }
}

fn play(board: &mut Mailbox, is_white: bool, random: &mut Random) {
    let is_ours = |letter: u8| letter != EMPTY && letter.is_ascii_uppercase() == is_white;
    let ours: Vec<usize> = (0..64).filter(|&square| is_ours(board.0[square])).collect();
    // A side that finds no move passes.
    for _ in 0..20 {
        let from = random.pick(&ours);
        let is_pawn = board.0[from].eq_ignore_ascii_case(&b'p');
        let mut moves = board.attacks(from);
        if is_pawn {
            moves.retain(|&to| board.0[to] != EMPTY);
            let ahead = if is_white { from.wrapping_sub(8) } else { from + 8 };
            moves.extend((board.0.get(ahead) == Some(&EMPTY)).then_some(ahead));
        }
        moves.retain(|&to| !is_ours(board.0[to]) && !board.0[to].eq_ignore_ascii_case(&b'k'));
        if !moves.is_empty() {
            let capture = moves.iter().copied().find(|&to| board.0[to] != EMPTY);
            let to = capture.filter(|_| random.one_in(2)).unwrap_or_else(|| random.pick(&moves));
            board.0[to] = std::mem::replace(&mut board.0[from], EMPTY);
            return;
        }
    }
}

/// The five fields that follow a board in full FEN.
pub fn fields(random: &mut Random) -> String {
    let side = random.pick(&["w", "b"]);
    let castling = random.pick(&["-", "-", "-", "KQkq", "KQ", "kq", "Kq", "k"]);
    let en_passant = random.pick(&["-", "-", "-", "-", "-", "-", "e3", "c6"]);
    let (clock, turn) = (random.below(20), 1 + random.below(80));
    format!(" {side} {castling} {en_passant} {clock} {turn}")
}

/// A piece query, a square or two squares.
pub fn short_line(random: &mut Random) -> String {
    let square = square_name(random.below(64));
    match random.below(3) {
        0 => format!("{}{}{square}", random.pick(&['w', 'b']), char::from(random.pick(b"KQBNRP"))),
        1 => square,
        _ => format!("{square} {}", square_name(random.below(64))),
    }
}
