//! `chessq bundle` with no problem: one program for all four queries.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::compilers::{
    self, has_edition_2024, run_built, works, CPP11, DOMJUDGE_RUST, SANITIZED_C, UVA_C,
};
use crate::support::own_cases::inputs;
use crate::support::{assert_same_lines, messy, oracle, Scratch, ROOT};
use crate::{chessq, success};

fn build(scratch: &Scratch, language: &str, format: &str, compiler: &str) -> PathBuf {
    let source = chessq(&["bundle", "--lang", language, "--format", format], "").stdout;
    compilers::build(scratch, format, &source, compiler)
}

fn assert_solves(program: &Path, folders: &[&str], cases: &[oracle::Case]) {
    let (input, expected) = oracle::texts(cases);
    let mut pairs = vec![(input.into_bytes(), expected)];
    for input in folders.iter().flat_map(|folder| inputs(folder)) {
        pairs.push((
            fs::read(&input).unwrap(),
            fs::read_to_string(input.with_extension("out")).unwrap(),
        ));
    }
    for (input, expected) in pairs {
        let run = run_built(&mut Command::new(program), input);
        assert_same_lines(&run.stdout, &expected);
        assert_eq!((&*run.stderr, run.status), ("", 0));
    }
}

/// Tests both formats, and returns the plain program.
fn assert_exact(scratch: &Scratch, language: &str, compiler: &str) -> PathBuf {
    let worded = build(scratch, language, "uva439", compiler);
    assert_solves(&worded, &["uva439", "worded"], &oracle::every_pair_for_uva439());
    let plain = build(scratch, language, "plain", compiler);
    assert_solves(
        &plain,
        &[".", "forms", "uva10284", "nakanj", "pixels", "colour", "knight"],
        &[oracle::every_short_query(), oracle::boards(4, 5000)].concat(),
    );
    plain
}

fn assert_same_as_chessq(compiler: &str) {
    let scratch = Scratch::new();
    let program = assert_exact(&scratch, "rust", compiler);
    let files = inputs("bad").into_iter().map(|input| fs::read(input).unwrap());
    for input in files.chain([b"x\n".repeat(200), vec![b'x'; 70_000]]) {
        assert_eq!(run_built(&mut Command::new(&program), &input), chessq(&[], &input));
    }
}

#[test]
fn submissions_are_ascii_and_fit_even_with_crlf() {
    // Our own limit, and the judge's, which a paste with CRLF must meet too.
    for (language, limit, at_judge) in [("rust", 64_000, 65_536), ("c", 10_000, 10_000)] {
        let source = chessq(&["bundle", "--lang", language, "--format=uva439"], "").stdout;
        assert!(source.is_ascii() && source.len() < limit, "{language}: {} bytes", source.len());
        assert!(source.replace('\n', "\r\n").len() < at_judge, "{language}");
    }
}

#[test]
fn rust_is_the_default_and_holds_only_what_a_judge_allows() {
    let source = chessq(&["bundle"], "").stdout;
    assert!(source.contains("fn main()"));
    for word in
        ["unsafe", "#[cfg", "#[test", "thread", "fs::", "File::", "std::os", "std::arch", "cli::"]
    {
        assert!(!source.contains(word), "{word}");
    }
}

#[test]
fn rust_has_no_comment_or_empty_line_in_its_modules() {
    let source = chessq(&["bundle"], "").stdout;
    for line in source[source.find("pub mod ").unwrap()..].lines().map(str::trim) {
        assert!(!line.is_empty() && !line.starts_with("//"), "{line}");
    }
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_as_domjudge_builds_it() {
    assert_same_as_chessq(DOMJUDGE_RUST);
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_in_later_editions() {
    for edition in ["2018", "2021"] {
        assert_same_as_chessq(&format!("rustc --edition {edition}"));
    }
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_in_edition_2024() {
    if has_edition_2024() {
        assert_same_as_chessq("rustc --edition 2024");
    }
}

#[test]
#[ignore = "other compilers and editions"]
fn rust_1_56() {
    compilers::oldest_rust().iter().for_each(|compiler| assert_same_as_chessq(compiler));
}

#[test]
fn c_as_uva_builds_it() {
    let scratch = Scratch::new();
    if !works(&scratch, UVA_C) {
        return;
    }
    let program = assert_exact(&scratch, "c", UVA_C);
    let lenient =
        "2\r\n\r\nMy title\n 7k/7//8/8/8/8/K \r\n8/8\n8/9\n// note\n/\n1/2-1/2\nd9\nwra1\ng2 a8 c3\n12\n# d3\nd3\x1a";
    for (name, answers) in [
        ("two-boards-on-a-line", "56\n"),
        ("files-joined-by-cat", "60\n60\n"),
        ("boards-beside-comments", "60\n"),
        ("comments-and-joins", "56\n56\n56\n"),
    ] {
        let input = fs::read(Path::new(ROOT).join(format!("testdata/bad/{name}.in"))).unwrap();
        assert_eq!(run_built(&mut Command::new(&program), input), success(answers));
    }
    assert_eq!(run_built(&mut Command::new(program), lenient), success("56\n64\ntrue\n"));
}

#[test]
#[ignore = "other compilers and editions"]
fn c_as_cpp11() {
    let scratch = Scratch::new();
    if works(&scratch, CPP11) {
        assert_exact(&scratch, "c", CPP11);
    }
}

#[test]
fn c_is_memory_safe_on_any_input() {
    let scratch = Scratch::new();
    if !works(&scratch, SANITIZED_C) {
        return;
    }
    let run =
        run_built(&mut Command::new(build(&scratch, "c", "plain", SANITIZED_C)), messy::junk());
    assert_eq!((&*run.stderr, run.status), ("", 0));
    assert!(run.stdout.lines().count() > 10_000);
}
