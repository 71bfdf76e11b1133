//! Tests a user's solution. It gathers evidence first, and then says only what that shows.
//!
//! ```text
//! source  builds a source file         search  finds a run that fails
//! run     runs a program               blame   finds what is at fault, with shrink and hang
//! trial   judges one run               report  puts that into words
//! ```

mod blame;
mod calling;
mod hang;
mod loose;
mod quote;
mod report;
mod run;
mod search;
mod shrink;
pub mod source;
mod trial;
mod warnings;

pub use self::calling::Calling;
pub use self::run::{Program, Scratch};
pub use self::search::Plan;

use std::time::Duration;

use crate::explain::Style;
use crate::problem::Problem;
use crate::stress::search::Search;

/// A program, and how it is tested. Whatever runs it fails, with a message, if it cannot start.
#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub scratch: &'a Scratch,
    pub time_limit: Duration,
    pub calling: Calling,
    /// Answers are read however they are worded.
    pub is_loose: bool,
}

pub struct Outcome {
    pub report: String,
    pub warnings: Vec<String>,
    /// The smallest failing input, unless the verdict is AC.
    pub failing_queries: Option<Vec<String>>,
}

impl Stress<'_> {
    pub fn test(
        &self,
        plan: Plan,
        style: Style,
        progress: &dyn Fn(String),
    ) -> Result<Outcome, String> {
        match search::search(self, plan, progress)? {
            Search::Passed(pass) => {
                progress("trying other forms of input".into());
                Ok(Outcome {
                    report: report::acceptance(self, &pass),
                    warnings: warnings::after_pass(self, &pass)?,
                    failing_queries: None,
                })
            }
            Search::Failed(failure) => {
                progress("a run failed; looking for the smallest input that shows why".into());
                let finding = blame::investigate(self, &failure)?;
                Ok(Outcome {
                    report: report::rejection(self, &failure, &finding, style),
                    warnings: Vec::new(),
                    failing_queries: Some(finding.trial.queries.clone()),
                })
            }
        }
    }
}
