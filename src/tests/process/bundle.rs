//! Builds the submissions with the judges' commands, and runs them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::random::Random;
use crate::support::{assert_same_lines, inputs, oracle, skip, Scratch};
use crate::{chessq, execute, success};

const UVA_C: &str = "cc -lm -O2 -pipe -ansi -DONLINE_JUDGE -Wall -Wextra -pedantic";

fn compile(compiler: &str, source: &Path, program: &Path) -> Command {
    let mut words = compiler.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).arg(source).arg("-o").arg(program);
    command
}

/// Builds `chessq bundle` with `compiler`, which must have nothing to say.
fn build(scratch: &Scratch, language: &str, format: &str, compiler: &str) -> PathBuf {
    let source = chessq(&["bundle", "--lang", language, "--format", format], "").stdout;
    let name = if language == "c" { "main.c" } else { "main.rs" };
    let program = scratch.0.join(format).with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = compile(compiler, &scratch.write(name, source), &program);
    assert_eq!(execute(&mut command, ""), success(""));
    program
}

/// Whether `compiler` can make a C program that runs.
fn works(scratch: &Scratch, compiler: &str) -> bool {
    let (source, program) =
        (scratch.write("empty.c", "int main(void) { return 0; }\n"), scratch.0.join("empty.exe"));
    let built = compile(compiler, &source, &program).output();
    let works =
        built.is_ok() && Command::new(program).output().is_ok_and(|run| run.status.success());
    if !works {
        skip(&format!("`{compiler}` does not work here, so the C submission is not built with it"));
    }
    works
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
        let run = execute(&mut Command::new(program), input);
        assert_same_lines(&run.stdout, &expected);
        assert_eq!((&*run.stderr, run.status), ("", 0));
    }
}

/// Tests both formats, and returns the plain program.
fn assert_exact(scratch: &Scratch, language: &str, compiler: &str) -> PathBuf {
    let worded = build(scratch, language, "uva439", compiler);
    assert_solves(&worded, &["uva439"], &oracle::every_pair_for_uva439());
    let plain = build(scratch, language, "plain", compiler);
    assert_solves(
        &plain,
        &[".", "forms"],
        &[oracle::every_short_query(), oracle::boards(4, 5000)].concat(),
    );
    plain
}

fn assert_same_as_chessq(compiler: &str) {
    let scratch = Scratch::new();
    let program = assert_exact(&scratch, "rust", compiler);
    let files = inputs("bad").into_iter().map(|input| fs::read(input).unwrap());
    for input in files.chain([b"x\n".repeat(200), vec![b'x'; 70_000]]) {
        assert_eq!(execute(&mut Command::new(&program), &input), chessq(&[], &input));
    }
}

#[test]
fn submissions_are_ascii_and_fit_even_with_crlf() {
    for (language, limit) in [("rust", 64_000), ("c", 10_000)] {
        let source = chessq(&["bundle", "--lang", language, "--format=uva439"], "").stdout;
        let size = source.replace('\n', "\r\n").len();
        assert!(source.is_ascii() && size < limit, "{language}: {size} bytes");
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
fn rust_as_domjudge_builds_it() {
    assert_same_as_chessq("rustc -C opt-level=3");
}

#[test]
fn rust_in_later_editions() {
    for edition in ["2018", "2021"] {
        assert_same_as_chessq(&format!("rustc --edition {edition}"));
    }
}

#[test]
fn rust_in_edition_2024() {
    let probe = ["--edition", "2024", "--print", "sysroot"];
    if execute(Command::new("rustc").args(probe), "").status != 0 {
        return skip("this Rust has no edition 2024");
    }
    assert_same_as_chessq("rustc --edition 2024");
}

#[test]
fn rust_1_56() {
    let Ok(rustc) = std::env::var("RUSTC_1_56") else {
        return skip("RUSTC_1_56 names no compiler, so the oldest Rust is not tested");
    };
    assert!(execute(Command::new(&rustc).arg("-V"), "").stdout.starts_with("rustc 1.56"));
    for edition in ["2015", "2021"] {
        assert_same_as_chessq(&format!("{rustc} --edition {edition}"));
    }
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
    assert_eq!(execute(&mut Command::new(program), lenient), success("56\n64\ntrue\n"));
}

#[test]
fn c_as_cpp11() {
    let (scratch, compiler) = (Scratch::new(), "c++ -x c++ -std=c++11 -O2 -Wall -Wextra -pedantic");
    if works(&scratch, compiler) {
        assert_exact(&scratch, "c", compiler);
    }
}

#[test]
fn c_is_memory_safe_on_any_input() {
    let (scratch, compiler) =
        (Scratch::new(), "cc -ansi -fsanitize=address,undefined -fno-sanitize-recover=all");
    if !works(&scratch, compiler) {
        return;
    }
    let mut random = Random(5);
    let mut input = [b"/".repeat(5000), b"Q".repeat(5000), b"8 ".repeat(5000)].join(&b'\n');
    for (line, _) in oracle::mixed(5, 100_000) {
        let mut line = line.into_bytes();
        for _ in 0..random.below(4) {
            let bytes = [random.below(256) as u8, random.pick(b"/189Qp \0")];
            line.insert(random.below(line.len()), random.pick(&bytes));
        }
        input.extend([b"\n", &line[random.below(2)..]].concat());
    }
    let run = execute(&mut Command::new(build(&scratch, "c", "plain", compiler)), input);
    assert_eq!((&*run.stderr, run.status), ("", 0));
    assert!(run.stdout.lines().count() > 10_000);
}
