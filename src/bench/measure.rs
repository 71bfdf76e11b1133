//! Runs programs and measures them. Where there is no `/proc`, wall time stands
//! in for CPU time.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Instant;

pub struct Program(Vec<String>);

/// In nanoseconds. CPU time is the main thread's, in user and kernel code.
#[derive(Clone, Copy)]
struct Time {
    wall: f64,
    cpu: f64,
}

impl Program {
    pub fn new<'a>(words: impl IntoIterator<Item = &'a str>) -> Program {
        Program(words.into_iter().map(String::from).collect())
    }

    pub fn output(&self, input: &Path) -> io::Result<Vec<u8>> {
        Ok(self.command().stdin(File::open(input)?).output()?.stdout)
    }

    fn time(&self, input: &Path) -> io::Result<Time> {
        let mut command = self.command();
        command.stdin(File::open(input)?).stdout(Stdio::null()).stderr(Stdio::piped());
        let start = Instant::now();
        let mut child = command.spawn()?;
        // Stderr closes as the child ends. Its figures last only until `wait`.
        io::copy(&mut child.stderr.take().expect("piped"), &mut io::sink())?;
        let wall = start.elapsed().as_nanos() as f64;
        let cpu = cpu_at_exit(child.id()).unwrap_or(wall);
        child.wait()?;
        Ok(Time { wall, cpu })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]);
        command
    }
}

/// A program on an input, and its time in each round so far.
pub struct Trial<'a> {
    program: &'a Program,
    input: PathBuf,
    times: Vec<Time>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, input: &Path) -> Trial<'a> {
        Trial { program, input: input.into(), times: Vec::new() }
    }

    pub fn run(&mut self) -> io::Result<()> {
        self.times.push(self.program.time(&self.input)?);
        Ok(())
    }

    /// The median CPU time, in nanoseconds.
    pub fn cpu(&self) -> f64 {
        median(self.times.iter().map(|time| time.cpu))
    }

    /// This trial's CPU time divided by `other`'s. The division is done for each round, so
    /// that a slow spell of the machine cancels out, and the median is taken afterwards.
    pub fn cpu_over(&self, other: &Trial) -> f64 {
        median(self.times.iter().zip(&other.times).map(|(own, other)| own.cpu / other.cpu))
    }

    /// The same for wall time.
    pub fn wall_over(&self, other: &Trial) -> f64 {
        median(self.times.iter().zip(&other.times).map(|(own, other)| own.wall / other.wall))
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn write_input(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    let path = folder.join(name);
    let mut file = File::create(&path)?;
    file.write_all(text.as_bytes())?;
    // Otherwise the disk would be written to during the timing.
    file.sync_all()?;
    Ok(path)
}

/// Runs the trials in turn, so that a slow spell falls on all alike.
pub fn run_in_turn(trials: &mut [Trial], rounds: usize) -> io::Result<()> {
    (0..rounds).try_for_each(|_| trials.iter_mut().try_for_each(Trial::run))
}

/// Peak resident memory after `copies` of `text` have been piped in.
pub fn peak_kilobytes(program: &Program, text: &[u8], copies: usize) -> io::Result<Option<f64>> {
    let mut child = program.command().stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    for _ in 0..copies {
        child.stdin.as_mut().expect("piped").write_all(text)?;
    }
    let peak = status_field(child.id(), "VmHWM:").and_then(|peak| peak.parse().ok());
    child.wait()?;
    Ok(peak)
}

fn cpu_at_exit(process: u32) -> Option<f64> {
    while status_field(process, "State:")? != "Z" {
        thread::yield_now();
    }
    let figures = fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    figures.split(' ').next()?.parse().ok().filter(|&cpu| cpu > 0.0)
}

fn status_field(process: u32, name: &str) -> Option<String> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split_once(name)?.1.split_whitespace().next()?.into())
}
