//! `chessq stress`. Most of the solutions here are shell scripts around `chessq` itself.

mod acceptance;
mod blame;
mod builds;
mod calling;
mod cleanup;
mod environment;
mod files;
mod function;
mod misbehaving;
mod mistakes;
mod neighbours;
mod saving;
mod side_by_side;
mod sources;
mod uva;

use std::fs;
use std::process::Command;

use crate::support::{skip, Scratch};
use crate::{execute, shell, Run, CHESSQ};

/// No run takes this long, however busy the machine is. A later `--time-limit` overrules it.
const NO_LIMIT: &str = "--time-limit=600";

/// For a test in which one run must pass the time limit, and others must not. Those others take
/// milliseconds, and a timeout counts only if it comes again.
const LONG_LIMIT: f64 = 3.0;

/// Stresses a shell script, within 128 MB.
fn stress(scratch: &Scratch, options: &str, script: &str) -> Run {
    scratch.write("script", script);
    let limit = if cfg!(target_os = "linux") { "ulimit -d 131072;" } else { "" };
    shell(&scratch.0, &format!("{limit} chessq stress {NO_LIMIT} {options} -- sh script"))
}

/// The script is rejected with a short, printable report, which starts with the first of
/// `parts` and has the others. Returns the report.
#[track_caller]
fn assert_report(options: &str, script: &str, parts: &[&str]) -> String {
    let run = stress(&Scratch::new(), options, script);
    assert!(run.status == 1 && run.stdout.starts_with(parts[0]), "{script}: {run:?}");
    assert_contains(&run.stdout, parts);
    assert!(run.stdout.len() < 4000 && run.stderr.is_empty(), "{script}: {run:?}");
    assert!(run.stdout.chars().all(|character| character == '\n' || !character.is_control()));
    run.stdout
}

/// The script gets no verdict, and nothing is saved. Returns the message.
#[track_caller]
fn assert_untested(options: &str, script: &str) -> String {
    let scratch = Scratch::new();
    let run = stress(&scratch, &format!("{options} --save bug"), script);
    assert_eq!((&*run.stdout, run.status), ("", 2), "{script}: {run:?}");
    assert!(run.stderr.starts_with("chessq: not tested: "), "{script}: {run:?}");
    assert_eq!(listing(&scratch, "."), ["script"]);
    run.stderr
}

#[track_caller]
fn assert_contains(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in\n{text}");
    }
}

fn read(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.0.join(name)).unwrap()
}

/// The names in a folder, sorted.
fn listing(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = scratch.0.join(folder).read_dir().unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

fn is_installed(command: &str) -> bool {
    let is_installed = match command {
        // A base system may have Perl without its library.
        "perl" => shell(".".as_ref(), "perl -MTest::More -e 1").status == 0,
        _ => Command::new(command).arg("--version").output().is_ok(),
    };
    if !is_installed {
        skip(&format!("there is no `{command}`"));
    }
    is_installed
}

/// Also checks that nothing is left in the user's folder, or in the temporary one.
fn stress_source(problem_and_options: &str, name: &str, source: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write(&format!("work/{name}"), source);
    scratch.write("tmp/other", "");
    let mut chessq = Command::new(CHESSQ);
    chessq.args(["stress", NO_LIMIT]).args(problem_and_options.split(' ')).arg(name);
    let run = execute(chessq.current_dir(scratch.0.join("work")).env("TMPDIR", "../tmp"), "");
    assert_eq!([listing(&scratch, "work"), listing(&scratch, "tmp")], [[name], ["other"]]);
    run
}
