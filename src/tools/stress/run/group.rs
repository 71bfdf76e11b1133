//! A program together with all that it starts, so that they can be killed as one.

use std::io;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

#[cfg(unix)]
use crate::tools::watchdog::{self, Killer};

/// Dropping it kills every process in it.
pub struct Group {
    pub program: Child,
    #[cfg(unix)]
    killer: Option<Killer>,
}

impl Group {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<Group> {
        use std::os::unix::process::CommandExt;
        let mut start = |killer: Killer| -> io::Result<Group> {
            let program = watchdog::spawn(command.process_group(killer.group()))?;
            Ok(Group { program, killer: Some(killer) })
        };
        match Killer::idle().map(&mut start) {
            Some(Ok(group)) => Ok(group),
            // Some systems let nothing join a group whose leader has been killed.
            _ => start(Killer::new()?),
        }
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
        #[cfg(unix)]
        if let Some(killer) = self.killer.take() {
            killer.kill_group();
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
