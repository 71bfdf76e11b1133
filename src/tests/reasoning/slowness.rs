//! On a free problem, the time limit is on one query.

use super::{answer_slowly, right, source, Run, FOR_EVER};
use crate::tools::stress::method::Calling;

/// Answers each pair in the time that `seconds` gives, which is also told the pair before it.
fn answer(run: &mut Run, seconds: impl Fn(&str, &str) -> f64) {
    let mut before = String::new();
    for pair in run.lines.clone() {
        run.seconds += seconds(&before, &pair);
        run.print(right(&pair));
        before = pair;
    }
}

#[test]
fn a_program_that_keeps_answering_is_tested_to_the_end() {
    for (is_buffered, most) in [(false, 1.5), (true, 3.0)] {
        for (start, per_query) in [(0.0, 0.01), (0.7, 0.04), (0.0, 0.5), (0.0, 4.0)] {
            let outcome = source("knight").run(|run| {
                run.is_buffered = is_buffered;
                answer_slowly(run, start, per_query);
            });
            let once = 4096.0 * per_query;
            assert!(outcome.says(&["AC: right on 4,096"]).seconds < most * once, "{outcome:?}");
        }
    }
}

#[test]
fn a_few_slow_queries_in_a_buffered_run_are_no_hang() {
    for slow in ["0", "4", "5", "6"] {
        let outcome = source("knight").run(|run| {
            run.is_buffered = true;
            answer(run, |_, pair| if right(pair) == slow { 3.0 } else { 0.0 });
        });
        outcome.says(&["AC"]);
    }
}

#[test]
fn one_query_over_the_limit_is_tle_however_slow_the_others_are() {
    for is_buffered in [false, true] {
        for (usual, slowest) in [(0.0, 6.0), (0.0, FOR_EVER), (0.01, FOR_EVER)] {
            let outcome = source("knight").run(|run| {
                run.is_buffered = is_buffered;
                answer(run, |_, pair| if pair == "h1 g2" { slowest } else { usual });
            });
            assert_eq!(outcome.says(&["TLE: mine runs past"]).blamed, ["h1 g2"]);
        }
    }
}

#[test]
fn a_hang_that_comes_only_after_another_query_is_tle() {
    for is_buffered in [false, true] {
        for usual in [0.0, 0.01] {
            let outcome = source("knight").run(|run| {
                run.is_buffered = is_buffered;
                answer(run, |before, pair| match (before, pair) {
                    ("", _) => usual,
                    (_, "h1 g2") => FOR_EVER,
                    _ => usual,
                });
            });
            let blamed = &outcome.says(&["TLE: mine runs past", "right alone"]).blamed;
            assert!(blamed.len() == 2 && blamed[1] == "h1 g2", "{outcome:?}");
        }
    }
}

#[test]
fn chatter_and_surplus_answers_earn_no_time() {
    for chatter in ["thinking", "true"] {
        let outcome = source("colour").run(|run| {
            run.answer_lines(right);
            while run.has("h8") && run.seconds < run.deadline {
                run.seconds += 1.0;
                run.print(chatter);
            }
        });
        assert!(outcome.says(&["TLE"]).seconds < 20.0, "{outcome:?}");
    }
}

#[test]
fn progress_knows_the_time_left() {
    let outcome = source("colour").called(Calling::Each).run(|run| {
        run.seconds = 2.0;
        run.answer_lines(right);
    });
    assert!(outcome.estimates.len() > 60);
    for (so_far, left) in &outcome.estimates[10..] {
        assert!((so_far + left - outcome.seconds).abs() < 0.2 * outcome.seconds, "{so_far} {left}");
    }
}
