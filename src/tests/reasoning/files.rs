//! Several files of `--input`.

use std::cell::RefCell;

use super::{answer_slowly, command, right, sentence, Run, Test, FOR_EVER};
use crate::tools::stress::method::Calling;

fn three_files() -> Test {
    command("uva439").files(&[&["a1 h8", "a1 a2"], &["b1 h8"; 600], &["c1 h8", "c1 c1", "c1 c2"]])
}

fn is_right(run: &mut Run) {
    answer_slowly(run, 0.0, 0.0);
}

#[test]
fn files_are_asked_in_order_and_no_run_holds_queries_of_two() {
    for calling in [Calling::Stdin, Calling::Each] {
        let order = RefCell::new(Vec::new());
        let outcome = three_files().called(calling).run(|run| {
            assert!(run.lines.iter().all(|pair| pair[..2] == run.lines[0][..2]), "{:?}", run.lines);
            order.borrow_mut().push(run.lines[0][..2].to_string());
            is_right(run);
        });
        outcome.says(&["AC: right on 605 pairs in 3 files."]);
        order.borrow_mut().dedup();
        assert_eq!(order.take()[..3], ["a1", "b1", "c1"]);
    }
}

#[test]
fn every_kind_of_failure_names_its_file() {
    let fails_on = |pair: &str, fail: fn(&mut Run)| {
        three_files().run(|run| if run.has(pair) { fail(run) } else { is_right(run) })
    };
    let says_9 = |run: &mut Run| run.answer_lines(|pair| sentence(pair, "9"));
    fails_on("a1 a2", says_9).says(&["WA: 1.in: wrong on 2 of 2 pairs"]);
    fails_on("b1 h8", says_9).says(&["WA: 2.in: wrong on 600 of 600 pairs"]);
    fails_on("c1 c1", |run| run.answer_lines(right)).says(&["WA: 3.in: right on 3 pairs, and"]);
    fails_on("c1 c1", |run| run.status = 1).says(&["RE: 3.in: mine ends"]);
    fails_on("c1 c1", |run| run.seconds = FOR_EVER).says(&["TLE: 3.in: mine runs past"]);
    three_files().run(|run| answer_slowly(run, 0.0, 0.02)).says(&["TLE: 2.in: mine is too slow"]);
}

#[test]
fn the_sanitizers_name_a_file_and_count_across_files() {
    for (report, said) in [
        ("mine:9:3: runtime error: overflow", ["RE: 3.in: ", "c1 c1"]),
        ("", ["AC", "could check 602 of 605"]),
    ] {
        let sanitized = |run: &mut Run| match run.has("c1 c1") {
            true => (run.stderr, run.status) = (report.into(), 1),
            false => is_right(run),
        };
        three_files().run_builds(&is_right, Some(&sanitized)).says(&said);
    }
}

#[test]
fn a_file_that_passes_as_it_stands_is_never_named() {
    let test = || command("knight").files(&[&["a1 h8"], &["b1 h8", "b1 b2"]]);
    let on_a_repeat = |fail: fn(&mut Run)| {
        move |run: &mut Run| match run.lines.windows(2).any(|pair| pair[0] == pair[1]) {
            true => fail(run),
            false => run.answer_lines(right),
        }
    };
    test().run(on_a_repeat(|run| run.status = 1)).says(&["RE: mine ends"]);
    test().run(on_a_repeat(|run| run.seconds = FOR_EVER)).says(&["TLE: mine runs past"]);
    test().run(on_a_repeat(|run| run.answer_lines(|_| "9".into()))).says(&["WA: wrong on"]);
    test().run(on_a_repeat(is_right)).says(&["WA: right on 3 pairs, and only the wording"]);
    let caught =
        on_a_repeat(|run| (run.stderr, run.status) = ("mine:9: runtime error: ".into(), 1));
    let outcome = test().run_builds(&|run| run.answer_lines(right), Some(&caught));
    outcome.says(&["RE: mine is stopped by the sanitizers"]);
}

#[test]
fn wrong_answers_are_counted_within_the_file_that_is_named() {
    for calling in [Calling::Stdin, Calling::Each] {
        let test = command("knight").files(&[&["a1 h8", "a1 a2"], &["b1 b1"; 5]]).called(calling);
        let outcome = test.run(|run| run.answer_lines(|_| "9".into()));
        assert_eq!(outcome.says(&["WA: 1.in: wrong on 2 of 2 pairs"]).blamed.len(), 1);
    }
}

#[test]
fn the_repeats_come_from_the_longest_file() {
    let outcome = command("uva439").files(&[&["a1 h8"], &["b1 h8", "c1 h8"]]).run(|run| {
        let repeats = run.lines.iter().filter(|pair| *pair == "c1 h8").count() > 1;
        run.answer_lines(|pair| sentence(pair, &if repeats { "9".into() } else { right(pair) }));
    });
    assert_eq!(outcome.says(&["WA", "asks queries twice"]).blamed, ["c1 h8"; 2]);
}
