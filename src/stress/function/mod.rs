//! `--function NAME`: a driver, in the file's own language, calls that function for each query.
//!
//! A driver's arguments are the file, NAME, a file of queries, and `truth` or `number`. It works
//! in steps: first it loads the file, and then it makes each call. The user's code prints as it
//! likes, and the driver ends each step with [`RETURNED`], a value and [`END`]. A call's value
//! is what it returned. The load's is `found` or `missing`, and then ` loaded` unless the file
//! called `exit`. The load ends with [`END`] on stderr too.

use std::cell::Cell;
use std::ops::Range;
use std::process::Stdio;

use crate::problem::QueryKind;
use crate::stress::quote;
use crate::stress::run::{Execution, Limits, Program, Scratch};
use crate::stress::solution::Solution;
use crate::stress::start_error;

const RETURNED: u8 = 0x1f;
const END: u8 = 0x1e;

/// All the calls share one output, and each may print its working.
const LEAST_OUTPUT_LIMIT: usize = 32_000_000;

/// Its stdout has only the calls that returned, which [`calls`] finds.
pub struct Function<'a> {
    /// The driver, with the file as its first argument.
    pub driver: Program,
    pub name: &'a str,
    pub kind: QueryKind,
    pub scratch: &'a Scratch,
    pub exits_while_loading: Cell<bool>,
}

impl Solution for Function<'_> {
    fn name(&self) -> &str {
        &self.driver.name
    }

    fn exits_while_loading(&self) -> bool {
        self.exits_while_loading.get()
    }

    fn run(&self, _: &[&str], queries: &str, limits: &Limits) -> Result<Execution, String> {
        self.scratch.write("queries", queries.as_bytes())?;
        let answer = if self.kind == QueryKind::Square { "truth" } else { "number" };
        let stdout_bytes = limits.stdout_bytes.max(LEAST_OUTPUT_LIMIT);
        let limits = Limits { stdout_bytes, ..*limits };
        let run = self.driver.run(&[self.name, "queries", answer], Stdio::null(), &limits);
        let run =
            run.map_err(|error| start_error::message(self.driver.words[0].as_ref(), &error))?;

        let mut steps = calls(&run.stdout).map(|step| sides(&run.stdout[step]));
        if let Some((_, load)) = steps.next() {
            self.exits_while_loading.set(!load.ends_with(b"loaded"));
            if load.starts_with(b"missing") {
                let name = quote::path(self.name.as_ref());
                let when = if self.exits_while_loading() { " before it calls `exit`" } else { "" };
                return Err(format!(
                    "{} defines no top-level function `{name}`{when}",
                    self.name()
                ));
            }
        }
        let stdout = steps.flat_map(|(printed, returned)| call(printed, returned)).collect();
        let after_load = run.stderr.iter().position(|&byte| byte == END).map_or(0, |end| end + 1);
        Ok(Execution { stdout, stderr: run.stderr[after_load..].into(), ..run })
    }
}

/// The last answer in a text is the one that counts, so what was printed goes last.
fn call(printed: &[u8], returned: &[u8]) -> Vec<u8> {
    let separator: &[u8] = if printed.is_empty() { &[] } else { &[RETURNED] };
    [returned, separator, printed, &[END]].concat()
}

/// The place of each call in the output.
pub fn calls(stdout: &[u8]) -> impl Iterator<Item = Range<usize>> + '_ {
    let ends = (0..stdout.len()).filter(|&at| stdout[at] == END);
    ends.scan(0, |start, end| Some(std::mem::replace(start, end + 1)..end))
}

/// For one of [`calls`].
pub fn returned_and_printed(call: &[u8]) -> (&[u8], &[u8]) {
    sides(call)
}

fn sides(text: &[u8]) -> (&[u8], &[u8]) {
    let mut sides = text.splitn(2, |&byte| byte == RETURNED);
    (sides.next().unwrap_or_default(), sides.next().unwrap_or_default())
}
