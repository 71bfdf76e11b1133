//! `cargo bench [-- PEER...]`: whole processes, timed in turn on seeded input.
//!
//! A peer is a command, split at spaces, that answers stdin. It is timed where
//! its output matches chessq's. Every ratio is taken within this one run.

mod forms;
mod measure;
mod row;
mod submissions;
mod workloads;

#[path = "../tests/support"]
mod support {
    pub mod generate;
    pub mod mailbox;
    pub(crate) use crate::random;
}

#[allow(dead_code)]
#[path = "../problem/random.rs"]
mod random;

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::measure::{peak_kilobytes, run_in_turn, Program, Trial};
use crate::row::{Programs, Row};
use crate::workloads::{GAME_BOARDS, WORKLOADS};

const ROUNDS: usize = 25;
const START_UP_ROUNDS: usize = 2000;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, but without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let peers = arguments.iter().filter(|argument| *argument != "--bench");
    let programs = Programs {
        floor: Program::new(["wc", "-l"]),
        one_thread: chessq(&["--threads", "1"]),
        two_threads: chessq(&["--threads", "2"]),
        portable: chessq(&["--threads", "1", "--portable"]),
        peers: peers.map(|peer| Program::new(peer.split_whitespace())).collect(),
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder)?;

    throughput(&programs, &folder)?;
    forms::report(&programs, &folder)?;
    submissions::report(&programs.peers, &folder)?;
    start_up(&folder)?;
    memory()?;
    fs::remove_dir_all(folder)
}

fn chessq(flags: &[&str]) -> Program {
    Program::new([env!("CARGO_BIN_EXE_chessq")].iter().chain(flags).copied())
}

fn throughput(programs: &Programs, folder: &Path) -> io::Result<()> {
    let rows = WORKLOADS.iter().map(|workload| Row::prepare(workload, programs, folder));
    let mut rows = rows.collect::<io::Result<Vec<Row>>>()?;
    // Every round runs everything, so that a slow spell falls on all alike.
    for _ in 0..ROUNDS {
        rows.iter_mut().try_for_each(Row::run)?;
    }

    println!("Best of {ROUNDS}. CPU time on one thread; for two threads, wall time.\n");
    println!("{}", row::HEADING);
    rows.iter().for_each(|row| println!("{row}"));
    println!();
    for row in rows.iter().filter(|row| row.name.contains("1%")) {
        println!("{} / {}: {:.2}", row.name, rows[0].name, row.per_line() / rows[0].per_line());
    }
    Ok(())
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
    let ratio = trials[0].best.wall / trials[1].best.wall;
    println!("\nstart-up on one line / an empty Rust program: {ratio:.2}");
    Ok(())
}

fn memory() -> io::Result<()> {
    let text = GAME_BOARDS.text();
    for copies in [1, 10] {
        match peak_kilobytes(&chessq(&[]), text.as_bytes(), copies)? {
            Some(peak) => println!("peak memory at {copies}00 MB: {:.1} MB", peak / 1024.0),
            None => println!("peak memory: not measured on this system"),
        }
    }
    Ok(())
}
