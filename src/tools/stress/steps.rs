//! Takes a solution whose method is settled to its verdict.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;

use crate::tools::stress::accept::{accept, examples, Acceptance};
use crate::tools::stress::hang::Slowness;
use crate::tools::stress::plan::{Plan, QueryLine};
use crate::tools::stress::progress::Progress;
use crate::tools::stress::search::{search, Found, Tally};
use crate::tools::stress::second_opinion;
use crate::tools::stress::settle::{check_that_command_answers, Untested};
use crate::tools::stress::shrink::{self, Shrunk};
use crate::tools::stress::solution::Solution;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

pub enum Outcome {
    Accepted(Acceptance),
    /// These two have the number of the file that failed, if one did.
    Rejected(Rejection, Option<usize>),
    TooSlow(Slowness, Option<usize>),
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

/// `probes` are the runs that settled the method. `sanitized` is a second build of the solution, if
/// its language has sanitizers. At most `threads` runs are made at once.
pub fn test(
    tester: &Tester,
    probes: &[Rc<Trial>],
    plan: &Plan,
    sanitized: Option<&dyn Solution>,
    threads: usize,
    progress: Progress,
) -> Result<Outcome, Untested> {
    let threads = &Cell::new(threads);
    let conclude = |(found, file)| conclude(tester, sanitized, found, file, progress);
    let with_stderr = match search(tester, plan, threads, progress)? {
        Continue(with_stderr) => with_stderr,
        Break(failure) => return conclude(failure),
    };
    // A wrong answer to a query of the plan counts, whichever run has shown it.
    let examples = if tester.method.is_exact() { Vec::new() } else { examples(tester, plan)? };
    let is_planned = |query: &QueryLine| plan.queries().any(|planned| planned == *query);
    let mut failed = probes.iter().chain(&examples).filter(|run| run.is_wrong_or_has_crashed());
    if let Some(failed) = failed.find(|run| run.queries.iter().all(is_planned)) {
        return conclude((Found::Failure(failed.clone(), Tally::default()), None));
    }
    let opinion =
        sanitized.map(|build| second_opinion::on_passed(tester, build, plan, threads, progress));
    let checked = match opinion.transpose()? {
        None => None,
        Some(Continue(checked)) => Some(checked),
        Some(Break(failure)) => return conclude(failure),
    };
    progress("trying other forms of input", None);
    Ok(Outcome::Accepted(accept(tester, plan, examples, with_stderr, checked)?))
}

/// Shrinks what was `found`, and gathers what its report needs.
fn conclude(
    tester: &Tester,
    sanitized: Option<&dyn Solution>,
    found: Found,
    file: Option<usize>,
    progress: Progress,
) -> Result<Outcome, Untested> {
    if let Found::Failure(failed, _) | Found::Shrunk(Shrunk { trial: failed, .. }) = &found {
        check_that_command_answers(tester, failed)?;
    }
    let (shrunk, tally) = match found {
        Found::Failure(failed, tally) => {
            progress("a run failed; shrinking its input", None);
            (shrink::shrink_if_steady(tester, &failed)?, tally)
        }
        Found::Shrunk(shrunk) => (shrunk, Tally::default()),
        Found::Slow(slowness) => return Ok(Outcome::TooSlow(slowness, file)),
    };
    let Some(verdict) = shrunk.trial.fault.and_then(Fault::verdict) else {
        return Err(Untested::Unclear(shrunk.trial));
    };
    let (is_right_alone, caught) = match shrunk.trial.fault {
        Some(Fault::Caught) => (false, Some(shrunk.trial.clone())),
        _ => (
            shrink::is_right_alone(tester, &shrunk)?,
            sanitized.and_then(|build| second_opinion::on_failed(tester, build, &shrunk.trial)),
        ),
    };
    Ok(Outcome::Rejected(Rejection { verdict, tally, shrunk, is_right_alone, caught }, file))
}

impl Outcome {
    /// The smallest failing input that was found.
    pub fn failing_input(&self) -> Option<&[QueryLine]> {
        match self {
            Outcome::Accepted(_) => None,
            Outcome::Rejected(rejection, _) => Some(&rejection.shrunk.trial.queries),
            Outcome::TooSlow(slowness, _) => Some(&slowness.timed_out.queries),
        }
    }
}
