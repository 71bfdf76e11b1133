//! `cargo bench [-- PEER...]`: whole processes, timed in turn on seeded input.
//!
//! A peer is a command, split at spaces, that answers stdin. It runs where its
//! output matches chessq's. Every figure is a ratio within this one run.

mod measure;
mod workloads;

#[path = "../tests/support"]
mod support {
    pub mod generate;
    pub mod mailbox;
    pub mod random;
}

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::measure::{best_times, peak_kilobytes, Program};
use crate::workloads::{Workload, WORKLOADS};

const ROUNDS: usize = 15;
const START_UP_ROUNDS: usize = 1000;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let peers = arguments.iter().filter(|argument| *argument != "--bench");
    let peers: Vec<Program> = peers
        .map(|peer| Program::new(peer.split_whitespace()))
        .collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));

    println!("Best of {ROUNDS}; CPU time on one thread, but for the two-thread column.\n");
    print!(
        "{:<18} {:>8} {:>8} {:>10} {:>10}",
        "", "ns/line", "/ wc -l", "2 threads", "portable"
    );
    println!(
        "   {}",
        if peers.is_empty() {
            ""
        } else {
            "each peer / chessq (/ --portable)"
        }
    );
    let mut nanoseconds = Vec::new();
    for workload in &WORKLOADS {
        nanoseconds.push(compare(workload, &peers, folder)?);
    }
    let [clean, .., with_bad, with_odd] = nanoseconds[..] else {
        unreachable!("there are more than three workloads");
    };
    println!("\n1% bad lines / none: {:.2}", with_bad / clean);
    println!("1% odd lines / none: {:.2}", with_odd / clean);
    println!("start-up / an empty Rust program: {:.2}", start_up(folder)?);

    let text = WORKLOADS[0].text();
    for copies in [1, 10] {
        match peak_kilobytes(&chessq(&[]), text.as_bytes(), copies)? {
            Some(peak) => println!("peak memory at {copies}00 MB: {:.1} MB", peak / 1024.0),
            None => println!("peak memory: not measured on this system"),
        }
    }
    Ok(())
}

fn chessq(flags: &[&str]) -> Program {
    Program::new([env!("CARGO_BIN_EXE_chessq")].iter().chain(flags).copied())
}

/// Prints one row, and returns chessq's CPU nanoseconds a line.
fn compare(workload: &Workload, peers: &[Program], folder: &Path) -> io::Result<f64> {
    let (text, input) = (workload.text(), folder.join("workload.in"));
    fs::write(&input, &text)?;
    // Otherwise the disk would be written to during the timing.
    fs::OpenOptions::new()
        .append(true)
        .open(&input)?
        .sync_all()?;

    let one = chessq(&["--threads", "1"]);
    let two = chessq(&["--threads", "2"]);
    let portable = chessq(&["--threads", "1", "--portable"]);
    let floor = Program::new(["wc", "-l"]);
    let answers = one.output(&input)?;
    assert!(
        two.output(&input)? == answers,
        "two threads answer differently"
    );
    assert!(
        portable.output(&input)? == answers,
        "--portable answers differently"
    );

    let mut programs = vec![&one, &floor, &two, &portable];
    let mut agreements = Vec::new();
    for peer in peers {
        let agrees = peer.output(&input)? == answers;
        programs.extend(agrees.then_some(peer));
        agreements.push(agrees);
    }
    let times = best_times(&programs, &input, ROUNDS)?;
    let (one, floor, two, portable) = (times[0], times[1], times[2], times[3]);
    let per_line = one.cpu / text.lines().count() as f64;
    print!(
        "{:<18} {per_line:>8.1} {:>8.2} {:>10.2} {:>10.1}",
        workload.name,
        one.cpu / floor.cpu,
        two.wall / one.wall,
        portable.cpu / one.cpu
    );
    let mut peer_times = times[4..].iter();
    for agrees in agreements {
        match agrees.then(|| peer_times.next()).flatten() {
            Some(peer) => print!(
                "   {:>6.1} ({:.1})",
                peer.cpu / one.cpu,
                peer.cpu / portable.cpu
            ),
            None => print!("   {:>12}", "differs"),
        }
    }
    println!();
    fs::remove_file(input)?;
    Ok(per_line)
}

/// Wall time on a one-line input, over that of a program that does nothing.
fn start_up(folder: &Path) -> io::Result<f64> {
    let [source, empty, input] = ["empty.rs", "empty", "line.in"].map(|name| folder.join(name));
    fs::write(&source, "fn main() {}")?;
    fs::write(&input, format!("{}\n", support::generate::START))?;
    let built = Command::new("rustc")
        .arg("-O")
        .arg(&source)
        .arg("-o")
        .arg(&empty)
        .status()?;
    assert!(built.success(), "the empty program does not build");
    let empty = Program::new([&*empty.to_string_lossy()]);
    let times = best_times(&[&chessq(&[]), &empty], &input, START_UP_ROUNDS)?;
    Ok(times[0].wall / times[1].wall)
}
