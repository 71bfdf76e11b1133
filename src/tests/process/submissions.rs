//! `chessq bundle PROBLEM`: all twelve, built as the judges build them.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::compilers::{self, language_of, works, CPP11, SANITIZED_C, UVA_C};
use crate::support::problems::{self, PROBLEMS};
use crate::support::{assert_same_lines, messy, oracle, Scratch};
use crate::{chessq, execute};

/// What the submissions read at a time.
const BLOCK: usize = 65_536;

fn source(problem: &str, language: &str) -> String {
    chessq(&["bundle", problem, "--lang", language], "").stdout
}

#[track_caller]
fn assert_prints(program: &Path, input: &str, expected: &str) {
    let run = execute(&mut Command::new(program), input);
    assert_same_lines(&run.stdout, expected);
    assert_eq!((&*run.stderr, run.status), ("", 0));
}

fn assert_solves(problem: &str, program: &Path) {
    let cases = problems::cases(problem);
    let (input, expected) = oracle::texts(&cases);
    let count = if problem == "nakanj" { "4096\n" } else { "" };
    let input = format!("{count}{input}");
    for end in ["\n", "\r\n", "\n\n", " \t\r\n \r\n"] {
        assert_prints(program, &input.replace('\n', end), &expected);
    }
    for last in ["", "\x1a", "\r\n\x1a"] {
        assert_prints(program, &format!("{}{last}", input.trim_end()), &expected);
    }
    assert_prints(program, "", "");

    // A block ends at every byte of a line, and of its CRLF.
    let (input, expected) = oracle::texts(&cases[..3]);
    for inside in 0..cases[0].0.len() + 3 {
        let input = "\n".repeat(BLOCK - inside) + &input.replace('\n', "\r\n");
        assert_prints(program, &input, &expected);
    }
}

fn assert_survives_junk(program: &Path, junk: &Path) {
    let mut command = Command::new(program);
    command.stdin(std::fs::File::open(junk).unwrap()).stdout(Stdio::null());
    let run = command.output().unwrap();
    assert!(run.status.success() && run.stderr.is_empty(), "{program:?}: {run:?}");
}

fn assert_all_solve(compiler: &str) {
    let scratch = Scratch::new();
    if language_of(compiler) == "c" && !works(&scratch, compiler) {
        return;
    }
    let junk = scratch.write("junk", messy::junk());
    for problem in PROBLEMS {
        let source = source(problem, language_of(compiler));
        let program = compilers::build(&scratch, problem, &source, compiler);
        assert_solves(problem, &program);
        assert_survives_junk(&program, &junk);

        let run = chessq(&["stress", problem, "--", program.to_str().unwrap()], "");
        assert!(run.status == 0 && run.stdout.starts_with("AC"), "{run:?}");
    }
}

/// For compilers that differ only in what they accept.
fn assert_all_build(compiler: &str) {
    let scratch = Scratch::new();
    for problem in PROBLEMS {
        let program = compilers::build(&scratch, problem, &source(problem, "rust"), compiler);
        let (input, expected) = oracle::texts(&problems::cases(problem));
        assert_prints(&program, &input, &expected);
    }
}

#[test]
fn c_as_uva_builds_it() {
    assert_all_solve(UVA_C);
}

#[test]
fn c_as_cpp11() {
    assert_all_solve(CPP11);
}

#[test]
fn c_under_sanitizers() {
    assert_all_solve(SANITIZED_C);
}

#[test]
fn rust_as_domjudge_builds_it() {
    assert_all_solve(compilers::DOMJUDGE_RUST);
}

#[test]
fn rust_as_kattis_builds_it() {
    assert_all_build(compilers::KATTIS_RUST);
}

#[test]
fn rust_in_edition_2024() {
    if compilers::has_edition_2024() {
        assert_all_build("rustc --edition 2024");
    }
}

#[test]
fn rust_1_56() {
    compilers::oldest_rust().iter().for_each(|compiler| assert_all_build(compiler));
}

#[test]
fn each_is_small_ascii_and_opens_with_its_problem_and_language() {
    let titles = ["UVa 10284", "UVa 439", "NAKANJ", "Pixel Counting", "task 1", "task 2"];
    for (problem, title) in PROBLEMS.into_iter().zip(titles) {
        for (language, shown, limit) in [("c", "ANSI C", 4_000), ("rust", "Rust", 16_000)] {
            let source = source(problem, language);
            assert!(source.is_ascii() && source.len() <= limit, "{problem}: {}", source.len());
            let opening: String = source.lines().take(2).collect();
            assert!(opening.contains(title) && opening.contains(shown), "{opening}");
        }
    }
}

#[test]
fn the_default_language_is_the_one_that_the_judge_takes() {
    for (problem, language) in PROBLEMS.into_iter().zip(["c", "c", "c", "rust", "rust", "rust"]) {
        assert_eq!(chessq(&["bundle", problem], "").stdout, source(problem, language));
    }
}

#[test]
fn names_may_be_in_any_case_and_spelling() {
    assert_eq!(source("UVa439", "c"), source("uva439", "c"));
    assert_eq!(source("Color", "c"), source("colour", "c"));
    assert!(source("colour", "c").contains("is_light"));
}
