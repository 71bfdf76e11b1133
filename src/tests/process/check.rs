//! The verdicts of `chessq check`.

use std::process::Command;

use crate::support::own_cases::all_inputs;
use crate::support::Scratch;
use crate::{chessq_in, execute, success, Run, CHESSQ};

const INPUT: &str = "3\n# note\n\nwRa1\nd3\ng2 a8\n";
const WORDED: &str = "To get from e2 to e4 takes 2 knight moves.\n";

fn check(input: &str, expected: impl AsRef<[u8]>) -> Run {
    let scratch = Scratch::new();
    scratch.write("x.in", input);
    scratch.write("mine", expected);
    chessq_in(&scratch.0, &["check", "x.in", "mine"])
}

#[track_caller]
fn assert_fails(run: Run, verdict: &str, details: &[&str]) {
    assert!(run.status == 1 && run.stdout.starts_with(&format!("{verdict} x.in")), "{run:?}");
    for detail in details {
        assert!(run.stdout.contains(detail), "no {detail:?} in\n{}", run.stdout);
    }
}

#[test]
fn line_ends_and_encodings_are_no_difference_but_some_get_a_warning() {
    let accepted = "AC x.in\n1 passed, 0 failed\n";
    assert_eq!(check(INPUT, "23\ntrue\r\n4\n"), success(accepted));
    assert_eq!(check("\u{feff}d3\r", "true\n"), success(accepted));
    let utf16: Vec<u8> =
        "\u{feff}23\r\ntrue\r\n4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (expected, fault) in [
        (&b"\xef\xbb\xbf23\r\ntrue\r\n4\r\n"[..], "has a byte-order mark"),
        (&utf16, "is in UTF-16"),
        (b"23\rtrue\n4\n", "has lone CRs"),
        (b"23\ntrue\n4\r", "has lone CRs"),
    ] {
        let stderr =
            format!("chessq: mine: warning: the output {fault}, which a judge would fail\n");
        assert_eq!(check(INPUT, expected), Run { stderr, ..success(accepted) });
    }
}

#[test]
fn a_wrong_answer_shows_its_input_line_both_values_and_one_drawing() {
    let run = check(INPUT, "23 \nfalse\n2\n");
    assert!(!run.stdout.contains("Fewest") && !run.stdout.contains("wRa1"));
    let details = [
        "x.in:5: d3\n    chessq says \"true\", but mine:2 has \"false\"\n    Is d3 light?",
        "x.in:6: g2 a8\n    chessq says \"4\", but mine:3 has \"2\"\n",
        "0 passed, 1 failed (1 WA, 0 PE, 0 not checked)\n",
    ];
    assert_fails(run, "WA", &details);
}

#[test]
fn white_space_alone_is_a_presentation_error_and_is_shown() {
    assert_fails(check(INPUT, "23 \n\ttrue\n4\n"), "PE", &["\"23 \"", "\"\\ttrue\""]);
    assert_fails(
        check(INPUT, "23\n\ntrue\n4\n\n"),
        "PE",
        &["2 differences", "surplus line: mine:2 has \"\""],
    );
    assert_fails(check(INPUT, "23\ntrue\n4"), "PE", &["\"4\" with no line end"]);
    assert_fails(check(INPUT, "23 true 4\n"), "PE", &["\"23 true 4\""]);
    assert_fails(check(INPUT, "23\x0b\n\x0ctrue\n4\n"), "PE", &["\"23\\u{b}\""]);
    assert_fails(check(&"d3\n".repeat(150_000), "true ".repeat(150_000)), "PE", &["out of step"]);
    assert_fails(check(INPUT, "2\n3true\n4\n"), "WA", &[]);
}

#[test]
fn missing_and_surplus_lines_are_named() {
    assert_fails(check(INPUT, "23\ntrue\n"), "WA", &["x.in:6: g2 a8", "missing from mine"]);
    assert_fails(check(INPUT, "23\ntrue\n4\n7\n"), "WA", &["surplus line: mine:4 has \"7\""]);
    assert_fails(check(&"d3\n".repeat(50_000), ""), "WA", &["50000 differences", "and 49997 more"]);
}

