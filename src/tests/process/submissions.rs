//! `chessq bundle PROBLEM`: all twelve, built as the judges build them.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::compilers::{self, language_of, run_built, works, CPP11, SANITIZED_C, UVA_C};
use crate::support::problems::{self, PROBLEMS};
use crate::support::{assert_same_lines, messy, oracle, Scratch, ROOT};
use crate::{chessq, success};

/// What the `uva10284` submissions read at a time.
const BLOCK: usize = 65_536;

const FREE_PROBLEMS: [&str; 3] = ["pixels", "colour", "knight"];

fn source(problem: &str, language: &str) -> String {
    chessq(&["bundle", problem, "--lang", language], "").stdout
}

#[track_caller]
fn assert_prints(program: &Path, input: &str, expected: &str) {
    let run = run_built(&mut Command::new(program), input);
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
    assert_prints(program, &format!("\u{feff}{input}"), &expected);
    for blanks in ["  ", "\t", " \t "] {
        let spaced = input.replace(' ', blanks).replace('\n', &format!("{blanks}\n{blanks}"));
        assert_prints(program, &format!("{blanks}{spaced}"), &expected);
    }
    assert_prints(program, "", "");
    if problem == "uva10284" {
        assert_prints(program, &input.replace('\n', " b KQkq e3 0 1\n"), &expected);
    }

    // A run of blanks that is longer than any buffer.
    let (input, expected) = oracle::texts(&cases[..3]);
    let blanks = " ".repeat(3 * BLOCK);
    assert_prints(program, &input.replace(' ', &blanks).replace('\n', &(blanks + "\n")), &expected);

    // A block ends at every byte of a line, and of its CRLF.
    for inside in 0..cases[0].0.len() + 3 {
        let input = "\n".repeat(BLOCK - inside) + &input.replace('\n', "\r\n");
        assert_prints(program, &input, &expected);
    }
}

/// Stdin is not read when there are arguments, and odd arguments do no harm.
fn assert_answers_arguments(problem: &str, program: &Path) {
    let cases = problems::cases(problem);
    for (query, answer) in cases.iter().step_by(cases.len() / 20) {
        let expected = success(&format!("{answer}\n"));
        assert_eq!(run_built(Command::new(program).args(query.split(' ')), query), expected);
        assert_eq!(run_built(Command::new(program).arg(query), ""), expected);
    }
    let odd = ["", "a", "z9", "wXa0", "\u{e9}"];
    assert_eq!(run_built(Command::new(program).args(odd), ""), success(""));
    #[cfg(unix)]
    {
        use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
        let not_utf8 = OsStr::from_bytes(b"\xe9");
        assert_eq!(run_built(Command::new(program).arg(not_utf8), &cases[0].0), success(""));
    }
}

fn assert_survives_junk(program: &Path, junk: &Path) {
    let mut command = Command::new(program);
    command.stdin(File::open(junk).unwrap()).stdout(Stdio::null());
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
        if FREE_PROBLEMS.contains(&problem) {
            assert_answers_arguments(problem, &program);
        }

        let run =
            chessq(&["stress", problem, "--time-limit=600", "--", program.to_str().unwrap()], "");
        assert!(run.status == 0 && run.stdout.starts_with("AC"), "{run:?}");
    }
}

#[test]
#[ignore = "builds every submission again"]
fn each_passes_stress_as_a_source_file_with_no_warning_but_that_uva_has_no_rust() {
    let has_c = works(&Scratch::new(), UVA_C);
    for problem in PROBLEMS {
        let files = [format!("rust/{problem}.rs"), format!("c/{problem}.c")];
        for file in &files[..1 + usize::from(has_c)] {
            let path = format!("{ROOT}/src/submission/{file}");
            let run = chessq(&["stress", problem, "--time-limit=600", &path], "");
            assert!(run.status == 0 && run.stdout.starts_with("AC"), "{file}: {run:?}");
            let warnings = usize::from(file.starts_with("rust/uva"));
            assert_eq!(run.stderr.matches("It has no Rust").count(), warnings, "{file}: {run:?}");
            assert_eq!(run.stderr.lines().count(), 1 + warnings, "{file}: {run:?}");
        }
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
#[ignore = "other compilers and editions"]
fn c_as_cpp11() {
    assert_all_solve(CPP11);
}

#[test]
#[ignore = "other compilers and editions"]
fn c_under_sanitizers() {
    assert_all_solve(SANITIZED_C);
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_as_domjudge_builds_it() {
    assert_all_solve(compilers::DOMJUDGE_RUST);
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_as_kattis_builds_it() {
    assert_all_build(compilers::KATTIS_RUST);
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_in_edition_2024() {
    if compilers::has_edition_2024() {
        assert_all_build("rustc --edition 2024");
    }
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_1_56() {
    compilers::oldest_rust().iter().for_each(|compiler| assert_all_build(compiler));
}

#[test]
fn each_is_printed_as_stored_and_opens_with_its_problem_and_language() {
    let titles = ["UVa 10284", "UVa 439", "NAKANJ", "Pixel Counting", "task 1", "task 2"];
    for (problem, title) in PROBLEMS.into_iter().zip(titles) {
        for (language, extension) in [("c", "c"), ("rust", "rs")] {
            let source = source(problem, language);
            let stored = format!("{ROOT}/src/submission/{language}/{problem}.{extension}");
            assert_eq!(source, fs::read_to_string(stored).unwrap());

            let opening: String = source.lines().take(3).collect();
            assert!(opening.contains(title) && opening.contains("Language"), "{opening}");
            // UVa has the lowest limit, which a paste with CRLF must meet too.
            assert!(source.is_ascii() && source.replace('\n', "\r\n").len() < 10_000, "{problem}");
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
}
