//! Runs a solution on generated input, and shrinks the first input on which it fails.

mod program;
mod report;
mod search;
mod shrink;
mod start_error;
mod trial;

pub use self::program::Program;

use std::time::Duration;

use crate::problem::generate::Generator;
use crate::stress::search::Search;
use crate::stress::trial::Trial;

pub struct Stress<'a> {
    pub generator: Generator,
    pub program: Program<'a>,
    pub time_limit: Duration,
    /// One run a query, with its words as arguments.
    pub as_arguments: bool,
}

pub struct Outcome {
    /// How many queries were asked, and how many of them got a wrong answer.
    asked: u64,
    wrong: u64,
    /// Whether any run wrote to stdout, before shrinking.
    has_printed: bool,
    failure: Option<Failure>,
    pub warnings: Vec<String>,
}

struct Failure {
    trial: Trial,
    shrinking: Shrinking,
    /// Where the input started among all the queries, counting from 1.
    first_query: u64,
}

#[derive(Clone, Copy)]
enum Shrinking {
    Finished,
    OutOfTime,
    /// The input fails every time, but its smallest part does not, as when a
    /// program is merely slow. It is left as it was generated.
    SmallerIsUnsteady,
    /// Here too it is left as it was.
    DoesNotRepeat,
}

impl Stress<'_> {
    /// Tells `progress` of every run. Fails, with a message, if the program cannot start.
    pub fn run(&self, progress: &dyn Fn(String)) -> Result<Outcome, String> {
        let search = Search { stress: self, progress };
        search.run().map_err(|error| start_error::message(self.program.path, &error))
    }

    /// The smallest failing input, and its right output.
    pub fn failing_case(&self, outcome: &Outcome) -> Option<(String, String)> {
        let (problem, trial) = (self.generator.problem, &outcome.failure.as_ref()?.trial);
        Some((problem.input(&trial.queries), trial.right_output(problem)))
    }
}