#[test]
fn a_blank_line_in_place_of_an_answer_is_shown_as_that() {
    let details = ["out of step", "x.in:5: d3\n    chessq says \"true\", but mine:2 has \"\"\n"];
    assert_fails(check(INPUT, "23\n\n4\n"), "WA", &details);
    assert_fails(check(INPUT, "23\n\ntrue\n\n5\n"), "WA", &["1 difference", "mine:5 has \"5\""]);
}

#[test]
fn a_blank_line_does_not_hide_an_earlier_wrong_answer() {
    assert_fails(check(INPUT, "24\n\n4\n"), "WA", &["x.in:4: wRa1", "mine:1 has \"24\""]);
}

#[test]
fn a_nul_is_no_white_space() {
    assert_fails(check(INPUT, "23\0\ntrue\n4\n"), "WA", &["\"23\\u{0}\""]);
}

#[test]
fn a_wrong_case_count_is_reported() {
    let run = check("1\nd3\ng5\n", "true\nfalse\n");
    assert!(run.status == 0 && run.stderr.contains("x.in:1:1: warning: the case count is 1"));
}

#[test]
fn a_run_that_compared_no_answer_passes_nothing() {
    for input in ["", "\n \n", "# note\n", "0\n", "\u{feff}"] {
        for output in ["", "true\n"] {
            let run = check(input, output);
            assert_eq!(run.stdout, "0 passed, 1 failed (0 WA, 0 PE, 1 not checked)\n");
            assert!(run.status == 2 && run.stderr.contains("x.in: not checked"), "{run:?}");
        }
    }
    let scratch = Scratch::new();
    for (name, text) in [("a.in", ""), ("a.out", ""), ("b.in", "d3\n"), ("b.out", "true\n")] {
        scratch.write(name, text);
    }
    let run = chessq_in(&scratch.0, &["check", "a.in", "b.in"]);
    assert_eq!(run, success("AC a.in\nAC b.in\n2 passed, 0 failed\n"));
}

#[test]
fn a_bad_line_is_expected_as_error() {
    assert_eq!(check("d9\n", "error\n").status, 0);
    assert_fails(check("d9\n", "true\n"), "WA", &["column 1: square `d9` is off the board"]);
}

#[test]
fn a_given_format_is_insisted_on() {
    let scratch = Scratch::new();
    scratch.write("x.in", "e2 e4\n");
    scratch.write("plain", "2\n");
    let run = chessq_in(&scratch.0, &["check", "--format=uva439", "x.in", "plain"]);
    assert_fails(run, "WA", &["has bare numbers, but `--format` asks for UVa 439's sentences"]);
    scratch.write("x.out", WORDED);
    let run = chessq_in(&scratch.0, &["check", "--format=plain", "x.in"]);
    assert_fails(run, "WA", &["sentences, but `--format` asks for bare numbers"]);
    let run = chessq_in(&scratch.0, &["check", "--format", "uva439", "x.in"]);
    assert_eq!(run, success("AC x.in against x.out\n1 passed, 0 failed\n"));
}

#[test]
fn either_wording_will_do_if_it_is_kept_throughout() {
    let input = "d3\ne2 e4\ne2 e4\n";
    let accepted = success("AC x.in (UVa 439's wording)\n1 passed, 0 failed\n");
    assert_eq!(check(input, format!("true\n{WORDED}{WORDED}")), accepted);
    assert_fails(check(input, format!("true\n{WORDED}2\n")), "WA", &["one wording"]);
    assert_fails(check(input, format!("true\n2\n{WORDED}")), "WA", &["one wording"]);
    let own_cases = execute(Command::new(CHESSQ).arg("check").args(all_inputs()), "");
    assert_eq!(own_cases.status, 0, "{own_cases:?}");
}

#[test]
fn a_program_is_not_taken_for_its_output() {
    for program in [&b"\x7fELF\x02\x01"[..], b"MZ\x90\0", b"#!/usr/bin/env python3\n"] {
        let run = check(INPUT, program);
        assert!(run.status == 2 && run.stderr.contains("mine: this is a program"), "{run:?}");
        assert!(run.stderr.contains("chessq stress"));
    }
}
