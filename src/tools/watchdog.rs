//! Cleans up after `chessq`, even if that is killed.
//!
//! The standard library can neither catch a signal nor send one to a process group. But when
//! a process ends, in any way at all, its pipes close. So a watchdog is a small shell that
//! waits for a pipe from `chessq` to close, and then runs one fixed command.

use std::io::{self, Read, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

/// Once it is armed, it removes a folder in the end.
pub struct Remover(Child);

impl Remover {
    pub fn new(folder: &Path) -> io::Result<Remover> {
        let script = "read armed || exit; read end; command -p rm -rf -- \"$1\"";
        spawn(shell(script).arg(folder)).map(Remover)
    }

    pub fn arm(&mut self) {
        send_line(&mut self.0).ok();
    }

    /// Closes its pipe, and returns whether it did its job.
    pub fn finish(&mut self) -> bool {
        self.0.wait().is_ok_and(|status| status.success())
    }
}

/// Kills all of one process group whenever it is asked, and once more in the end.
pub struct Killer {
    shell: Child,
    /// It is killed with the first run, but never waited for. That keeps the group in being.
    leader: Child,
}

/// Starting a shell takes longer than a small program's whole run, so each serves many runs.
static IDLE_KILLERS: Mutex<Vec<Killer>> = Mutex::new(Vec::new());

impl Killer {
    /// One whose group has been used, and is empty again.
    pub fn idle() -> Option<Killer> {
        IDLE_KILLERS.lock().ok()?.pop()
    }

    pub fn new() -> io::Result<Killer> {
        let leader = spawn(&mut shell("read end"))?;
        let script = "while read go; do kill -s KILL -- -$1; echo; done; kill -s KILL -- -$1";
        let shell = spawn(shell(script).arg(leader.id().to_string()).stdout(Stdio::piped()))?;
        Ok(Killer { shell, leader })
    }

    pub fn group(&self) -> i32 {
        self.leader.id() as i32
    }

    pub fn kill_group(mut self) {
        // The next run may join the group only when the shell has answered.
        let answered = send_line(&mut self.shell)
            .and_then(|()| self.shell.stdout.as_mut().expect("piped").read_exact(&mut [0]));
        if let (Ok(()), Ok(mut idle)) = (answered, IDLE_KILLERS.lock()) {
            idle.push(self);
        }
    }
}

/// Starts one process at a time. On macOS, one could otherwise inherit another's new pipe, and a
/// watchdog would hold that open until `chessq` ends.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    static STARTING: Mutex<()> = Mutex::new(());
    let _only_start = STARTING.lock();
    command.spawn()
}

/// It leads a new group, since Ctrl-C would end it too soon in that of `chessq`.
fn shell(script: &'static str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, "chessq-watchdog"]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell
}

fn send_line(shell: &mut Child) -> io::Result<()> {
    shell.stdin.as_mut().expect("piped").write_all(b"\n")
}
