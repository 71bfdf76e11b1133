//! The limits on time, output and the size of a run.

use std::cell::{Cell, RefCell};

use super::{command, right, sentence, source, Test, PROBES};
use crate::tools::stress::method::Calling;

#[test]
fn shrinking_stops_after_about_30_seconds() {
    let outcome = command("knight").run(|run| {
        run.seconds = 0.5;
        run.lines.truncate(1000);
        run.answer_lines(right);
    });
    outcome.says(&["WA", "The smallest input found in the time allowed"]);
    assert!((30.0..35.0).contains(&(outcome.seconds - 0.5 * PROBES as f64)), "{}", outcome.seconds);
}

#[test]
fn counting_wrong_answers_stops_after_a_moment() {
    let outcome = command("knight").called(Calling::Each).run(|run| {
        run.seconds = 0.25;
        run.answer_lines(|pair| format!("1{}", right(pair)));
    });
    outcome.says(&["WA: wrong on 7 of 7 pairs tried"]);
}

#[test]
fn an_output_may_have_32_million_bytes_or_five_times_the_right_one() {
    let limit_for = |test: Test| {
        let limit = Cell::new(0);
        test.run(|run| {
            limit.set(limit.get().max(run.limits.stdout_bytes));
            run.seconds = 4.0;
            run.answer_lines(|pair| sentence(pair, &right(pair)));
        })
        .says(&["AC"]);
        limit.get()
    };
    assert_eq!(limit_for(command("uva439").input(["a1 a1"])), 32_000_000);
    assert_eq!(limit_for(source("knight").input(["a1 a1"])), 32_000_000);
    let right_output = 150_000 * (sentence("a1 a1", "0").len() + 1);
    assert_eq!(limit_for(command("uva439").input(vec!["a1 a1"; 150_000])), 5 * right_output);
}

#[test]
fn nakanj_gets_at_most_4096_pairs_a_run() {
    let (most, all) = (Cell::new(0), Cell::new(0));
    let outcome = command("nakanj").input(vec!["a1 h8"; 40_000]).run(|run| {
        assert_eq!(run.lines.remove(0), run.lines.len().to_string());
        most.set(most.get().max(run.lines.len()));
        all.set(all.get() + run.lines.len());
        run.answer_lines(right);
    });
    outcome.says(&["AC: right on 40,000 pairs"]);
    assert!(most.get() == 4096 && all.get() >= 40_000);
}

#[test]
fn a_run_gets_at_most_1000_generated_boards() {
    let most = Cell::new(0);
    command("uva10284").run(|run| most.set(most.get().max(run.lines.len())));
    assert_eq!(most.get(), 1000);
}

#[test]
fn five_times_as_many_boards_are_5000_and_get_five_times_as_long() {
    let sizes = RefCell::new(Vec::new());
    let outcome = command("uva10284").input(vec!["8/8/8/8/8/8/8/8"; 1100]).run(|run| {
        sizes.borrow_mut().push(run.lines.len());
        run.seconds = 0.004 * run.lines.len() as f64;
        run.answer_lines(|_| "64".into());
    });
    outcome.says(&["AC"]).never_says(&["warning"]);
    assert_eq!(sizes.into_inner().into_iter().max(), Some(5000));
}
