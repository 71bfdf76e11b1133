//! What is tested. The reasoning knows it only by this trait, so tests can make one up.

use std::time::Instant;

use crate::stress::run::{Execution, Limits, Program, Scratch};
use crate::stress::start_error;

pub trait Solution {
    /// What reports call it.
    fn name(&self) -> &str;

    /// Fails, with a message, if it cannot start.
    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String>;

    /// For a function, whether its file has called `exit` before any call was made.
    fn exits_while_loading(&self) -> bool {
        false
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
        run.map_err(|error| start_error::message(self.program.words[0].as_ref(), &error))
    }
}
