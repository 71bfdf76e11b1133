//! What a sanitized build adds to the runs of the plain one.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::stress::conclude::blame::{self, Cause, Finding};
use crate::stress::sanitizers::{ran_out_of_stack, Sanitized};
use crate::stress::shrink::{Shrinker, SHRINKING_TIME};
use crate::stress::solution::Solution;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Line, Plan, Stress};

/// How long the sanitizers may look for a fault, in all.
const SEARCH_TIME: Duration = Duration::from_secs(10);
/// One run gets this much, and so many times as long as a plain run. Sanitizers may hang.
const START_TIME: Duration = Duration::from_secs(2);
const SLOWDOWN: u32 = 20;

pub enum Opinion {
    Clean,
    Unfinished(Shortfall),
    Caught(Finding),
}

/// Why the sanitizers did not check all the runs, and how many queries they did check.
pub enum Shortfall {
    DoNotBuild,
    OutOfTime(u64),
    OutOfStack(u64),
    Crashed(u64),
}

/// Repeats the runs of `plan`, which the plain build has passed.
pub fn on_passed(plain: &Stress, build: &dyn Solution, plan: &Plan) -> Result<Opinion, String> {
    with_sanitizers(plain, build, |stress| {
        let deadline = build.now() + SEARCH_TIME;
        let repeats = plan.runs_with_repeats(stress.problem, stress.calling);
        let mut checked = 0;
        for queries in plan.runs(stress.problem, stress.calling).chain(repeats) {
            if build.now() >= deadline {
                return Ok(Opinion::Unfinished(Shortfall::OutOfTime(checked)));
            }
            let trial = stress.ask_once(&queries)?;
            let stderr = String::from_utf8_lossy(&trial.execution.stderr);
            let shortfall = match trial.fault {
                Some(Fault::Caught) => return Ok(Opinion::Caught(shrink(stress, &trial)?)),
                _ if trial.ended_well() => {
                    checked = plan.count().min(checked + queries.len() as u64);
                    continue;
                }
                _ if trial.timed_out() => Shortfall::OutOfTime,
                _ if ran_out_of_stack(&stderr) => Shortfall::OutOfStack,
                _ => Shortfall::Crashed,
            };
            return Ok(Opinion::Unfinished(shortfall(checked)));
        }
        Ok(Opinion::Clean)
    })
}

/// The run in which they catch a fault on `queries`, on which the plain build has failed.
pub fn on_failed(
    plain: &Stress,
    build: &dyn Solution,
    queries: &[Line],
) -> Result<Option<Rc<Trial>>, String> {
    let trial = with_sanitizers(plain, build, |stress| stress.ask_once(queries))?;
    Ok((trial.fault == Some(Fault::Caught)).then_some(trial))
}

/// Their runs are kept apart, since they are no evidence about the plain build.
fn with_sanitizers<R>(plain: &Stress, build: &dyn Solution, work: impl FnOnce(&Stress) -> R) -> R {
    let plain_time = plain.seen().largest_finished.as_ref().map(|trial| trial.execution.time);
    let time_limit = SEARCH_TIME.min(START_TIME + SLOWDOWN * plain_time.unwrap_or_default());
    work(&Stress {
        solution: &Sanitized(build),
        evidence: &RefCell::default(),
        time_limit,
        ..*plain
    })
}

/// A report of theirs is proof by itself, so it need not come again as other failures must.
fn shrink(stress: &Stress, caught: &Rc<Trial>) -> Result<Finding, String> {
    let baseline = blame::baseline(stress, caught)?;
    if baseline.fault == caught.fault {
        return Ok((baseline, Cause::AnyInput));
    }
    let ask = &|queries: &[Line]| stress.ask_once(queries);
    let mut shrinker = Shrinker::new(stress, ask, caught, stress.solution.now() + SHRINKING_TIME);
    shrinker.narrow()?;
    shrinker.polish()?;
    let is_out_of_time = shrinker.is_out_of_time();
    Ok((shrinker.smallest, Cause::Queries { is_out_of_time }))
}
