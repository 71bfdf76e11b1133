//! The plain build decides, and the sanitizers are a second opinion.

use super::{command, right, Outcome, Run, FOR_EVER};
use crate::tools::stress::method::Calling;

const OVERFLOW: &str = "==7==ERROR: AddressSanitizer: global-buffer-overflow\n#0 in main mine:9";
const UNDEFINED: &str = "mine:9:3: runtime error: signed integer overflow";
const WILD_POINTER: &str = "DEADLYSIGNAL\n==7==ERROR: AddressSanitizer: SEGV\n#0 in main mine:9";

fn is_right(run: &mut Run) {
    run.answer_lines(right);
}

fn is_wrong_on_h8_g7(run: &mut Run) {
    run.answer_lines(|pair| if pair == "h8 g7" { "2".into() } else { right(pair) });
}

fn stops_on<'a>(pair: &'a str, report: &'a str) -> impl Fn(&mut Run) + 'a {
    move |run| match run.has(pair) {
        true => (run.stderr, run.status) = (format!("my own log\n{report}"), 1),
        false => is_right(run),
    }
}

fn test(plain: impl Fn(&mut Run), sanitized: impl Fn(&mut Run)) -> Outcome {
    command("knight").run_builds(&plain, Some(&sanitized))
}

#[test]
fn a_wrong_answer_is_not_hidden_by_a_fault_elsewhere() {
    let outcome = test(is_wrong_on_h8_g7, stops_on("a1 a1", OVERFLOW));
    assert_eq!(outcome.says(&["WA"]).never_says(&["anitizer"]).blamed, ["h8 g7"]);
}

#[test]
fn a_fault_on_the_failing_input_is_shown_under_the_plain_verdict() {
    test(is_wrong_on_h8_g7, stops_on("h8 g7", OVERFLOW)).says(&["WA", "global-buffer-overflow"]);
}

#[test]
fn a_fault_that_only_they_see_is_re() {
    for report in [OVERFLOW, UNDEFINED, WILD_POINTER] {
        let outcome = test(is_right, stops_on("c3 c3", report));
        let parts = ["RE: mine is stopped by the sanitizers", "plain build answers", "mine:9"];
        assert_eq!(outcome.says(&parts).never_says(&["my own log", "printed"]).blamed, ["c3 c3"]);
    }
    let always = |run: &mut Run| (run.stderr, run.status) = (OVERFLOW.into(), 1);
    test(is_right, always).says(&["RE", "plain build answers"]);
}

#[test]
fn the_plain_build_is_not_called_right_on_an_input_that_it_has_not_passed() {
    let is_wrong_alone = |run: &mut Run| match run.lines == ["c3 c3"] {
        true => run.print(2),
        false => is_right(run),
    };
    let outcome = test(is_wrong_alone, stops_on("c3 c3", UNDEFINED));
    outcome.says(&["WA", "signed integer overflow"]).never_says(&["plain build"]);
}

#[test]
fn the_run_that_times_the_plain_build_counts_too() {
    let is_wrong_alone =
        |run: &mut Run| if run.lines.len() == 1 { run.print(9) } else { is_right(run) };
    test(is_wrong_alone, is_right).says(&["WA", "printed \"9\""]);
}

#[test]
fn their_own_troubles_leave_an_ac() {
    for report in [
        "DEADLYSIGNAL\n==7==ERROR: AddressSanitizer: stack-overflow\nmine:9",
        "DEADLYSIGNAL\n==7==ERROR: AddressSanitizer: SEGV\n#0 in __asan_init",
        "==7==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes",
        "",
    ] {
        let outcome = test(is_right, stops_on("c3 c3", report));
        outcome.says(&["AC", "could check 72 of 4,096 pairs"]).never_says(&["warning"]);
    }
    test(is_right, is_wrong_on_h8_g7).says(&["AC"]).never_says(&["anitizer"]);
}

#[test]
fn a_hang_or_a_crash_at_their_start_costs_only_seconds() {
    for trouble in [|run: &mut Run| run.seconds = FOR_EVER, |run: &mut Run| run.status = 1] {
        assert!(test(is_right, trouble).says(&["AC", "could check 0 of"]).seconds < 7.0);
    }
}

#[test]
fn they_check_every_query_however_long_that_takes() {
    let slow = |pair: &'static str| {
        move |run: &mut Run| {
            run.seconds = 0.5;
            stops_on(pair, OVERFLOW)(run);
        }
    };
    let test = command("knight").called(Calling::Each);
    let outcome = test.run_builds(&is_right, Some(&slow("none")));
    assert!(outcome.says(&["AC"]).never_says(&["anitizer"]).seconds > 2048.0);
    assert_eq!(test.run_builds(&is_right, Some(&slow("c3 c3"))).says(&["RE"]).blamed, ["c3 c3"]);
}

#[test]
fn a_run_of_theirs_may_take_a_minute() {
    for (seconds, parts) in [(59.0, &["RE"][..]), (61.0, &["AC", "could check 72 of"])] {
        let outcome = test(is_right, |run| {
            run.seconds = if run.lines.len() > 72 { seconds } else { 0.0 };
            stops_on("c3 c3", OVERFLOW)(run);
        });
        outcome.says(parts);
    }
}

#[test]
fn they_get_more_time_for_a_slower_program_and_see_the_repeats_too() {
    let slow = |run: &mut Run| {
        run.seconds = 0.1;
        is_right(run);
    };
    let outcome = test(slow, |run| {
        run.seconds = 3.0;
        if run.lines.windows(2).any(|pair| pair[0] == pair[1]) {
            (run.stderr, run.status) = (OVERFLOW.into(), 1);
        }
    });
    outcome.says(&["RE: mine is stopped by the sanitizers"]);
}
