//! What becomes of a run that fails beside others.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Barrier, Mutex};

use super::{command, right, Outcome, Run, Test, CANNOT_START, FOR_EVER};
use crate::tools::stress::method::Calling;

type Trouble = fn(&mut Run);

const NONE: Trouble = |_| {};
const WRONG: Trouble = |run| run.stdout = format!("{}\n", run.stdout == "false\n");
const MISWORDED: Trouble = |run| run.stdout = run.stdout.to_uppercase();
const EXITS: Trouble = |run| run.status = 3;
const SEGFAULTS: Trouble = |run| run.status = -11;
const CAUGHT: Trouble = |run| (run.stderr, run.status) = ("mine:9: runtime error: ".into(), 1);
const TIMES_OUT: Trouble = |run| run.seconds = FOR_EVER;
const WRONG_THEN_TIMES_OUT: Trouble = |run| [WRONG, TIMES_OUT].iter().for_each(|it| it(run));
const IS_KILLED: Trouble = |run| run.status = -9;
const FLOODS: Trouble = |run| run.stdout += &" ".repeat(5_000_000);
const DOES_NOT_START: Trouble = |run| run.status = CANNOT_START;
const WARNS: Trouble = |run| run.stderr = "busy".into();

const SQUARES: [&str; 8] = ["a1", "b1", "c1", "d1", "e1", "f1", "g1", "h1"];

fn test() -> Test {
    command("colour").called(Calling::Each).input(SQUARES)
}

/// A right program, but for its troubles on b1 and on c1: each beside others, and then alone. Its
/// runs of those two wait for each other, so both are made before either is looked at.
fn with_troubles(b1: [Trouble; 2], c1: [Trouble; 2]) -> impl Fn(&mut Run) + Sync {
    let (both, arrivals) = (Barrier::new(2), AtomicUsize::new(0));
    move |run| {
        run.answer_lines(right);
        let Some(troubles) = run.has("b1").then_some(b1).or(run.has("c1").then_some(c1)) else {
            return;
        };
        if run.is_beside_others && arrivals.fetch_add(1, Ordering::Relaxed) < 2 {
            both.wait();
        }
        troubles[usize::from(!run.is_beside_others)](run);
    }
}

fn outcome(b1: [Trouble; 2], c1: [Trouble; 2]) -> Outcome {
    test().run_in_three_lanes(&with_troubles(b1, c1), None)
}

#[test]
fn each_query_of_a_right_program_is_asked_once() {
    assert_eq!(outcome([NONE; 2], [NONE; 2]).says(&["AC: right on 8"]).runs, 8);
}

#[test]
fn what_fails_alone_too_gets_the_verdict_of_one_thread() {
    let troubles = [NONE, WRONG, MISWORDED, EXITS, TIMES_OUT, IS_KILLED, DOES_NOT_START, WARNS];
    for (b1, c1) in troubles.into_iter().flat_map(|b1| troubles.map(|c1| (b1, c1))) {
        let on_one_thread = test().run(with_troubles([b1; 2], [c1; 2]));
        assert_eq!(outcome([b1; 2], [c1; 2]).report, on_one_thread.report);
    }
    assert_eq!(outcome([EXITS; 2], [WRONG; 2]).says(&["RE"]).blamed, ["b1"]);
    assert_eq!(outcome([TIMES_OUT, WRONG], [NONE; 2]).says(&["WA"]).blamed, ["b1"]);
}

#[test]
fn after_a_run_that_was_only_cut_off_the_test_goes_on_one_at_a_time() {
    for trouble in [TIMES_OUT, IS_KILLED, FLOODS, DOES_NOT_START, WARNS] {
        let (program, runs) = (with_troubles([trouble, NONE], [NONE; 2]), Mutex::new(Vec::new()));
        let logged = |run: &mut Run| {
            runs.lock().unwrap().push((run.is_beside_others, run.lines[0].clone()));
            program(run);
        };
        test().run_in_three_lanes(&logged, None).says(&["AC: right on 8"]).never_says(&["warning"]);
        let runs = runs.into_inner().unwrap();
        let from_first_alone = runs.into_iter().skip_while(|(is_beside, _)| *is_beside);
        assert!(from_first_alone.eq(SQUARES[1..].iter().map(|square| (false, square.to_string()))));
    }
}

#[test]
fn a_wrong_answer_or_a_crash_that_does_not_come_again_is_not_tested() {
    for (trouble, shown) in [
        (WRONG, "gives a wrong answer beside"),
        (MISWORDED, "words its answers wrongly beside"),
        (EXITS, "ends with exit status: 3 beside"),
        (SEGFAULTS, "ends with signal: 11"),
        (WRONG_THEN_TIMES_OUT, "runs past the time limit beside"),
    ] {
        let parts = ["not tested", shown, "`--threads 1`"];
        outcome([trouble, NONE], [NONE; 2])
            .says(&parts)
            .says(&["", "Given b1 on stdin, it prints"]);
        for earlier in [[NONE; 2], [TIMES_OUT, NONE], [DOES_NOT_START, NONE], [WARNS; 2]] {
            outcome(earlier, [trouble, NONE]).says(&parts).says(&["", "Given c1"]);
        }
    }
    outcome([MISWORDED; 2], [WRONG, MISWORDED]).says(&["not tested", "Given c1"]);
}

#[test]
fn the_sanitized_build_counts_only_if_it_reports_a_fault() {
    let outcome = |b1, c1| {
        test().run_in_three_lanes(&|run| run.answer_lines(right), Some(&with_troubles(b1, c1)))
    };
    for trouble in [WRONG, EXITS, SEGFAULTS, TIMES_OUT] {
        outcome([trouble, NONE], [NONE; 2]).says(&["AC"]).never_says(&["anitizer"]);
        for earlier in [[trouble, NONE], [trouble; 2]] {
            assert_eq!(outcome(earlier, [CAUGHT; 2]).says(&["RE", "mine:9"]).blamed, ["c1"]);
            outcome(earlier, [CAUGHT, NONE]).says(&["not tested", "mine:9", "`--threads 1`"]);
        }
    }
    outcome([EXITS; 2], [NONE; 2]).says(&["AC", "could check 1 of 8"]);
}
