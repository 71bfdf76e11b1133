//! No process and no temporary file outlives its run, or `chessq`.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::{listing, read, stress, LONG_LIMIT};
use crate::support::Scratch;
use crate::{shell, CHESSQ};

/// Starts a grandchild that ignores polite signals, and notes its process number.
const STARTS_A_CHILD: &str = "sh -c 'trap \"\" TERM INT HUP; echo $$ >> pids; exec sleep 600'";

#[track_caller]
fn wait_for(what: &str, is_done: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !is_done() {
        assert!(Instant::now() < deadline, "still waiting for {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[track_caller]
fn assert_all_end(scratch: &Scratch) {
    // A zombie has ended, though nobody may be there to collect it.
    let is_zombie =
        |pid| fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|it| it.contains(") Z "));
    for pid in read(scratch, "pids").lines() {
        let is_gone = || shell(&scratch.0, &format!("kill -0 {pid}")).status != 0;
        wait_for("a child to end", || is_gone() || is_zombie(pid.to_string()));
    }
}

#[test]
fn however_a_run_ends_its_children_end_too() {
    let started = "until [ -s pids ]; do sleep 0.01; done";
    for (script, verdict) in [
        (format!("{STARTS_A_CHILD} & {started}; yes"), "WA"),
        (format!("{STARTS_A_CHILD} > /dev/null 2>&1 & {started}; chessq"), "AC"),
        (format!("{STARTS_A_CHILD} > /dev/null 2>&1 & {started}; kill 0"), "RE"),
        (format!("{STARTS_A_CHILD}; true"), "TLE"),
    ] {
        let scratch = Scratch::new();
        let limit = if verdict == "TLE" { LONG_LIMIT } else { 600.0 };
        let run = stress(&scratch, &format!("nakanj --count 1 --time-limit {limit}"), &script);
        assert!(run.stdout.starts_with(verdict), "{run:?}");
        assert_all_end(&scratch);
    }
}

#[test]
fn however_chessq_ends_it_leaves_nothing_behind() {
    // A terminal sends Ctrl-C to the whole process group.
    for kill in ["kill -s TERM ", "kill -s KILL ", "kill -s INT -- -"] {
        let scratch = Scratch::new();
        scratch.write("tmp/other", "");
        let mut chessq = Command::new(CHESSQ);
        chessq.args(["stress", "colour", "--time-limit=600", "--", "sh", "-c"]);
        chessq.arg(format!("{STARTS_A_CHILD}; true")).env("TMPDIR", "tmp").current_dir(&scratch.0);
        let mut chessq = chessq.process_group(0).spawn().unwrap();
        let has_started = || scratch.0.join("pids").metadata().is_ok_and(|pids| pids.len() > 0);
        wait_for("the child to start", has_started);
        assert_eq!(listing(&scratch, "tmp").len(), 2);

        // A test run in the background inherits an ignored Ctrl-C, so SIGTERM follows it.
        shell(&scratch.0, &format!("{kill}{0}; kill {0}", chessq.id()));
        assert_eq!(chessq.wait().unwrap().code(), None);
        assert_all_end(&scratch);
        wait_for("the temporary folder to go", || listing(&scratch, "tmp") == ["other"]);
    }
}

#[test]
fn an_interrupted_save_leaves_no_file() {
    let scratch = Scratch::new();
    scratch.write("big.in", "d3\n");
    let mut chessq = Command::new(CHESSQ);
    chessq.args(["gen", "knight", "--count=100000000000", "--save=big"]).current_dir(&scratch.0);
    let mut chessq = chessq.process_group(0).spawn().unwrap();
    wait_for("the drafts", || scratch.0.join(".big.lock/in").exists());
    shell(&scratch.0, &format!("kill -s INT -- -{0}; kill {0}", chessq.id()));
    assert_eq!(chessq.wait().unwrap().code(), None);
    wait_for("the drafts to go", || listing(&scratch, ".") == ["big.in"]);
    assert_eq!(read(&scratch, "big.in"), "d3\n");
}
