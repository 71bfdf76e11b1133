//! What is tested. The steps know it only by this trait, so tests can make one up.

use std::io;
use std::path::Path;
use std::time::Instant;

use crate::stress::quote;
use crate::stress::run::{Execution, Limits, Program, Scratch};

pub trait Solution {
    /// What reports call it.
    fn name(&self) -> &str;

    /// Fails, with a message, if it cannot start.
    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String>;

    /// For a function, its name.
    fn function(&self) -> Option<&str> {
        None
    }

    /// The clock that its runs move on.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// A real program.
pub struct Process<'a> {
    pub program: &'a Program,
    pub scratch: &'a Scratch,
}

impl Solution for Process<'_> {
    fn name(&self) -> &str {
        &self.program.name
    }

    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String> {
        // A file, since a program may map its stdin or seek in it.
        let stdin = self.scratch.write("stdin", stdin.as_bytes())?;
        let run = self.program.run(arguments, stdin.into(), limits);
        run.map_err(|error| cannot_start(self.program.words[0].as_ref(), &error))
    }
}

fn cannot_start(program: &Path, error: &io::Error) -> String {
    const HINT: &str = "Give a source file with no `--` if `--help` lists its language. \
        Otherwise build it yourself and use `-- COMMAND`, as in `-- ./mine`.";
    let name = quote::path(program);
    match (program.is_file(), error.kind()) {
        (false, _) => format!("{name}: cannot start: {error}"),
        // "No such file" would be untrue of a file that is there.
        (true, io::ErrorKind::NotFound) => format!("{name}: cannot start. {HINT}"),
        (true, _) => format!("{name}: cannot start: {error}. {HINT}"),
    }
}
