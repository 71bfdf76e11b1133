//! A report names a query only when the runs show that it is at fault.

use super::{assert_contains, assert_report, read, stress};
use crate::support::Scratch;

/// Prints nothing until it has read all its input, as a program with a large buffer does.
const HANGS_ON_C3_C3: &str = "cat > input; grep -q 'c3 c3' input && exec sleep 60; chessq input";

fn names_no_pair(report: &str) -> bool {
    let is_square = |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8']);
    !report.split_whitespace().any(is_square)
}

#[test]
fn a_slow_start_does_not_hide_a_hang() {
    let script = format!("sleep 0.3; {HANGS_ON_C3_C3}");
    let report = assert_report("knight --time-limit 2", &script, &["TLE", ":\n  c3 c3\n  chessq"]);
    assert!(!report.contains("a b c d"), "{report}");
}

#[test]
fn a_hang_is_found_with_one_run_a_query() {
    let scratch = Scratch::new();
    scratch.write("some.in", "a1 h8\nc3 c3\nb2 b4\n");
    let run = stress(&scratch, "knight --each --input some.in --time-limit 1", HANGS_ON_C3_C3);
    assert_contains(&run.stdout, &["TLE", "shows it:\n  c3 c3\n"]);
}

#[test]
fn a_hang_that_needs_two_lines_is_no_slowness() {
    let script = "cat > input; [ $(grep -c '^c3' input) -gt 1 ] && exec sleep 60; chessq input";
    let report =
        assert_report("knight --time-limit 2", script, &["TLE", "Each of these is right alone"]);
    assert_eq!(report.matches("\n  c3 ").count(), 2, "{report}");
}

#[test]
fn a_slow_program_is_told_so_and_no_query_is_named() {
    for ending in ["", " | tail -n 5000"] {
        let script = format!("while read -r pair; do sleep 0.02; chessq $pair; done{ending}");
        let parts = ["TLE", "too slow for 4,096 pairs", "It had given", "Another run, of"];
        let report = assert_report("knight --time-limit 2", &script, &parts);
        assert!(names_no_pair(&report), "{report}");
    }
}

#[test]
fn a_wrong_answer_before_a_timeout_or_a_crash_is_shown() {
    let slow = "while read -r square; do sleep 0.1; echo true; done";
    let parts = ["WA", "runs past the time limit", "chessq says \"false\"", "a b c d"];
    assert_report("colour --time-limit 2", slow, &parts);
    let crashing = "awk '{ print \"true\" } NR == 30 { exit 3 }'";
    assert_report("colour", crashing, &["WA", "exit status: 3", "chessq says \"false\""]);
}

#[test]
fn a_line_that_is_cut_off_is_no_wrong_answer() {
    let script = "cat > input; [ $(wc -l < input) -gt 1 ] && printf 6 && exit 3; chessq input";
    let report = assert_report("uva10284", script, &["RE", "Each of these is right alone"]);
    assert!(!report.contains("chessq says"), "{report}");
}

#[test]
fn a_crash_after_another_line_shows_both_and_blames_neither() {
    let script = "cat > input; sed 1d input | grep -q d3 && exit 3; chessq input";
    let report = assert_report("colour", script, &["RE", "\n  d3\n", "keeps state"]);
    assert!(!report.contains("for d3") && !report.contains("a b c d"), "{report}");
}

#[test]
fn fixed_examples_are_blamed_on_no_query() {
    for options in ["knight", "knight --args", "knight --each --loose", "knight --count 2"] {
        let parts = ["WA", "the same output, whatever it is asked", "\"4\", then \"3\""];
        let report = assert_report(options, "echo 4; echo 3", &parts);
        assert!(names_no_pair(&report), "{report}");
    }
}

#[test]
fn one_answer_for_every_line_is_blamed_on_a_query() {
    assert_report("colour", "sed s/..$/true/", &["WA: wrong on 32 of 64", "says \"false\""]);
}

#[test]
fn missing_answers_are_counted_and_not_put_down_to_a_file() {
    let report = assert_report("colour", "chessq | sed '$d'", &["WA: no answer to 1 of 64"]);
    assert!(!report.contains("file") && !report.contains("a b c d"), "{report}");
    let report =
        assert_report("colour", "chessq | head -n 20", &["WA: no answer to 44", "11 more"]);
    assert!(!report.contains("chessq says"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_kept_whole() {
    let scratch = Scratch::new();
    let script = "[ -e seen ] && exec chessq; cat > seen; echo 7";
    let run = stress(&scratch, "colour --save case", script);
    assert!(run.status == 1 && run.stdout.starts_with("WA"), "{run:?}");
    assert!(run.stdout.contains("does not repeat") && !run.stdout.contains("smallest"));
    assert_eq!(read(&scratch, "seen"), read(&scratch, "case.in"));
}

#[test]
fn stopping_chessq_for_longer_than_the_time_limit_is_no_timeout() {
    // As Ctrl-Z and `fg` do. The program is in another process group, and runs on.
    let script = "[ -e stopped ] || { touch stopped; kill -s STOP $PPID
        (sleep 3; kill -s CONT $PPID) > /dev/null 2>&1 & }; chessq";
    let run = stress(&Scratch::new(), "colour --time-limit 2", script);
    assert!(run.stdout.starts_with("AC") && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn a_failure_that_strikes_at_random_is_not_shrunk() {
    let script = "echo >> runs; [ $(($(wc -l < runs) % 4)) = 0 ] && exec chessq; echo 7";
    assert_report("colour", script, &["WA", "does not repeat"]);
    let script = "cat > input; echo >> runs
        [ $(wc -l < input) = 64 ] || [ $(($(wc -l < runs) % 4)) != 0 ] && echo true; chessq input";
    assert_report("colour", script, &["WA", "Smaller inputs do not fail every time", "54 more"]);
}

#[test]
fn stderr_is_shown_from_both_ends() {
    let script = "grep -q d3 || exit 0; echo first >&2; seq 100000 >&2; echo last >&2; exit 3";
    assert_report(
        "colour",
        script,
        &["RE", "    first\n    1\n", "    ...\n", "    100000\n    last\n"],
    );
}

#[test]
fn a_long_command_keeps_the_name_of_its_script() {
    let scratch = Scratch::new();
    let path = scratch.write(&format!("{}/mine.sh", "folder".repeat(20)), "chessq | tr t T");
    let command = format!("chessq stress colour -- sh '{}' {}", path.display(), "word ".repeat(30));
    let report = crate::shell(&scratch.0, &command).stdout;
    assert!(report.contains("but sh mine.sh word") && report.len() < 400, "{report}");
}

#[test]
fn a_wrong_answer_takes_few_runs_to_show() {
    let scratch = Scratch::new();
    // Slow enough that its failure is repeated only a few times.
    let script = "echo >> runs; sleep 0.3; chessq | tr 4 5";
    assert_contains(&stress(&scratch, "knight", script).stdout, &["WA", "says \"4\""]);
    assert!(read(&scratch, "runs").len() <= 10);
}
