//! `chessq gen`.

use std::collections::HashSet;

use crate::chessq;
use crate::support::mailbox::{Mailbox, EMPTY};
use crate::support::problems::{self, PROBLEMS};

fn generate(arguments: &str) -> String {
    let arguments: Vec<&str> = ["gen"].into_iter().chain(arguments.split(' ')).collect();
    let run = chessq(&arguments, "");
    assert_eq!((&*run.stderr, run.status), ("", 0));
    run.stdout
}

fn pieces(board: &str) -> usize {
    board.bytes().filter(u8::is_ascii_alphabetic).count()
}

#[test]
fn input_is_valid_and_has_exactly_the_count() {
    for problem in PROBLEMS {
        for count in [1, 2, 65, 1969, 4096] {
            let input = generate(&format!("{problem} --count {count} --seed {count}"));
            assert_eq!(problems::solve(problem, &input).lines().count(), count);
        }
    }
}

#[test]
fn by_default_a_domain_comes_whole_and_once() {
    for problem in &PROBLEMS[1..] {
        let input = generate(problem);
        let mut queries = problems::queries(problem, &input);
        let mut domain: Vec<String> =
            problems::cases(problem).into_iter().map(|case| case.0).collect();
        queries.sort();
        domain.sort();
        assert_eq!(queries, domain);
    }
}

#[test]
fn the_seed_alone_decides_the_input() {
    for problem in PROBLEMS {
        let with_seed = |seed| generate(&format!("{problem} --count 20 --seed {seed}"));
        assert_eq!(generate(problem), generate(problem));
        assert_eq!(with_seed(7), with_seed(7));
        assert_ne!(with_seed(7), with_seed(8));
    }
}

#[test]
fn boards_that_find_bugs_come_first() {
    let input = generate("uva10284");
    let boards: Vec<&str> = input.lines().collect();
    assert_eq!((boards.len(), boards[0]), (10_000, "8/8/8/8/8/8/8/8"));
    let (first, seeded) = boards.split_at(1000);
    assert_eq!(
        first.iter().filter(|board| pieces(board) == 1).collect::<HashSet<_>>().len(),
        12 * 64
    );
    assert!(first.iter().any(|board| board.len() == 71 && pieces(board) == 64));

    // Each slider, with each direction and each colour of blocker.
    let mut blocked = HashSet::new();
    for board in first.iter().filter(|board| pieces(board) == 2).map(|fen| Mailbox::from_fen(fen)) {
        for from in (0..64).filter(|&square| b"QRBqrb".contains(&board.0[square])) {
            for to in board.attacks(from).into_iter().filter(|&to| board.0[to] != EMPTY) {
                let direction = ((to / 8).cmp(&(from / 8)), (to % 8).cmp(&(from % 8)));
                blocked.insert((board.0[from], direction, board.0[to].is_ascii_uppercase()));
            }
        }
    }
    assert_eq!(blocked.len(), 2 * (8 + 4 + 4) * 2);

    let usual = seeded.iter().filter(|board| (2..=32).contains(&pieces(board))).count();
    let zeros = problems::solve("uva10284", &input).lines().filter(|answer| *answer == "0").count();
    assert!(usual > 8000 && usual < seeded.len() && zeros < 2000, "{usual} {zeros}");
}

#[test]
fn a_small_count_draws_boards_of_every_sort() {
    let input = generate("uva10284 --count 20");
    let counts: HashSet<usize> = input.lines().map(pieces).collect();
    assert!([0, 1, 2].iter().all(|count| counts.contains(count)) && counts.len() > 5, "{input}");
    assert!(input.lines().any(|board| board.len() == 71));
}
