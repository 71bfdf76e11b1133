//! Takes a solution whose method is settled to its verdict.

use std::cell::Cell;
use std::rc::Rc;

use crate::tools::stress::accept::{accept, Acceptance};
use crate::tools::stress::hang::Slowness;
use crate::tools::stress::plan::{Plan, QueryLine};
use crate::tools::stress::progress::Progress;
use crate::tools::stress::search::{search, Found, Tally};
use crate::tools::stress::second_opinion::{self, Opinion};
use crate::tools::stress::settle::{why_command_is_untested, Untested};
use crate::tools::stress::shrink::{self, Shrunk};
use crate::tools::stress::solution::Solution;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

pub enum Outcome {
    Accepted(Acceptance),
    /// These two have the number of the file that failed, if one did.
    Rejected(Rejection, Option<usize>),
    TooSlow(Slowness, Option<usize>),
    Untested(Untested),
}

pub struct Rejection {
    /// Such as "WA".
    pub(super) verdict: &'static str,
    pub(super) tally: Tally,
    pub(super) shrunk: Shrunk,
    /// The input has several queries, and each is answered rightly when it is asked alone.
    pub(super) is_right_alone: bool,
    /// A run of the same input, in which the sanitizers caught a fault.
    pub(super) caught: Option<Rc<Trial>>,
}

/// `sanitized` is a second build of the solution, if its language has sanitizers. At most `threads`
/// runs are made at once.
pub fn test(
    tester: &Tester,
    plan: &Plan,
    sanitized: Option<&dyn Solution>,
    threads: usize,
    progress: Progress,
) -> Result<Outcome, String> {
    let threads = &Cell::new(threads);
    let reject = |shrunk: Shrunk, tally: Tally, file: Option<usize>| {
        let Some(verdict) = shrunk.trial.fault.and_then(Fault::verdict) else {
            return Ok(Outcome::Untested(Untested::Unclear(shrunk.trial)));
        };
        let (is_right_alone, caught) = match shrunk.trial.fault {
            Some(Fault::Caught) => (false, Some(shrunk.trial.clone())),
            _ => (
                shrink::is_right_alone(tester, &shrunk)?,
                sanitized.and_then(|build| second_opinion::on_failed(tester, build, &shrunk.trial)),
            ),
        };
        Ok(Outcome::Rejected(Rejection { verdict, tally, shrunk, is_right_alone, caught }, file))
    };
    let shrink_and_reject = |failed: Rc<Trial>, tally: Tally, file: Option<usize>| {
        progress("a run failed; shrinking its input", None);
        reject(shrink::shrink_if_steady(tester, &failed)?, tally, file)
    };
    let (found, file) = search(tester, plan, threads, progress)?;
    if let Found::Failure(failed, _) | Found::Hang(Shrunk { trial: failed, .. }) = &found {
        if let Some(why) = why_command_is_untested(tester, failed)? {
            return Ok(Outcome::Untested(why));
        }
    }
    let with_stderr = match found {
        Found::Nothing { with_stderr } => with_stderr,
        Found::Failure(failed, tally) => return shrink_and_reject(failed, tally, file),
        Found::Hang(shrunk) => return reject(shrunk, Tally::default(), file),
        Found::Slow(slowness) => return Ok(Outcome::TooSlow(slowness, file)),
    };
    let opinion =
        sanitized.map(|build| second_opinion::on_passed(tester, build, plan, threads, progress));
    let checked = match opinion.transpose()? {
        None => None,
        Some(Opinion::Checked(checked)) => Some(checked),
        Some(Opinion::Caught(shrunk, file)) => {
            // The plain build has not had this smaller input yet, and it still decides.
            let plain = tester.ask_patiently(&shrunk.trial.queries)?;
            return match plain.fault {
                Some(_) => shrink_and_reject(plain, Tally::default(), None),
                None => reject(shrunk, Tally::default(), file),
            };
        }
    };
    progress("trying other forms of input", None);
    Ok(Outcome::Accepted(accept(tester, plan, with_stderr, checked)?))
}

impl Outcome {
    /// The smallest failing input that was found.
    pub fn failing_input(&self) -> Option<&[QueryLine]> {
        match self {
            Outcome::Accepted(_) | Outcome::Untested(_) => None,
            Outcome::Rejected(rejection, _) => Some(&rejection.shrunk.trial.queries),
            Outcome::TooSlow(slowness, _) => Some(&slowness.timed_out.queries),
        }
    }
}
