//! `--function NAME`: a driver, in the file's own language, calls that function for each query.
//!
//! A driver's arguments are the file, NAME, a file of queries, and `truth` or `number`. It works
//! in steps: first it loads the file, and then it makes each call. The user's code prints as it
//! likes, and the driver ends each step with [`RETURNED`], a value and [`END`]. A call's value
//! is what it returned. The load's is `found` or `missing`, and then ` loaded` unless the file
//! called `exit`. The load ends with [`END`] on stderr too.

use std::mem;
use std::ops::Range;

use crate::tools::problem::QueryKind;
use crate::tools::stress::run::{Execution, Limits};
use crate::tools::stress::solution::{Process, Solution};

const RETURNED: char = '\x1f';
const END: char = '\x1e';

pub struct Function<'a> {
    /// It has the file as its first argument.
    pub driver: Process<'a>,
    pub name: &'a str,
    pub kind: QueryKind,
}

impl Solution for Function<'_> {
    fn name(&self) -> &str {
        self.driver.name()
    }

    fn run(&self, _: &[&str], queries: &str, limits: &Limits) -> Result<Execution, String> {
        self.driver.scratch.write("queries", queries.as_bytes())?;
        let answer = if self.kind == QueryKind::Square { "truth" } else { "number" };
        let run = self.driver.run(&[self.name, "../queries", answer], "", limits)?;
        let after_load =
            run.stderr.iter().position(|&byte| byte == END as u8).map_or(0, |end| end + 1);
        Ok(Execution { stderr: run.stderr[after_load..].into(), ..run })
    }
}

/// The place in the output of each step that has ended.
pub fn steps(output: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    output.match_indices(END).scan(0, |start, (end, _)| Some(mem::replace(start, end + 1)..end))
}

pub struct Step<'a> {
    pub printed: &'a str,
    pub returned: &'a str,
}

impl Step<'_> {
    /// `text` is that of one of the [`steps`].
    pub fn of(text: &str) -> Step<'_> {
        let (printed, returned) = text.rsplit_once(RETURNED).unwrap_or(("", text));
        Step { printed, returned }
    }
}

pub struct Load {
    pub has_function: bool,
    pub has_exited: bool,
}

impl Load {
    /// Gives `None` if the file failed to load.
    pub fn of(output: &str) -> Option<Load> {
        let value = Step::of(&output[steps(output).next()?]).returned;
        Some(Load {
            has_function: value.starts_with("found"),
            has_exited: !value.ends_with("loaded"),
        })
    }
}
