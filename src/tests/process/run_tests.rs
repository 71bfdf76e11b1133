//! `run_tests.sh`, in a small project whose `cargo` names the program, or says how it was called.

use crate::support::{Scratch, ROOT};
use crate::{chessq_in, shell, Run, CHESSQ};

const SENTENCE: &str = "To get from a1 to a1 takes 0 knight moves.\n";

fn project() -> Scratch {
    let scratch = Scratch::new();
    let cargo = r#"#!/bin/sh
        case $* in
        build*json*) echo "{\"executable\":\"$PWD/target/release/chessq\",\"fresh\":true}" ;;
        test*) echo "cargo $*" ;;
        esac"#;
    for (name, text) in [
        ("bin/cargo", cargo),
        ("testdata/right.in", "d3\n"),
        ("testdata/right.out", "true\n"),
        ("testdata/._right.in", "junk"),
        ("testdata/uva439/a b.in", "a1 a1\n"),
        ("testdata/uva439/a b.out", SENTENCE),
        ("testdata/wrong.in", "d3\n"),
        ("testdata/wrong.out", "false\n"),
        ("alone.in", "d3\n"),
    ] {
        scratch.write(name, text);
    }
    let set_up = format!(
        "chmod +x bin/cargo; mkdir -p target/release
        ln -s '{CHESSQ}' target/release; ln -s '{ROOT}/run_tests.sh' ."
    );
    shell(&scratch.0, &set_up);
    scratch
}

fn run_in(project: &Scratch, command: &str) -> Run {
    shell(&project.0, &format!("unset CARGO_TARGET_DIR; PATH=$PWD/bin:$PATH; {command}"))
}

fn run_tests(command: &str) -> Run {
    run_in(&project(), command)
}

#[test]
fn the_cases_and_their_count_come_before_the_rust_tests() {
    let cases = "FAILED: testdata/wrong.in against testdata/wrong.out\n\
        1c1\n< false\n---\n> true\ncases: 2 passed, 1 failed\n";
    for (option, passed_on) in [("", ""), ("--all", " --include-ignored")] {
        let run = run_tests(&format!("cd bin; ../run_tests.sh {option}"));
        let rust_tests = format!("cargo test --quiet --no-fail-fast --{passed_on}\n");
        assert_eq!(
            (run.stdout, run.status),
            (format!("{cases}{rust_tests}2 passed, 1 failed\n"), 1)
        );
    }
}

#[test]
fn paths_choose_cases_and_no_rust_test_runs() {
    let run = run_tests("cd testdata/uva439; ../../run_tests.sh . ../right.in");
    assert_eq!((&*run.stdout, run.status), ("2 passed, 0 failed\n", 0));
}

#[test]
fn an_input_with_no_expected_file_fails() {
    let run = run_tests("./run_tests.sh alone.in");
    let report = "FAILED: alone.in\nthere is no expected file alone.out\n0 passed, 1 failed\n";
    assert_eq!((&*run.stdout, run.status), (report, 1));
}

#[test]
fn a_path_with_no_case_is_an_error() {
    for path in ["bin", "missing.in", "testdata/right.out"] {
        let run = run_tests(&format!("./run_tests.sh testdata {path}"));
        assert_eq!((&*run.stdout, run.status), ("", 2));
        assert!(run.stderr.contains(&format!("{path}: no case")), "{run:?}");
    }
}

