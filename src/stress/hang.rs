//! Tells a program that hangs from one that is only slow, and finds where it hangs.
//!
//! A run that hangs takes its whole limit, so shrinking uses a short one, made from how long
//! the program takes to start and to answer. Only a run under the true limit is reported.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::stress::shrink::Shrinker;
use crate::stress::trial::{Fault, Trial};
use crate::stress::Stress;

/// Added to every short limit, for a busy machine.
const SLACK: Duration = Duration::from_millis(100);
const MOST_ROUNDS: usize = 4;

pub enum Timeout {
    /// This run went past the true limit, though its queries are too few to need that long.
    Hang(Rc<Trial>),
    /// This run of fewer queries finished, but slowly.
    Slow(Rc<Trial>),
    /// The timeout did not come again.
    Unsteady,
}

/// `timed_out` went past the limit, and `baseline` is a run of one query that did not.
pub fn explain(
    stress: &Stress,
    timed_out: &Rc<Trial>,
    baseline: &Rc<Trial>,
    deadline: Instant,
) -> Result<Timeout, String> {
    let mut start_up = baseline.execution.time;
    // Times vary, so work that takes nearly the whole limit may have gone past it.
    let fits = |time: Duration| time < stress.time_limit * 4 / 5;
    let count = |trial: &Trial| trial.queries.len() as u32;
    // No query needs longer than this, going by the runs that finished.
    let most_per_query = Cell::new(start_up);
    let mut per_query = Duration::ZERO;
    let mut slow_run = None;

    for _ in 0..MOST_ROUNDS {
        let short_limit = move |count: u32| start_up * 5 / 4 + SLACK + per_query * 2 * count;
        let ask_within = |queries: &[String], limit: Duration| {
            let trial = stress.ask_within(queries, limit.min(stress.time_limit))?;
            if trial.ended_well() {
                most_per_query.set(most_per_query.get().min(trial.execution.time / count(&trial)));
            }
            Ok::<Rc<Trial>, String>(trial)
        };
        let ask = &|queries: &[String]| ask_within(queries, short_limit(queries.len() as u32));
        let mut shrinker = Shrinker::new(timed_out.clone(), ask, stress.calling, deadline);
        shrinker.narrow()?;

        // Several lines may just be too many for the short limit, so they get longer first.
        let mut trial = shrinker.smallest.clone();
        if count(&trial) > 1 {
            trial = ask_within(&trial.queries, short_limit(count(&trial)) * 3)?;
        }
        if trial.fault == Some(Fault::Timeout) {
            shrinker.polish()?;
            trial = stress.ask(&shrinker.smallest.queries)?;
        }

        if trial.fault == Some(Fault::Timeout) {
            let is_hang = count(&trial) == 1 || fits(most_per_query.get() * count(&trial));
            let slow = || Timeout::Slow(slow_run.unwrap_or(baseline.clone()));
            return Ok(if is_hang { Timeout::Hang(trial) } else { slow() });
        }
        // If the machine has become busier, that must not pass for slow answers.
        start_up = start_up.max(stress.ask(&baseline.queries)?.execution.time);
        if trial.execution.time > start_up * 5 / 4 + SLACK {
            per_query = (trial.execution.time - start_up) / count(&trial);
            if !fits(start_up + per_query * count(timed_out)) {
                return Ok(Timeout::Slow(trial));
            }
            slow_run = Some(trial);
        }
        if shrinker.is_out_of_time() {
            break;
        }
    }
    Ok(slow_run.map_or(Timeout::Unsteady, Timeout::Slow))
}
