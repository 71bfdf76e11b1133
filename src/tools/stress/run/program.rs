//! One run of a program: what it printed, and how it ended.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::solver::stream::read_some;
use crate::tools::stress::quote;
use crate::tools::stress::run::group::{wait_until, Group};

/// So many bytes are kept from each end of stderr.
const STDERR_END_BYTES: usize = 32 << 10;
/// So many are kept of a stdout that goes past its limit.
const FLOOD_BYTES: usize = 256 << 10;
const STACK_BYTES: usize = 128 << 10;

/// The variables that make any program write UTF-8 with no colours, whatever the user has set.
const PLAIN_TEXT: [(&str, &str); 3] =
    [("FORCE_COLOR", ""), ("CLICOLOR_FORCE", ""), ("PYTHONIOENCODING", "utf-8")];

#[derive(Default)]
pub struct Program {
    /// What reports call it.
    pub name: String,
    /// The command, and then its arguments.
    pub words: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    pub folder: Option<PathBuf>,
    /// What is changed in its environment. An empty value takes the variable away.
    pub variables: Vec<(&'static str, OsString)>,
    /// The name of a copy of the user's file, in `folder`. In what is printed, `name` replaces it.
    pub copy: Option<String>,
    /// Once its stderr shows this, it is taken to hang, and is stopped at once.
    pub sign_of_hang: Option<&'static str>,
}

pub struct Limits<'a> {
    pub time: Duration,
    pub stdout_bytes: usize,
    /// It is shown each new piece of stdout, and says whether the `time` starts anew.
    pub renews_time: &'a dyn Fn(&[u8]) -> bool,
}

#[derive(Clone)]
pub struct Execution {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    /// If it is long, its middle is left out.
    pub stderr: Vec<u8>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    /// It exited with 0.
    Success,
    /// A signal, or another exit status.
    Failure(ExitStatus),
    /// It was killed at the time limit.
    TimedOut,
    /// It exited with 0, but at the time limit a child of its own could still write.
    PipesHeld,
    /// It was killed at the limit on stdout, which is so many bytes.
    Flooded(usize),
    /// The sanitizers stopped it, at a fault of its own.
    Caught,
}

impl Ending {
    /// Whether the program chose to end, with any status. On Windows, a crash has a large one.
    pub fn is_exit(self) -> bool {
        match self {
            Ending::Failure(status) => matches!(status.code(), Some(0..=255)),
            ending => matches!(ending, Ending::Success),
        }
    }

    /// Whether it got SIGKILL or SIGTERM, as when memory runs out.
    pub fn is_kill(self) -> bool {
        #[cfg(unix)]
        if let Ending::Failure(status) = self {
            return matches!(std::os::unix::process::ExitStatusExt::signal(&status), Some(9 | 15));
        }
        false
    }
}

enum Printed {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    /// A command as the user gave it. `words` must not be empty.
    pub fn exactly(words: &[OsString]) -> Program {
        Program { name: quote::command(words), words: words.to_vec(), ..Program::default() }
    }

    /// If it has a `folder`, it runs in that `subfolder` of it. Fails if it cannot start.
    pub fn run(
        &self,
        more_arguments: &[&str],
        stdin: Stdio,
        limits: &Limits,
        subfolder: &str,
    ) -> io::Result<Execution> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(more_arguments);
        let plain_text = PLAIN_TEXT.map(|(name, value)| (name, OsString::from(value)));
        for (name, value) in plain_text.iter().chain(&self.variables) {
            match value.is_empty() {
                true => command.env_remove(name),
                false => command.env(name, value),
            };
        }
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &self.folder {
            fs::create_dir_all(folder.join(subfolder))?;
            command.current_dir(folder.join(subfolder));
        }
        let run = watch(&mut Group::spawn(&mut command)?.program, limits, self.sign_of_hang)?;
        let [stdout, stderr] = [run.stdout, run.stderr].map(|text| self.with_own_name(text));
        Ok(Execution { stdout, stderr, ..run })
    }

    fn with_own_name(&self, printed: Vec<u8>) -> Vec<u8> {
        let (Some(folder), Some(copy)) = (&self.folder, &self.copy) else { return printed };
        let text = String::from_utf8_lossy(&printed);
        // Any other output keeps its bytes, since a wrong encoding is a fault.
        if !text.contains(copy) {
            return printed;
        }
        let path = folder.join(copy);
        text.replace(&*path.to_string_lossy(), copy).replace(copy, &self.name).into()
    }
}

fn watch(child: &mut Child, limits: &Limits, sign_of_hang: Option<&str>) -> io::Result<Execution> {
    let start = Instant::now();
    let mut deadline = start + limits.time;
    let printed = read_pipes(child)?;
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let mut are_pipes_open = true;
    while are_pipes_open && Instant::now() < deadline && stdout.len() <= limits.stdout_bytes {
        match printed.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(Printed::Stdout(bytes)) => {
                if (limits.renews_time)(&bytes) {
                    deadline = Instant::now() + limits.time;
                }
                stdout.extend(bytes);
            }
            Ok(Printed::Stderr(bytes)) => {
                stderr.extend(bytes);
                if sign_of_hang.is_some_and(|sign| has_near_its_end(&stderr, sign)) {
                    deadline = Instant::now();
                }
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => are_pipes_open = false,
        }
        if stderr.len() > 2 * STDERR_END_BYTES {
            stderr.drain(STDERR_END_BYTES..stderr.len() - STDERR_END_BYTES);
        }
    }
    let ending = if stdout.len() > limits.stdout_bytes {
        stdout = stdout[..FLOOD_BYTES.min(limits.stdout_bytes)].into();
        Ending::Flooded(limits.stdout_bytes)
    } else {
        match wait_until(child, deadline)? {
            None => Ending::TimedOut,
            Some(status) if !status.success() => Ending::Failure(status),
            Some(_) if are_pipes_open => Ending::PipesHeld,
            Some(_) => Ending::Success,
        }
    };
    Ok(Execution { ending, time: start.elapsed(), stdout, stderr })
}

fn has_near_its_end(text: &[u8], sign: &str) -> bool {
    text.windows(sign.len()).rev().take(sign.len()).any(|window| window == sign.as_bytes())
}

/// Gives each pipe a thread, and disconnects once both pipes are closed. The threads are
/// never joined, since a child that has left its group can block them for ever.
fn read_pipes(child: &mut Child) -> io::Result<Receiver<Printed>> {
    let (for_stdout, receiver) = mpsc::sync_channel(4);
    let for_stderr = for_stdout.clone();
    let stdout = child.stdout.take().expect("piped");
    let stderr = child.stderr.take().expect("piped");
    let builder = || thread::Builder::new().stack_size(STACK_BYTES);
    builder().spawn(move || forward(stdout, Printed::Stdout, for_stdout))?;
    builder().spawn(move || forward(stderr, Printed::Stderr, for_stderr))?;
    Ok(receiver)
}

fn forward(mut pipe: impl Read, label: fn(Vec<u8>) -> Printed, sender: SyncSender<Printed>) {
    let mut buffer = [0; 16 << 10];
    while let Ok(count @ 1..) = read_some(&mut pipe, &mut buffer) {
        if sender.send(label(buffer[..count].to_vec())).is_err() {
            return;
        }
    }
}
