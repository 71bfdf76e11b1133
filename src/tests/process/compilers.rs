//! The judges' compile commands, with warnings turned on.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::support::{skip, Scratch};
use crate::{execute, success, Run};

pub const UVA_C: &str = "cc -lm -O2 -pipe -ansi -DONLINE_JUDGE -Wall -Wextra -pedantic";
pub const CPP11: &str = "c++ -x c++ -std=c++11 -O2 -Wall -Wextra -pedantic";
pub const SANITIZED_C: &str = "cc -ansi -fsanitize=address,undefined -fno-sanitize-recover=all";
/// Names no edition, and so builds edition 2015.
pub const DOMJUDGE_RUST: &str = "rustc -C opt-level=3";
pub const KATTIS_RUST: &str = "rustc -O --edition=2021";

pub fn language_of(compiler: &str) -> &'static str {
    match compiler.contains("rustc") {
        true => "rust",
        false => "c",
    }
}

fn command(scratch: &Scratch, name: &str, source: &str, compiler: &str) -> (Command, PathBuf) {
    let extension = if language_of(compiler) == "c" { "c" } else { "rs" };
    let source = scratch.write(&format!("{name}.{extension}"), source);
    let program = source.with_extension(env::consts::EXE_EXTENSION);
    let mut words = compiler.split(' ');
    let mut command = Command::new(words.next().unwrap());
    command.args(words).arg(source).arg("-o").arg(&program);
    (command, program)
}

/// Builds a program called `name`. The compiler must have nothing to say.
pub fn build(scratch: &Scratch, name: &str, source: &str, compiler: &str) -> PathBuf {
    let (mut command, program) = command(scratch, name, source, compiler);
    assert_eq!(execute(&mut command, ""), success(""), "{name}");
    program
}

/// Runs a program from `build`. On Windows, C ends its lines with CRLF, which is no fault.
pub(crate) fn run_built(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut run = execute(command, stdin);
    if cfg!(windows) {
        run.stdout = run.stdout.replace("\r\n", "\n");
    }
    run
}

/// Whether `compiler` can make a C program that runs.
pub fn works(scratch: &Scratch, compiler: &str) -> bool {
    let (mut command, program) =
        command(scratch, "empty", "int main(void) { return 0; }\n", compiler);
    let works = command.output().is_ok()
        && Command::new(program).output().is_ok_and(|run| run.status.success());
    if !works {
        skip(&format!("`{compiler}` does not work here, so no C is built with it"));
    }
    works
}

pub fn has_edition_2024() -> bool {
    let probe = ["--edition", "2024", "--print", "sysroot"];
    let has_it = execute(Command::new("rustc").args(probe), "").status == 0;
    if !has_it {
        skip("this Rust has no edition 2024");
    }
    has_it
}

/// Rust 1.56 in each of its editions, or nothing if it is not at hand.
pub fn oldest_rust() -> Vec<String> {
    let Ok(rustc) = env::var("RUSTC_1_56") else {
        skip("RUSTC_1_56 names no compiler, so the oldest Rust is not tested");
        return Vec::new();
    };
    assert!(execute(Command::new(&rustc).arg("-V"), "").stdout.starts_with("rustc 1.56"));
    ["2015", "2018", "2021"].map(|edition| format!("{rustc} --edition {edition}")).into()
}
