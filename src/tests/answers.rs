//! Whole domains against the oracle, on every path.

use super::support::mailbox::{Mailbox, EMPTY};
use super::support::oracle::{self, Case};
use super::{assert_answers, run_every_path_as};
use crate::solver::query::answer::Format;

#[track_caller]
fn assert_cases(format: Format, cases: Vec<Case>, count: usize) {
    assert_eq!(cases.len(), count);
    let (input, expected) = oracle::texts(&cases);
    assert_answers(&run_every_path_as(format, input.as_bytes()), &expected);
}

#[test]
fn every_square() {
    assert_cases(Format::Plain, oracle::every_square(), 64);
}

#[test]
fn every_piece_query() {
    assert_cases(Format::Plain, oracle::every_piece_query(), 768);
}

#[test]
fn every_pair_in_both_formats() {
    assert_cases(Format::Plain, oracle::every_pair(), 4096);
    assert_cases(Format::Uva439, oracle::every_pair_for_uva439(), 4096);
}

#[test]
fn uva439_leaves_other_answers_plain() {
    let cases = [oracle::every_square(), oracle::every_piece_query(), oracle::boards(1, 100)];
    assert_cases(Format::Uva439, cases.concat(), 932);
}

#[test]
fn uva439_keeps_bad_lines_and_counts_in_step() {
    let run = run_every_path_as(Format::Uva439, b"3\ne2 e4\nx\nd3\n");
    assert_eq!(run.answers, "To get from e2 to e4 takes 2 knight moves.\nerror\ntrue\n");
    assert!(run.messages.starts_with("chessq: in:3:1: ") && run.messages.lines().count() == 1);
}

#[test]
fn every_piece_on_every_square_with_every_single_blocker() {
    let mut cases = Vec::new();
    for &piece in b"KQBNRPkqbnrp" {
        for squares in 0..64 * 64 {
            let mut board = Mailbox([EMPTY; 64]);
            board.0[squares % 64] = b'p';
            board.0[squares / 64] = piece;
            cases.push(oracle::board_case(&board));
        }
    }
    assert_cases(Format::Plain, cases, 12 * 4096);
}

#[test]
fn random_boards_from_empty_to_full() {
    assert_cases(Format::Plain, oracle::boards(2, 40_000), 40_000);
}

#[test]
fn all_kinds_in_any_mix() {
    assert_cases(Format::Plain, oracle::mixed(3, 50_000), 50_000);
}
