//! Tests of the real program.

mod bundle;
mod cases;
mod check;
mod compilers;
mod explain;
mod generate;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod imitations;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod run_tests;
#[cfg(unix)]
mod stress;
mod submissions;
#[cfg(target_os = "linux")]
mod surroundings;
mod usage;

// Each test program uses its own share of it.
#[allow(dead_code)]
#[path = "../support/mod.rs"]
mod support;

#[allow(dead_code)]
#[path = "../../tools/problem/random.rs"]
mod random;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const CHESSQ: &str = env!("CARGO_BIN_EXE_chessq");

#[derive(Debug, PartialEq)]
struct Run {
    stdout: String,
    stderr: String,
    status: i32,
}

fn execute(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // The program is free to stop reading.
    std::thread::spawn(move || pipe.write_all(&stdin).ok());
    let output = child.wait_with_output().unwrap();
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().expect("no signal"),
    }
}

fn chessq(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    execute(Command::new(CHESSQ).args(arguments), stdin)
}

fn chessq_in(folder: &Path, arguments: &[&str]) -> Run {
    execute(Command::new(CHESSQ).args(arguments).current_dir(folder), "")
}

/// Runs `script` with the program on the path.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> Run {
    let programs = Path::new(CHESSQ).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    execute(Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(folder), "")
}

fn success(stdout: &str) -> Run {
    Run { stdout: stdout.into(), stderr: String::new(), status: 0 }
}
