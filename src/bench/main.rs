//! `cargo bench [-- [--only=NAME]... [PEER]...]`: whole processes, timed in turn on seeded input.
//!
//! A peer is a command, split at spaces, that answers stdin. It is timed where
//! its output matches chessq's. `src/docs/speed.md` explains the method.

mod check;
mod choice;
mod forms;
mod measure;
mod stress;
mod submissions;
mod throughput;
mod workloads;

#[path = "../tests/support"]
mod support {
    pub mod generate;
    pub mod mailbox;
    pub(crate) use crate::random;
}

#[allow(dead_code)]
#[path = "../tools/problem/random.rs"]
mod random;

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::choice::Choice;
use crate::measure::{peak_kilobytes, run_in_turn, Program, Trial};
use crate::throughput::Programs;
use crate::workloads::GAME_BOARDS;

const START_UP_ROUNDS: usize = 2000;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let names = arguments.iter().filter_map(|argument| argument.strip_prefix("--only="));
    let choice = Choice::new(names.collect());
    let peers = arguments.iter().filter(|argument| !argument.starts_with("--"));
    let programs = Programs {
        floor: Program::new(["wc", "-l"]),
        one_thread: chessq(&["--threads", "1"]),
        two_threads: chessq(&["--threads", "2"]),
        portable: chessq(&["--threads", "1", "--portable"]),
        peers: peers.map(|peer| Program::new(peer.split_whitespace())).collect(),
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    // A run that was interrupted may have left half a file behind.
    fs::remove_dir_all(&folder).ok();
    fs::create_dir_all(&folder)?;

    throughput::report(&programs, &choice, &folder)?;
    forms::report(&programs, &choice, &folder)?;
    check::report(&choice, &folder)?;
    if choice.has_part("submissions") {
        submissions::report(&programs.peers, &folder)?;
    }
    if choice.has_part("stress") {
        stress::report(&folder)?;
    }
    if choice.has_part("start-up") {
        start_up(&folder)?;
    }
    if choice.has_part("memory") {
        memory(&folder)?;
    }
    choice.assert_all_found();
    fs::remove_dir_all(folder)
}

fn chessq(flags: &[&str]) -> Program {
    Program::new([env!("CARGO_BIN_EXE_chessq")].iter().chain(flags).copied())
}

fn start_up(folder: &Path) -> io::Result<()> {
    let [source, empty, input] = ["empty.rs", "empty", "line.in"].map(|name| folder.join(name));
    fs::write(&source, "fn main() {}")?;
    fs::write(&input, format!("{}\n", support::generate::START))?;
    let mut rustc = Command::new("rustc");
    rustc.arg("-O").arg(&source).arg("-o").arg(&empty);
    assert!(rustc.status()?.success(), "the empty program does not build");

    let programs = [chessq(&[]), Program::new([&*empty.to_string_lossy()])];
    let mut trials = [0, 1].map(|index| Trial::new(&programs[index], &input));
    run_in_turn(&mut trials, START_UP_ROUNDS)?;
    let ratio = trials[0].wall_over(&trials[1]);
    println!("\nstart-up on one line / an empty Rust program: {ratio:.2}");
    Ok(())
}

fn memory(folder: &Path) -> io::Result<()> {
    let text = fs::read(GAME_BOARDS.file(folder)?)?;
    for copies in [1, 10] {
        match peak_kilobytes(&chessq(&[]), &text, copies)? {
            Some(peak) => println!("peak memory at {copies}00 MB: {:.1} MB", peak / 1024.0),
            None => println!("peak memory: not measured on this system"),
        }
    }
    Ok(())
}
