//! `--args`, `--each` and `--loose`.

use super::{assert_contains, assert_report, assert_untested, stress};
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
fn a_command_that_ignores_its_queries_is_not_tested() {
    for (options, script, shown) in [
        ("colour", TAKES_ARGUMENTS, "Given d3 on stdin, it prints nothing."),
        ("knight", "chessq \"${1:?}\" \"$2\"", "and ends with exit status"),
        ("knight --args", "chessq", "Given d4 e6 as arguments"),
        ("knight --each --loose", "echo 4; echo 3", "\"4\", then \"3\""),
        ("knight --count 2", "echo 0", "\"0\""),
        ("knight", "echo $$", "it prints \""),
    ] {
        assert_contains(&assert_untested(options, script), &[shown, "`--args` or `--each`"]);
    }
}

#[test]
fn a_program_that_reads_one_line_is_right_alone_but_not_together() {
    for (problem, is_judged) in [("pixels", false), ("uva10284", true)] {
        let report = assert_report(problem, TAKES_ONE_LINE, &["WA: no answer to", "right alone"]);
        assert_eq!(report.contains("A judge gives all queries in one run"), is_judged);
    }
}

#[test]
fn a_program_that_keeps_state_is_not_told_to_hide_it() {
    let script = "awk 'NR > 1 { $0 = \"a1\" } 1' | chessq";
    let report = assert_report("colour", script, &["WA", "not together"]);
    assert!(!report.contains("--each"), "{report}");
}

#[test]
fn a_number_in_a_banner_is_wording_unless_the_problem_is_judged() {
    assert_accepted("knight --loose", "echo Challenge 281; chessq");
    let parts = ["WA: 1 surplus answer", "printed \"Challenge 281\", then"];
    assert_report("uva439 --loose", "echo Challenge 281; chessq", &parts);
    assert_accepted("uva439 --loose", "echo Challenge 281; chessq | sed 's/^/Output: /'");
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
    let parts = ["WA: wrong on 1 of 64", "\n  h8\n"];
    assert_report("colour", "sed s/h8/h7/ | chessq | sed 's/^/is /'", &parts);
    // The wrong answer is in a later run than the first fault of wording.
    let script = "chessq \"$(echo $1 | sed s/h8/h7/)\" | sed 's/^/Output: /'";
    assert_report("colour --args", script, &["WA: wrong on 1 of", "\n  h8\n"]);
}

#[test]
fn loose_reads_whole_words_that_can_be_answers() {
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
    for wording in ["s/^1/-1/", "s/^5/4.5/", "s/^4/4.5/", "s/.*/1& 3/", "1d"] {
        let run = stress(&Scratch::new(), "knight --loose", &format!("chessq | sed '{wording}'"));
        assert!(run.status == 1 && run.stdout.starts_with("WA"), "{wording}: {run:?}");
    }
    assert_untested("knight --loose", "chessq | sed 's/.*/a&/'");
    let twice = stress(&Scratch::new(), "knight --loose", "chessq | sed 1p");
    assert_eq!((&*twice.stdout, twice.status), ("", 2), "{twice:?}");
}

#[test]
fn two_different_answers_get_no_verdict_and_nothing_is_saved() {
    let message = assert_untested("knight --args --loose", "chessq $1 $2; echo ${1#?}");
    assert_contains(&message, &["as arguments, it prints \"1\", then \"4\"", "`Output:`"]);
}
