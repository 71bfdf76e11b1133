//! A program together with all that it starts, so that they can be killed as one.

use std::io;
#[cfg(unix)]
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use crate::stress::run::watchdog;

/// Dropping it kills every process in it.
pub struct Group {
    pub program: Child,
    #[cfg(unix)]
    _leader: Leader,
}

impl Group {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<Group> {
        let leader = Leader(watchdog::killer(watchdog::NEW_GROUP)?);
        let program = command.process_group(leader.0.id() as i32).spawn()?;
        Ok(Group { program, _leader: leader })
    }

    #[cfg(windows)]
    pub fn spawn(command: &mut Command) -> io::Result<Group> {
        Ok(Group { program: command.spawn()? })
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // `taskkill` finds children through their parent, which must still be running.
        if cfg!(windows) && matches!(self.program.try_wait(), Ok(None)) {
            let id = self.program.id().to_string();
            Command::new("taskkill").args(["/F", "/T", "/PID", &id]).output().ok();
        }
        // Killing fails only if the program has ended, which is as good.
        self.program.kill().ok();
        self.program.wait().ok();
    }
}

/// The watchdog that leads a group.
#[cfg(unix)]
struct Leader(Child);

#[cfg(unix)]
impl Drop for Leader {
    fn drop(&mut self) {
        const SIGKILL: i32 = 9;
        drop(self.0.stdin.take());
        let ending = wait_until(&mut self.0, Instant::now() + Duration::from_millis(100));
        // A signal that the program sent to its own group may have stopped or ended the
        // leader. A new watchdog then does the job.
        if !matches!(ending, Ok(Some(status)) if status.signal() == Some(SIGKILL)) {
            watchdog::killer(self.0.id()).and_then(|mut killer| killer.wait()).ok();
            self.0.kill().ok();
            self.0.wait().ok();
        }
    }
}

/// Gives `None` if `child` still runs at `deadline`. It polls, since the standard
/// library has no wait with a time limit.
pub fn wait_until(child: &mut Child, deadline: Instant) -> io::Result<Option<ExitStatus>> {
    let mut pause = Duration::from_micros(20);
    loop {
        match child.try_wait()? {
            None if Instant::now() < deadline => thread::sleep(pause),
            status => return Ok(status),
        }
        pause = (2 * pause).min(Duration::from_millis(10));
    }
}
