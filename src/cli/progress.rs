//! A line on stderr that says what slow work is doing, at a terminal only.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::tools::stress::progress::Progress;

const QUIET_TIME: Duration = Duration::from_secs(1);
const REFRESH_TIME: Duration = Duration::from_millis(100);

/// A task, and when it is expected to end.
type Update = (&'static str, Option<Instant>);

/// Runs `work`, which starts as `task` and is given a function to tell its progress to.
pub fn with_progress<R>(task: &'static str, work: impl FnOnce(Progress) -> R) -> R {
    if !io::stderr().is_terminal() {
        return work(&|_, _| {});
    }
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        // If the thread cannot start, only the progress is lost.
        drop(thread::Builder::new().spawn_scoped(scope, || show(task, receiver)));
        work(&move |task, left| {
            sender.send((task, left.and_then(|left| Instant::now().checked_add(left)))).ok();
        })
    })
}

/// Overwrites its line with spaces, which needs no escape that a console may lack.
fn show(mut task: &'static str, updates: Receiver<Update>) {
    let start = Instant::now();
    let (mut end, mut width) = (None, 0);
    let mut next_refresh = QUIET_TIME;
    loop {
        match updates.recv_timeout(REFRESH_TIME) {
            Ok(update) => (task, end) = update,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if start.elapsed() >= next_refresh {
            let mut line = format!("{} s, {task}", start.elapsed().as_secs());
            if let Some(left) = end.and_then(|end| end.checked_duration_since(Instant::now())) {
                line += &format!(", about {} s left", left.as_secs() + 1);
            }
            width = line.len().max(width);
            write!(io::stderr(), "\r{line:width$}").ok();
            next_refresh = start.elapsed() + REFRESH_TIME;
        }
    }
    if width > 0 {
        write!(io::stderr(), "\r{:width$}\r", "").ok();
    }
}
