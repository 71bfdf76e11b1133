//! The likeliest bugs come first.

use std::cell::RefCell;
use std::collections::HashSet;

use super::{answer_slowly, command, right, sentence, source};
use crate::tools::stress::method::Calling;

/// The queries of a test with one run a query.
fn asked(seed: u64, count: u64) -> Vec<String> {
    let asked = RefCell::new(Vec::new());
    let outcome = command("uva439").called(Calling::Each).drawn(seed, count).run(|run| {
        asked.borrow_mut().extend(run.lines.clone());
        answer_slowly(run, 0.0, 0.0);
    });
    outcome.says(&["AC"]);
    asked.take()
}

fn kind(pair: &str) -> (u8, u8, String) {
    let [from_file, from_rank, _, to_file, to_rank] = pair.as_bytes() else { panic!("{pair}") };
    (from_file.abs_diff(*to_file), from_rank.abs_diff(*to_rank), right(pair))
}

#[test]
fn one_pair_of_each_kind_and_all_corners_come_first_whatever_the_seed() {
    for seed in [1, 2, 77] {
        let pairs = asked(seed, 4096);
        assert_eq!(HashSet::<&String>::from_iter(&pairs).len(), 4096);
        let kinds = |pairs: &[String]| HashSet::<_>::from_iter(pairs.iter().map(|it| kind(it)));
        assert!(kinds(&pairs).len() == 65 && kinds(&pairs[..72]).len() == 65);
        assert_eq!(pairs[..72].iter().filter(|pair| kind(pair) == (1, 1, "4".into())).count(), 8);
        assert!(pairs[..72].windows(2).all(|two| right(&two[0]) <= right(&two[1])));
    }
    assert_ne!(asked(1, 100), asked(2, 100));
}

#[test]
fn count_is_exact() {
    for count in [1, 64, 71, 72, 73, 4095, 5000] {
        assert_eq!(asked(3, count).len() as u64, count);
    }
}

#[test]
fn a_slow_program_is_soon_told_of_a_likely_bug() {
    for count in [100, 4096] {
        let outcome = source("knight").drawn(9, count).run(|run| {
            run.is_buffered = true;
            run.seconds += 0.7 + 0.04 * run.lines.len() as f64;
            run.answer_lines(|pair| {
                if kind(pair) == (1, 1, "4".into()) {
                    "2".into()
                } else {
                    right(pair)
                }
            });
        });
        // All the pairs would take 165 seconds.
        assert!(outcome.says(&["WA: wrong on 8 of"]).seconds < 22.0, "{outcome:?}");
    }
}

#[test]
fn a_quick_program_has_all_its_wrong_answers_counted() {
    let outcome = command("uva439").run(|run| {
        run.answer_lines(|pair| sentence(pair, &right(pair).replace('0', "2")));
    });
    outcome.says(&["WA: wrong on 64 of 4,096 pairs"]);
}

#[test]
fn at_a_judge_every_query_is_asked_twice_in_some_run() {
    for pair in ["a6 a6", "c3 f7", "h8 h7"] {
        let outcome = command("uva439").run(|run| {
            let mut seen = HashSet::new();
            run.answer_lines(|it| {
                sentence(
                    it,
                    &if seen.insert(it.to_string()) || it != pair { right(it) } else { "9".into() },
                )
            });
        });
        assert_eq!(outcome.says(&["WA", "asks queries twice"]).blamed, [pair, pair]);
    }
}
