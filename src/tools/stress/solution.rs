//! What is tested. The steps know it only by this trait, so tests can make one up.

use std::io;
use std::path::Path;
use std::time::Instant;

use crate::tools::scratch::Scratch;
use crate::tools::stress::quote;
use crate::tools::stress::run::{Execution, Limits, Program};

pub trait Solution {
    /// What reports call it.
    fn name(&self) -> &str;

    /// Fails, with a message, if it cannot start.
    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String>;

    /// Copies that may run at the same time, each on a thread of its own.
    fn lanes(&self, _count: usize) -> Vec<Lane<'_>> {
        Vec::new()
    }

    /// The clock that its runs move on.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

pub type Lane<'a> = Box<dyn Solution + Send + 'a>;

/// The lane of the runs that are made alone.
pub const ALONE: &str = "alone";

/// A real program.
pub struct Process<'a> {
    pub program: &'a Program,
    pub scratch: &'a Scratch,
    /// The name of its own folder within `scratch`. A source file runs there, so that what it
    /// writes harms no other lane.
    lane: String,
}

impl<'a> Process<'a> {
    pub fn new(program: &'a Program, scratch: &'a Scratch) -> Process<'a> {
        Process { program, scratch, lane: ALONE.into() }
    }
}

impl Solution for Process<'_> {
    fn name(&self) -> &str {
        &self.program.name
    }

    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String> {
        // A file, since a program may map its stdin or seek in it.
        let stdin = self.scratch.write(&format!("stdin-{}", self.lane), stdin.as_bytes())?;
        let run = self.program.run(arguments, stdin.into(), limits, &self.lane);
        run.map_err(|error| cannot_start(self.program, &error))
    }

    fn lanes(&self, count: usize) -> Vec<Lane<'_>> {
        let lane = |number: usize| Process { lane: format!("lane{number}"), ..*self };
        (0..count).map(|number| Box::new(lane(number)) as Lane).collect()
    }
}

fn cannot_start(program: &Program, error: &io::Error) -> String {
    const HINT: &str = "Give a source file with no `--` if `--help` lists its language. \
        Otherwise build it yourself and use `-- COMMAND`, as in `-- ./mine`.";
    let path = Path::new(&program.words[0]);
    let name = quote::path(path);
    // Only what was built from a source file has a folder.
    let is_the_users_file = program.folder.is_none() && path.is_file();
    match (is_the_users_file, error.kind()) {
        _ if path.is_dir() => format!("{name}: cannot start, since it is a folder. Each folder of samples needs its own `--input`."),
        (false, _) => format!("{name}: cannot start: {error}"),
        // "No such file" would be untrue of a file that is there.
        (true, io::ErrorKind::NotFound) => format!("{name}: cannot start. {HINT}"),
        (true, _) => format!("{name}: cannot start: {error}. {HINT}"),
    }
}
