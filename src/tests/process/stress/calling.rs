//! `--args`, `--each` and `--loose`, and the advice to use them.

use super::{assert_contains, assert_report, stress};
use crate::support::Scratch;

const TAKES_ARGUMENTS: &str = "[ $# = 0 ] || chessq \"$@\"";
const TAKES_ONE_LINE: &str = "read -r line; chessq -q \"$line\"";

#[track_caller]
fn assert_accepted(options: &str, script: &str) {
    let run = stress(&Scratch::new(), options, script);
    assert!(run.status == 0 && run.stdout.starts_with("AC"), "{script}: {run:?}");
}

#[test]
fn each_gives_one_query_a_run_with_its_count_line() {
    assert_accepted("colour --each", TAKES_ONE_LINE);
    assert_accepted(
        "nakanj --each --count 20",
        &format!("read n; [ $n = 1 ] && {{ {TAKES_ONE_LINE}; }}"),
    );
}

#[test]
fn a_program_that_is_called_the_wrong_way_is_told_the_right_one() {
    let needs_arguments = "chessq \"${1:?}\" \"$2\"";
    for (options, script, verdict, advice) in [
        ("colour", TAKES_ARGUMENTS, "WA", "Add `--args`"),
        ("knight", needs_arguments, "RE", "Add `--args`"),
        ("knight --each", TAKES_ARGUMENTS, "WA", "Use `--args` instead"),
        ("pixels", TAKES_ONE_LINE, "WA", "Add `--each`"),
        ("uva10284", TAKES_ONE_LINE, "WA", "all queries in one run"),
        ("knight --args", "chessq", "WA", "Leave out `--args`"),
    ] {
        let report = assert_report(options, script, &[verdict, advice]);
        assert!(!report.contains("wrong on") && !report.contains("chessq says"), "{report}");
    }
}

#[test]
fn a_program_that_keeps_state_is_not_told_to_hide_it() {
    let script = "awk 'NR > 1 { $0 = \"a1\" } 1' | chessq";
    let report = assert_report("colour", script, &["WA", "keeps state"]);
    assert!(!report.contains("--each"), "{report}");
}

#[test]
fn output_that_never_repeats_is_no_sign_of_another_way_to_call() {
    let report = assert_report("knight", "echo $$", &["WA"]);
    assert!(!report.contains("--"), "{report}");
}

#[test]
fn answers_that_share_a_line_are_no_sign_of_state_or_of_one_query_a_run() {
    for join in ["tr -d '\\n'", "paste -s -d , -"] {
        let parts = ["WA", "counts as one answer, so it prints 1 answer, not 2"];
        let report = assert_report("nakanj --loose", &format!("chessq | {join}"), &parts);
        assert!(!report.contains("state") && !report.contains("--each"), "{report}");
    }
}

#[test]
fn a_number_in_a_banner_is_explained() {
    let parts = ["WA: 1 surplus answer", "a number in it counts as one answer", "With `--each`"];
    assert_report("knight --loose", "echo Challenge 281; chessq", &parts);
}

#[test]
fn a_program_that_wants_a_line_for_each_square_is_shown_failing_on_one_pair() {
    let script = "read -r from _; read -r to _ || exit 3; chessq $from $to";
    assert_report("knight", script, &["WA", "it ends with exit status: 3"]);
}

#[test]
fn wording_alone_is_still_wa() {
    let parts =
        ["WA: right on 64 squares, and only the wording", "printed \"True\"", "add `--loose`"];
    let report = assert_report("colour", "chessq | sed s/true/True/", &parts);
    assert!(!report.contains("a b c d"), "{report}");
    let singular = "chessq --format uva439 | sed 's/1 knight moves/1 knight move/'";
    let report = assert_report("uva439", singular, &["WA", "wording", "1 knight move.\""]);
    assert!(!report.contains("--loose"), "{report}");
}

#[test]
fn a_wrong_answer_comes_before_wrong_wording() {
    let parts = ["WA: wrong on 1 of 64", "\n  h8\n", "Its wording differs too"];
    assert_report("colour", "sed s/h8/h7/ | chessq | sed 's/^/is /'", &parts);
    // The wrong answer is in a later run than the first fault of wording.
    let script = "chessq \"$(echo $1 | sed s/h8/h7/)\" | sed 's/^/Output: /'";
    assert_report("colour --args", script, &["WA: wrong on 1 of", "\n  h8\n"]);
}

#[test]
fn loose_reads_the_last_word_that_can_be_an_answer() {
    for (problem, wording) in [
        ("knight", "s/.*/Output: &/"),
        ("knight", "s/.*/& (g2 -> e3)/"),
        ("knight", "s/.*/Case 7: &./"),
        ("knight", "s/.*/a1-&/"),
        ("knight", "s/$/.0/"),
        ("colour", "s/true/a2 -> True/; s/false/FALSE (8 by 8)/"),
        ("colour", "s/true/1/; s/false/0/"),
        ("uva10284", "s|$| for 8/8/8/8/8/8/8/8|"),
    ] {
        let script = format!("echo 'Enter a1 to h8:'; chessq | sed '{wording}'; printf Bye");
        assert_accepted(&format!("{problem} --loose"), &script);
    }
    assert_accepted("colour --args --loose", "echo true; echo false; chessq $1");
}

#[test]
fn loose_passes_no_wrong_answer() {
    for wording in ["s/^1/-1/", "s/^5/4.5/", "s/^4/4.5/", "s/.*/a&/", "s/$/ 3/", "1p", "1d"] {
        let run = stress(&Scratch::new(), "knight --loose", &format!("chessq | sed '{wording}'"));
        assert!(run.status == 1 && run.stdout.starts_with("WA"), "{wording}: {run:?}");
    }
    let run = stress(&Scratch::new(), "knight --args --loose", "chessq $1 $2; echo took 0.25 s");
    assert_contains(&run.stdout, &["WA", "\"took 0.25 s\"", "is read as 0.25"]);
}
