//! A line on stderr that says what slow work is doing, at a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

const QUIET_TIME: Duration = Duration::from_secs(1);
const REFRESH_TIME: Duration = Duration::from_millis(100);

/// Runs `work`, which is given a function to tell its progress to.
pub fn with_progress<R>(work: impl FnOnce(&dyn Fn(String)) -> R) -> R {
    if !io::stderr().is_terminal() {
        return work(&|_| {});
    }
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        // If the thread cannot start, only the progress is lost.
        drop(thread::Builder::new().spawn_scoped(scope, || show(receiver)));
        work(&move |status| drop(sender.send(status)))
    })
}

/// Overwrites its line with spaces, which needs no escape that a console may lack.
fn show(statuses: Receiver<String>) {
    let start = Instant::now();
    let (mut status, mut width) = (String::new(), 0);
    let mut next_refresh = QUIET_TIME;
    loop {
        match statuses.recv_timeout(REFRESH_TIME) {
            Ok(newer) => status = newer,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if start.elapsed() >= next_refresh {
            let line = format!("{} s, {status}", start.elapsed().as_secs());
            width = line.len().max(width);
            write!(io::stderr(), "\r{line:width$}").ok();
            next_refresh = start.elapsed() + REFRESH_TIME;
        }
    }
    if width > 0 {
        write!(io::stderr(), "\r{:width$}\r", "").ok();
    }
}
