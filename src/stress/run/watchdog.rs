//! Cleans up after `chessq`, even if that is killed.
//!
//! The standard library can neither catch a signal nor send one to a process group. But when
//! a process ends, in any way at all, its pipes close. So a watchdog is a small shell that
//! waits for a pipe from `chessq` to close, and then runs one fixed command.

use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The `group` of a watchdog that is to lead a process group of its own.
pub const NEW_GROUP: u32 = 0;

/// Kills all of `group`, itself included, once its stdin is closed.
pub fn killer(group: u32) -> io::Result<Child> {
    shell("read line; kill -s KILL 0", group).spawn()
}

pub struct Watchdog(Child);

impl Watchdog {
    /// Once it is armed, it removes `folder` in the end.
    pub fn remover(folder: &Path) -> io::Result<Watchdog> {
        let script = "read armed || exit; read end; command -p rm -rf -- \"$1\"";
        shell(script, NEW_GROUP).arg(folder).spawn().map(Watchdog)
    }

    pub fn arm(&mut self) {
        self.0.stdin.as_mut().expect("piped").write_all(b"\n").ok();
    }

    /// Closes its pipe, and returns whether it did its job.
    pub fn finish(&mut self) -> bool {
        self.0.wait().is_ok_and(|status| status.success())
    }
}

/// It is outside the group of `chessq`, where Ctrl-C would end it too soon.
fn shell(script: &'static str, group: u32) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, "chessq-watchdog"]).process_group(group as i32);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}
