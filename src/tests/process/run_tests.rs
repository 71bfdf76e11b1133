//! `run_tests.sh`, in a small project whose `cargo` only says how it was called.

use crate::support::{Scratch, ROOT};
use crate::{shell, Run, CHESSQ};

fn run_tests(command: &str) -> Run {
    let scratch = Scratch::new();
    for (name, text) in [
        ("bin/cargo", "#!/bin/sh\n[ $1 = build ] || echo \"cargo $*\""),
        ("testdata/right.in", "d3\n"),
        ("testdata/right.out", "true\n"),
        ("testdata/._right.in", "junk"),
        ("testdata/uva439/a b.in", "a1 a1\n"),
        ("testdata/uva439/a b.out", "To get from a1 to a1 takes 0 knight moves.\n"),
        ("testdata/wrong.in", "d3\n"),
        ("testdata/wrong.out", "false\n"),
        ("alone.in", "d3\n"),
    ] {
        scratch.write(name, text);
    }
    let set_up = format!(
        "unset CARGO_TARGET_DIR; chmod +x bin/cargo; PATH=$PWD/bin:$PATH; mkdir -p target/release
        ln -s '{CHESSQ}' target/release; ln -s '{ROOT}/run_tests.sh' ."
    );
    shell(&scratch.0, &format!("{set_up}; {command}"))
}

#[test]
fn the_cases_and_their_count_come_before_the_rust_tests() {
    let cases = "FAILED: testdata/wrong.in\n1c1\n< false\n---\n> true\ncases: 2 passed, 1 failed\n";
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
