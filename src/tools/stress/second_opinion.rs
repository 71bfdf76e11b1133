//! What a sanitized build adds to the runs of the plain one. Such a build may fail to start, or
//! hang or crash by itself, and none of that counts against the solution.

use std::cell::Cell;
use std::ops::ControlFlow::{Break, Continue};
use std::rc::Rc;
use std::time::Duration;

use crate::tools::stress::course::{Course, Turn};
use crate::tools::stress::plan::{Plan, QueryLine};
use crate::tools::stress::progress::{meter, Progress};
use crate::tools::stress::sanitizers::Sanitized;
use crate::tools::stress::search::{Found, Searched, Tally};
use crate::tools::stress::settle::Untested;
use crate::tools::stress::shrink::Shrinker;
use crate::tools::stress::solution::Solution;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

/// A sanitized build may take so many times as long as the plain one.
const SLOWDOWN: u32 = 20;

/// Repeats the rounds of `plan`, which the plain build has passed. Goes on with the number of its
/// queries in which the sanitizers found nothing.
pub fn on_passed(
    plain: &Tester,
    build: &dyn Solution,
    plan: &Plan,
    threads: &Cell<usize>,
    progress: Progress,
) -> Result<Searched<u64>, Untested> {
    let tester = Tester { solution: &Sanitized(build), time_limit: waits::SANITIZED_RUN, ..*plain };
    let first: Vec<QueryLine> = plan.queries().take(1).collect();
    let plain_fails = |run: Rc<Trial>| Break((Found::Failure(run, Tally::default()), None));
    let plain_run = plain.ask(&first)?;
    if plain_run.is_wrong_or_has_crashed() {
        return Ok(plain_fails(plain_run));
    }
    match tester.with_limit(first_limit(plain, &plain_run)).ask_patiently(&first) {
        Ok(trial) if trial.ended_well() || is_caught(&trial) => {}
        _ => return Ok(Continue(0)),
    }
    let meter = meter(&tester, plan, "testing with sanitizers", progress);
    let mut course = Course::new(&tester, plan, threads, &meter);
    // A quick look checks queries that the next round asks again.
    let mut checked = 0;
    while let Some(Turn { round, alone, beside_others }) = course.next_turn()? {
        if is_caught(&alone) {
            progress("the sanitizers found a fault; shrinking its input", None);
            // A sanitizer's report is proof, so it is not repeated to see whether it is steady.
            let shrunk = Shrinker::new(&tester, &|_| waits::SANITIZED_RUN, &alone).shrink()?;
            // The plain build has not had this smaller input yet, and it still decides.
            let plain_run = plain.ask_patiently(&shrunk.trial.queries)?;
            return Ok(match plain_run.fault {
                Some(_) => plain_fails(plain_run),
                None => Break((Found::Shrunk(shrunk), round.file)),
            });
        }
        if let Some(run) = beside_others.filter(|run| is_caught(run)) {
            return Err(Untested::OnlyBesideOthers(run));
        }
        let earlier =
            round.file.map_or(plan.count(), |file| plan.count_before(file)) + round.earlier;
        if !alone.ended_well() && !course.unusual.values().any(|run| is_caught(run)) {
            return Ok(Continue(checked.max(earlier).min(plan.count())));
        }
        checked = earlier + round.queries.len() as u64;
    }
    Ok(Continue(plan.count()))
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
