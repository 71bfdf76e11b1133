//! A timeout is a hang, slowness or chance.

use super::{answer_slowly, command, right, sentence, source, Run, FOR_EVER};
use crate::tests::random::Random;
use crate::tools::stress::method::Calling;

#[test]
fn one_timeout_in_any_run_of_a_right_program_changes_nothing() {
    for asleep in 0..8 {
        let sleep = |run: &mut Run| run.seconds += if run.number == asleep { 6.0 } else { 0.0 };
        let judged = command("uva439").run(|run| {
            sleep(run);
            run.answer_lines(|pair| sentence(pair, &right(pair)));
        });
        judged.says(&["AC"]).never_says(&["warning"]);
        let free = source("colour").run(|run| {
            sleep(run);
            run.print(right(run.argument.as_deref().unwrap_or("d3")));
        });
        free.says(&["AC"]);
    }
}

#[test]
fn a_hang_is_found_behind_any_start() {
    for (start, most_seconds) in [(0.0, 12.5), (0.3, 22.0), (1.2, 50.0), (3.0, 120.0)] {
        for hang in ["c3 c3", "a1 h8", "h1 g2", "a6 a6"] {
            let outcome = command("uva439").run(|run| {
                answer_slowly(run, if run.has(hang) { FOR_EVER } else { start }, 0.0);
            });
            assert_eq!(outcome.says(&["TLE: mine runs past", "that shows it"]).blamed, [hang]);
            assert!(outcome.seconds < most_seconds, "{} s: {}", outcome.seconds, outcome.report);
        }
    }
}

#[test]
fn a_hang_is_shrunk_before_it_gets_the_whole_limit_again() {
    let hangs: [fn(&[String]) -> bool; 3] = [
        |pairs| pairs.iter().any(|pair| pair.ends_with("h5")),
        |pairs| pairs.iter().any(|pair| right(pair) == "6"),
        |pairs| pairs.len() > 1,
    ];
    for (hangs, moves) in hangs.into_iter().zip([&["0"][..], &["6"], &["0", "0"]]) {
        let outcome = command("uva439").run(|run| {
            run.is_buffered = true;
            answer_slowly(run, if hangs(&run.lines) { FOR_EVER } else { 0.0 }, 0.0);
        });
        let blamed = outcome.says(&["TLE: mine runs past"]).blamed.iter();
        assert_eq!(Vec::from_iter(blamed.map(|pair| right(pair))), moves);
        assert!(outcome.seconds < 12.5, "{} s: {}", outcome.seconds, outcome.report);
    }
}

#[test]
fn a_hang_may_need_many_lines() {
    for needed in [2, 7, 33, 100] {
        let outcome = command("uva439").run(|run| {
            answer_slowly(run, if run.lines.len() >= needed { FOR_EVER } else { 0.0 }, 0.0);
        });
        assert_eq!(outcome.says(&["TLE: mine runs past"]).blamed.len(), needed);
    }
}

#[test]
fn a_simpler_query_that_is_only_slow_is_not_blamed() {
    let outcome = command("uva439").called(Calling::Each).input(["a1 h8"]).run(|run| {
        let is_slow = run.lines[0].starts_with("a1");
        answer_slowly(run, if run.has("a1 h8") { FOR_EVER } else { f64::from(is_slow) }, 0.0);
    });
    assert_eq!(outcome.says(&["TLE: mine runs past"]).blamed, ["a1 h8"]);
}

#[test]
fn a_slow_program_never_hangs_however_busy_the_machine_is() {
    for per_query in [0.0013, 0.002, 0.02, 0.5, 3.0] {
        for seed in 0..12 {
            let outcome = command("uva439").run(|run| {
                let mut random = Random(seed * 1000 + run.number as u64);
                let load = if seed == 0 { 1.0 } else { random.pick(&[1.0, 1.0, 1.2, 1.6]) };
                answer_slowly(run, 0.05 * load, per_query * load);
            });
            outcome.says(&["TLE: mine is too slow", "No query was found"]);
            assert!(
                outcome.seconds < 40.0 + 20.0 * per_query,
                "{} s: {}",
                outcome.seconds,
                outcome.report
            );
        }
    }
}

#[test]
fn a_program_that_is_slow_only_on_a_busy_machine_does_not_hang() {
    for calm in 2..20 {
        let outcome = command("uva439").run(|run| {
            let is_calm = (2..calm).contains(&run.number);
            answer_slowly(run, 0.0, if is_calm { 0.0004 } else { 0.0016 });
        });
        assert!(
            outcome.report.starts_with("AC") || outcome.report.contains("too slow"),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_hang_on_every_query_is_tle_on_the_simplest_only_at_a_judge() {
    let hangs = |run: &mut Run| run.seconds = FOR_EVER;
    assert_eq!(right(&command("uva439").run(hangs).says(&["TLE"]).blamed[0]), "0");
    for test in [source("knight"), command("knight")] {
        let outcome = test.run(hangs);
        assert!(outcome.says(&["not tested", "`--time-limit`"]).seconds <= 30.0, "{outcome:?}");
    }
}

#[test]
fn slow_examples_are_not_tested_however_far_they_get() {
    let outcome = source("knight").run(|run| {
        (0..3 + run.number % 2).for_each(|example| run.print(example));
        run.seconds = FOR_EVER;
    });
    outcome.says(&["not tested", "did not stop"]);
}

#[test]
fn time_is_not_given_as_the_one_cause_if_some_runs_end() {
    let outcome = source("colour").run(|run| match run.argument {
        Some(_) => run.print("light"),
        None => run.seconds = FOR_EVER,
    });
    outcome.says(&["not tested: mine either does not stop, or gives no `true`", "`--time-limit`"]);
}

#[test]
fn a_free_solution_that_answers_some_queries_in_time_is_tle() {
    let all_but_the_simplest =
        source("knight").run(|run| match run.lines.first().map(|it| right(it)) {
            Some(moves) if moves == "0" => run.print(0),
            _ => run.seconds = FOR_EVER,
        });
    assert_eq!(right(&all_but_the_simplest.says(&["TLE"]).blamed[0]), "1");
    let after_some_answers = source("colour").run(|run| {
        run.answer_lines(right);
        run.seconds = if run.stdout.contains("true") { FOR_EVER } else { 0.0 };
    });
    after_some_answers.says(&["TLE", "answered rightly before"]);
}

#[test]
fn a_run_that_only_just_misses_the_limit_is_no_hang() {
    let outcome = command("uva439").input(["a1 h8"; 20]).run(|run| {
        answer_slowly(run, 0.0, if run.lines.len() == 20 { 0.26 } else { 0.2 });
    });
    outcome.says(&["TLE: mine is too slow for 20 pairs", "It had given 19 of"]);
}

#[test]
fn a_start_that_becomes_slower_does_not_hide_a_hang() {
    let outcome = command("uva439").run(|run| {
        let start = if run.number > 2 { 0.2 } else { 0.0 };
        answer_slowly(run, if run.has("c3 c3") { FOR_EVER } else { start }, 0.0);
    });
    assert_eq!(outcome.says(&["TLE: mine runs past"]).blamed, ["c3 c3"]);
}
