//! What a sanitized build adds to the runs of the plain one. Such a build may fail to start, or
//! hang or crash by itself, and none of that counts against the solution.

use std::rc::Rc;
use std::time::Duration;

use crate::stress::plan::{Plan, QueryLine};
use crate::stress::progress::{Meter, Progress};
use crate::stress::sanitizers::Sanitized;
use crate::stress::shrink::{Shrinker, Shrunk};
use crate::stress::solution::Solution;
use crate::stress::tester::Tester;
use crate::stress::trial::{Fault, Trial};

/// The time limit of a run, once they have shown that they can answer a query.
const RUN_TIME: Duration = Duration::from_secs(60);
/// Until then, a run gets this much, and so many times as long as the plain build took.
const START_TIME: Duration = Duration::from_secs(3);
const SLOWDOWN: u32 = 20;

pub enum Opinion {
    /// They found nothing in so many of the plan's queries.
    Checked(u64),
    Caught(Shrunk),
}

/// Repeats the rounds of `plan`, which the plain build has passed.
pub fn on_passed(
    plain: &Tester,
    build: &dyn Solution,
    plan: &Plan,
    progress: Progress,
) -> Result<Opinion, String> {
    let tester = Tester { solution: &Sanitized(build), time_limit: RUN_TIME, ..*plain };
    let first: Vec<QueryLine> = plan.queries().take(1).collect();
    match tester.with_limit(first_limit(&*plain.ask(&first)?)).ask_patiently(&first) {
        Ok(trial) if trial.ended_well() || is_caught(&trial) => {}
        _ => return Ok(Opinion::Checked(0)),
    }
    let mut meter = Meter::new(&tester, plan, "testing with sanitizers", progress);
    let mut checked = 0;
    for round in plan.rounds(tester.problem, tester.method.calling) {
        let trial = meter.ask(&round.queries)?;
        if is_caught(&trial) {
            progress("the sanitizers found a fault; shrinking its input", None);
            // A report of theirs is proof by itself, so it need not come again as others must.
            return Ok(Opinion::Caught(Shrinker::new(&tester, &|_| RUN_TIME, &trial).shrink()?));
        }
        if !trial.ended_well() {
            break;
        }
        checked = round.earlier.map_or(checked, |earlier| earlier + round.queries.len() as u64);
    }
    Ok(Opinion::Checked(checked))
}

/// The run in which they catch a fault on the input on which the plain build has `failed`.
pub fn on_failed(plain: &Tester, build: &dyn Solution, failed: &Trial) -> Option<Rc<Trial>> {
    // If the plain build hangs, they most likely do too.
    let time_limit = if failed.timed_out() { plain.time_limit / 10 } else { first_limit(failed) };
    let tester = Tester { solution: &Sanitized(build), time_limit, ..*plain };
    tester.ask(&failed.queries).ok().filter(|trial| is_caught(trial))
}

fn first_limit(plain: &Trial) -> Duration {
    RUN_TIME.min(START_TIME + SLOWDOWN * plain.execution.time)
}

fn is_caught(trial: &Trial) -> bool {
    trial.fault == Some(Fault::Caught)
}