#[test]
fn it_agrees_with_check_on_a_folder() {
    let project = project();
    // Each name says whether its case is right. Unless an input is given, it is two squares.
    let files: [(&str, &[u8]); 22] = [
        ("right-ans.ans", b"true\nfalse\n"),
        ("right-crlf.out", b"true\r\nfalse\r\n"),
        ("right-cr.Out", b"\xef\xbb\xbftrue\rfalse\r"),
        ("right-utf16.out", b"\xff\xfet\0r\0u\0e\0\r\0\n\0f\0a\0l\0s\0e\0\r\0\n\0"),
        ("right-empty.out", b""),
        ("right-empty.in", b"# nothing\n"),
        ("right-bad-line.out", b"error\r\n"),
        ("right-bad-line.in", b"d9\n"),
        ("uva439/mine/right-worded.out", SENTENCE.as_bytes()),
        ("uva439/mine/right-worded.ans", b"0\n"),
        ("uva439/mine/right-worded.in", b"a1 a1\n"),
        ("bad/right-good-lines.out", b"true\nfalse\n"),
        ("wrong-upper.OUT", b"true\ntrue\n"),
        ("wrong-upper.IN", b"d3\ng5\n"),
        ("wrong-ans.out", b"true\nfalse\n"),
        ("wrong-ans.ans", b"true\ntrue\n"),
        ("wrong-no-last-end.out", b"true\r\nfalse"),
        ("wrong-empty-line.out", b"true\r\r\nfalse\n"),
        ("wrong-blank.out", b"true \r\nfalse\n"),
        ("wrong-alone.in", b"d3\n"),
        ("../elsewhere/wrong-linked.out", b"true\n"),
        (".hidden/wrong.out", b""),
    ];
    for (name, text) in files {
        let file = project.write(&format!("t/{name}"), text);
        if !name.starts_with("wrong-upper") && !file.with_extension("in").exists() {
            std::fs::write(file.with_extension("in"), "d3\ng5\n").unwrap();
        }
    }
    shell(&project.0, "ln -s ../elsewhere t/link; ln -s link t/twice; ln -s .. t/bad/loop");

    let script = run_in(&project, "./run_tests.sh t t/uva439");
    let failed = script.stdout.lines().filter(|line| line.starts_with("FAILED: "));
    assert_eq!(failed.filter(|line| line.contains("wrong-")).count(), 7, "{script:?}");
    assert!(script.status == 1 && script.stdout.ends_with("\n8 passed, 7 failed\n"), "{script:?}");
    let check = chessq_in(&project.0, &["check", "t", "t/uva439"]);
    let passed = check.stdout.lines().filter(|line| line.starts_with("AC "));
    assert_eq!(passed.filter(|line| line.contains("right-")).count(), 8, "{check:?}");
    assert!(check.stdout.contains("\n8 passed, 7 failed ("), "{check:?}");
}

#[test]
fn the_files_of_a_named_input_may_be_named_too() {
    let run =
        run_tests("cd testdata; touch right.HINT; ../run_tests.sh uva439/* ./right.in right.[oH]*");
    assert_eq!((&*run.stdout, run.status), ("2 passed, 0 failed\n", 0));
}

#[test]
fn how_a_folder_is_reached_changes_nothing() {
    let project = project();
    project.write("testdata/bad/a.in", "d9\n");
    project.write("testdata/bad/a.out", "error\n");
    project.write("testdata/bad/a.err", "chessq: <stdin>:1:1: another cause\r\n");
    let links = "ln -s testdata/uva439 knights; ln -s testdata/bad faults; export CDPATH=.";
    let run = run_in(&project, &format!("{links}; ./run_tests.sh knights faults"));
    let report =
        "FAILED: faults/a.in against faults/a.out\n1c1\n< chessq: <stdin>:1:1: another cause\n";
    assert!(
        run.stdout.starts_with(report) && run.stdout.ends_with("\n1 passed, 1 failed\n"),
        "{run:?}"
    );
}

#[test]
fn a_run_that_compares_no_answer_passes_nothing() {
    let run = run_tests("touch empty.in empty.out; ./run_tests.sh empty.in");
    assert!(run.status == 2 && run.stderr.contains("no input has a query"), "{run:?}");
}

#[test]
#[ignore = "it runs cargo"]
fn it_tests_the_build_that_it_has_just_made() {
    // The old build in `target` is right, and the new one is not.
    let project = project();
    project.write("Cargo.toml", "[package]\nname = \"chessq\"\nversion = \"0.0.0\"");
    project.write("src/main.rs", r#"fn main() { println!("broken") }"#);
    project.write(".cargo/config.toml", r#"build.target-dir = 'a "new" one'"#);
    for setting in ["", "CARGO_BUILD_TARGET_DIR=other", "CDPATH=.:testdata"] {
        let script = format!("rm -f bin/cargo; {setting} ./run_tests.sh testdata/right.in");
        let run = run_in(&project, &script);
        assert!(run.status == 1 && run.stdout.contains("< true\n---\n> broken\n"), "{run:?}");
    }
    project.write("src/main.rs", "broken");
    let run = run_in(&project, "./run_tests.sh testdata/right.in");
    assert!(run.status == 2 && run.stderr.contains("does not build"), "{run:?}");
}
