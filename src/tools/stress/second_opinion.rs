//! What a sanitized build adds to the runs of the plain one. Such a build may fail to start, or
//! hang or crash by itself, and none of that counts against the solution.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use crate::tools::stress::course::Course;
use crate::tools::stress::plan::{Plan, QueryLine, Stage};
use crate::tools::stress::progress::Progress;
use crate::tools::stress::sanitizers::Sanitized;
use crate::tools::stress::shrink::{Shrinker, Shrunk};
use crate::tools::stress::solution::Solution;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

/// A sanitized build may take so many times as long as the plain one.
const SLOWDOWN: u32 = 20;

pub enum Opinion {
    /// The sanitizers found nothing in so many of the plan's queries.
    Checked(u64),
    /// A fault, and the number of the file that it was found in.
    Caught(Shrunk, Option<usize>),
}

/// Repeats the rounds of `plan`, which the plain build has passed.
pub fn on_passed(
    plain: &Tester,
    build: &dyn Solution,
    plan: &Plan,
    threads: &Cell<usize>,
    progress: Progress,
) -> Result<Opinion, String> {
    let tester = Tester { solution: &Sanitized(build), time_limit: waits::SANITIZED_RUN, ..*plain };
    let first: Vec<QueryLine> = plan.queries().take(1).collect();
    match tester.with_limit(first_limit(plain, &*plain.ask(&first)?)).ask_patiently(&first) {
        Ok(trial) if trial.ended_well() || is_caught(&trial) => {}
        _ => return Ok(Opinion::Checked(0)),
    }
    let mut course = Course::new(&tester, plan, threads, "testing with sanitizers", progress);
    // A quick look checks queries that the next round asks again.
    let mut checked = 0;
    while let Some((round, trial)) = course.next_run()? {
        if is_caught(&trial) {
            progress("the sanitizers found a fault; shrinking its input", None);
            // A sanitizer's report is proof, so it is not repeated to see whether it is steady.
            let shrunk = Shrinker::new(&tester, &|_| waits::SANITIZED_RUN, &trial).shrink()?;
            return Ok(Opinion::Caught(shrunk, round.stage.file()));
        }
        let earlier = match round.stage {
            Stage::InFile { file, earlier } => plan.count_before(file) + earlier,
            Stage::Repeats => plan.count(),
        };
        if !trial.ended_well() {
            return Ok(Opinion::Checked(checked.max(earlier).min(plan.count())));
        }
        checked = earlier + round.queries.len() as u64;
    }
    Ok(Opinion::Checked(plan.count()))
}

/// Gives the input of the run that `failed` to the sanitized build. Returns that run if the
/// sanitizers catch a fault in it.
pub fn on_failed(plain: &Tester, build: &dyn Solution, failed: &Trial) -> Option<Rc<Trial>> {
    // If the plain build hangs, the sanitized one most likely does too.
    let time_limit =
        if failed.timed_out() { plain.time_limit / 10 } else { first_limit(plain, failed) };
    let tester = Tester { solution: &Sanitized(build), time_limit, ..*plain };
    tester.ask(&failed.queries).ok().filter(|trial| is_caught(trial))
}

/// The limit for a sanitized build that may hang at its start, on the queries of a plain `run`.
/// A long `--time-limit` is the way to give it longer.
fn first_limit(plain: &Tester, run: &Trial) -> Duration {
    let start = waits::SANITIZED_START.max(plain.time_limit / 2);
    waits::SANITIZED_RUN.min(start + SLOWDOWN * run.execution.time)
}

fn is_caught(trial: &Trial) -> bool {
    trial.fault == Some(Fault::Caught)
}
