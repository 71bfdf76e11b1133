//! One workload's trials, and their line in the table.

use std::fmt;
use std::io;
use std::path::Path;

use crate::measure::{write_input, Program, Trial};
use crate::workloads::Workload;

pub const HEADING: &str = "\
chessq on           ns/line   / wc -l   2 threads / 1   portable / it   each peer / it (/ portable)";

pub struct Programs {
    pub floor: Program,
    pub one_thread: Program,
    pub two_threads: Program,
    pub portable: Program,
    pub peers: Vec<Program>,
}

pub struct Row<'a> {
    pub name: &'static str,
    lines: usize,
    floor: Trial<'a>,
    one_thread: Trial<'a>,
    two_threads: Trial<'a>,
    portable: Trial<'a>,
    /// None for a peer whose answers differ.
    peers: Vec<Option<Trial<'a>>>,
}

impl<'a> Row<'a> {
    /// Writes the input, and compares every program's answers to it.
    pub fn prepare(
        workload: &Workload,
        programs: &'a Programs,
        folder: &Path,
    ) -> io::Result<Row<'a>> {
        let text = workload.text();
        let input = write_input(folder, workload.name, &text)?;
        let answers = programs.one_thread.output(&input)?;
        let checked = |program: &'a Program| -> io::Result<Option<Trial<'a>>> {
            Ok((program.output(&input)? == answers).then(|| Trial::new(program, &input)))
        };
        Ok(Row {
            name: workload.name,
            lines: text.lines().count(),
            floor: Trial::new(&programs.floor, &input),
            one_thread: Trial::new(&programs.one_thread, &input),
            two_threads: checked(&programs.two_threads)?.expect("threads change no answer"),
            portable: checked(&programs.portable)?.expect("both paths agree"),
            peers: programs.peers.iter().map(checked).collect::<io::Result<_>>()?,
        })
    }

    pub fn run(&mut self) -> io::Result<()> {
        let own =
            [&mut self.floor, &mut self.one_thread, &mut self.two_threads, &mut self.portable];
        own.into_iter().chain(self.peers.iter_mut().flatten()).try_for_each(Trial::run)
    }

    /// In CPU nanoseconds.
    pub fn per_line(&self) -> f64 {
        self.one_thread.best.cpu / self.lines as f64
    }
}

impl fmt::Display for Row<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one_thread, portable) = (self.one_thread.best, self.portable.best);
        write!(f, "{:<18}{:>9.1}", self.name, self.per_line())?;
        write!(f, "{:>10.2}", one_thread.cpu / self.floor.best.cpu)?;
        write!(f, "{:>16.2}", self.two_threads.best.wall / one_thread.wall)?;
        write!(f, "{:>16.1}", portable.cpu / one_thread.cpu)?;
        for peer in &self.peers {
            match peer.as_ref().map(|peer| peer.best.cpu) {
                Some(cpu) => {
                    write!(f, "{:>9.2} ({:.1})", cpu / one_thread.cpu, cpu / portable.cpu)?
                }
                None => write!(f, "{:>15}", "differs")?,
            }
        }
        Ok(())
    }
}
