//! Runs another program, and uses bounded time and memory whatever that does.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::query::text::excerpt;
use crate::stream::read_some;

/// Over five times the longest right output.
pub const OUTPUT_LIMIT: usize = 1_000_000;
const STDERR_KEPT: usize = 2_000;
const STACK_BYTES: usize = 128 << 10;

pub struct Program<'a> {
    pub path: &'a OsString,
    pub arguments: &'a [OsString],
}

pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr_end: Vec<u8>,
    /// Its pipes were still held after it was killed.
    pub left_children: bool,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// Killed at the time limit.
    TimedOut,
    /// It exited with 0, but at the time limit a child of its own could still write.
    PipesHeld,
    /// Killed at the output limit.
    Flooded,
}

enum Printed {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program<'_> {
    /// The command as messages show it.
    pub fn name(&self) -> String {
        let words = [self.path].into_iter().chain(self.arguments);
        let words: Vec<_> = words.map(|word| word.to_string_lossy()).collect();
        excerpt(words.join(" ").as_bytes(), 60)
    }

    /// Fails if the program cannot start.
    pub fn run(
        &self,
        more_arguments: &[&str],
        input: String,
        limit: Duration,
    ) -> io::Result<Execution> {
        let mut command = Command::new(self.path);
        command.args(self.arguments).args(more_arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn()?;
        let deadline = Instant::now() + limit;
        let watched = serve_pipes(&mut child, input)
            .and_then(|printed| Ok((watch(&mut child, &printed, deadline)?, printed)));
        // Killing fails only if the child has ended, which is as good.
        child.kill().ok();
        child.wait()?;

        let (mut execution, printed) = watched?;
        if let Ending::TimedOut | Ending::PipesHeld = execution.ending {
            execution.left_children = stays_open(&printed);
        }
        Ok(execution)
    }
}

fn watch(
    child: &mut Child,
    printed: &Receiver<Printed>,
    deadline: Instant,
) -> io::Result<Execution> {
    let (mut stdout, mut stderr_end) = (Vec::new(), Vec::new());
    let ending = loop {
        let Some(time_left) = deadline.checked_duration_since(Instant::now()) else {
            break match child.try_wait()? {
                None => Ending::TimedOut,
                Some(status) if status.success() => Ending::PipesHeld,
                Some(status) => Ending::Exited(status),
            };
        };
        match printed.recv_timeout(time_left) {
            Ok(Printed::Stdout(bytes)) => stdout.extend(bytes),
            Ok(Printed::Stderr(bytes)) => {
                stderr_end.extend(bytes);
                stderr_end.drain(..stderr_end.len().saturating_sub(STDERR_KEPT));
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break wait_until(child, deadline)?,
        }
        if stdout.len() > OUTPUT_LIMIT {
            break Ending::Flooded;
        }
    };
    Ok(Execution { ending, stdout, stderr_end, left_children: false })
}

fn stays_open(printed: &Receiver<Printed>) -> bool {
    let deadline = Instant::now() + Duration::from_millis(50);
    while let Some(time_left) = deadline.checked_duration_since(Instant::now()) {
        if let Err(RecvTimeoutError::Disconnected) = printed.recv_timeout(time_left) {
            return false;
        }
    }
    true
}

/// Gives each pipe a thread, and disconnects once all three are done. They are
/// never joined, since the program's own children can block them for ever.
fn serve_pipes(child: &mut Child, input: String) -> io::Result<Receiver<Printed>> {
    let (sender, receiver) = mpsc::sync_channel(4);
    let mut stdin = child.stdin.take().expect("piped");
    let (stdout, stderr) =
        (child.stdout.take().expect("piped"), child.stderr.take().expect("piped"));
    let [for_stdin, for_stdout, for_stderr] = [sender.clone(), sender.clone(), sender];
    let builder = || thread::Builder::new().stack_size(STACK_BYTES);
    builder().spawn(move || {
        // The program is free to stop reading.
        stdin.write_all(input.as_bytes()).ok();
        drop((stdin, for_stdin));
    })?;
    builder().spawn(move || forward(stdout, Printed::Stdout, for_stdout))?;
    builder().spawn(move || forward(stderr, Printed::Stderr, for_stderr))?;
    Ok(receiver)
}

/// Closes the pipe once nobody listens, which stops a child that writes for ever.
fn forward(mut pipe: impl Read, label: fn(Vec<u8>) -> Printed, sender: SyncSender<Printed>) {
    let mut buffer = [0; 16 << 10];
    while let Ok(count @ 1..) = read_some(&mut pipe, &mut buffer) {
        if sender.send(label(buffer[..count].to_vec())).is_err() {
            return;
        }
    }
}

/// Polls, since the standard library has no wait with a time limit.
fn wait_until(child: &mut Child, deadline: Instant) -> io::Result<Ending> {
    let mut pause = Duration::from_micros(20);
    loop {
        match child.try_wait()? {
            Some(status) => return Ok(Ending::Exited(status)),
            None if Instant::now() >= deadline => return Ok(Ending::TimedOut),
            None => thread::sleep(pause),
        }
        pause = (2 * pause).min(Duration::from_millis(10));
    }
}
