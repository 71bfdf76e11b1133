//! Tells a program that hangs from one that is only slow, and finds where it hangs.
//!
//! A run that hangs takes its whole limit, so shrinking under the true limit would take
//! minutes. Instead, each round shrinks under a short limit, and then gives the suspect that
//! is left the true limit. If the suspect finishes after all, the short limit was too short.
//! The next round then goes by the pace of that run.

use std::convert::identity;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::stress::shrink::Shrinker;
use crate::stress::trial::Trial;
use crate::stress::{Line, Stress};

/// A start may take so many times as long as it did before, and so much more, by chance.
const START_MARGIN: f64 = 1.25;
const SLACK: Duration = Duration::from_millis(100);
/// The short limit allows each query so many times its expected time.
const QUERY_MARGIN: f64 = 2.0;
/// Several queries hang only if they would fit in the limit on a machine this much slower.
const HANG_MARGIN: f64 = 10.0;

/// Each `trial` went past the true limit.
pub enum Timeout {
    Hang { trial: Rc<Trial>, is_out_of_time: bool },
    Slow { trial: Rc<Trial>, finished: Rc<Trial> },
}

/// How long a run is expected to take, if it does not hang.
#[derive(Clone, Copy)]
struct Pace {
    start: Duration,
    per_query: Duration,
}

/// `timed_out` went past the limit, and `baseline` is a run of one query that did not.
pub fn explain(
    stress: &Stress,
    timed_out: &Rc<Trial>,
    baseline: &Rc<Trial>,
    deadline: Instant,
) -> Result<Timeout, String> {
    let mut pace = Pace::of(baseline, baseline);
    let mut trial = timed_out.clone();
    loop {
        let ask_briefly = &|queries: &[Line]| {
            let time_limit = pace.time_for(queries, QUERY_MARGIN).min(stress.time_limit);
            Stress { time_limit, ..*stress }.ask_once(queries, identity)
        };
        let mut shrinker = Shrinker::new(stress, ask_briefly, &trial, deadline);
        shrinker.narrow()?;
        // Polishing takes many runs, which would be wasted on lines that are only too many.
        let is_settled = |suspect: &Trial| suspect.queries == trial.queries;
        let suspect = &shrinker.smallest;
        if suspect.queries.len() == 1 || (is_settled(suspect) && hangs(stress, suspect, pace)) {
            shrinker.polish()?;
        }
        if is_settled(&shrinker.smallest) {
            break;
        }

        let suspect = stress.ask(&shrinker.smallest.queries)?;
        if suspect.timed_out() {
            trial = suspect;
            if trial.queries.len() == 1 {
                break;
            }
        } else {
            // The start is timed anew, so that a busier machine does not pass for slow answers.
            pace = Pace::of(&*stress.ask(&baseline.queries)?, &suspect);
            if trial.queries.len() > 1 && pace.time_for(&trial.queries, 1.0) > stress.time_limit {
                return Ok(Timeout::Slow { trial, finished: suspect });
            }
        }
    }
    if hangs(stress, &trial, pace) {
        return Ok(Timeout::Hang { trial, is_out_of_time: stress.solution.now() >= deadline });
    }
    let finished = stress.seen().largest_finished.clone().unwrap_or(baseline.clone());
    Ok(Timeout::Slow { trial, finished })
}

/// Whether the queries of a run that timed out are far too few to need that long.
fn hangs(stress: &Stress, trial: &Trial, pace: Pace) -> bool {
    let fits = |finished: &Rc<Trial>| {
        let per_query = finished.execution.time / finished.queries.len() as u32;
        Pace { per_query, ..pace }.time_for(&trial.queries, HANG_MARGIN) < stress.time_limit
    };
    trial.queries.len() == 1 || stress.seen().largest_finished.as_ref().is_some_and(fits)
}

impl Pace {
    /// Whatever time `finished` took beyond a start is put down to its queries.
    fn of(baseline: &Trial, finished: &Trial) -> Pace {
        let start = baseline.execution.time.mul_f64(START_MARGIN) + SLACK;
        let beyond_start = finished.execution.time.saturating_sub(start);
        Pace { start, per_query: beyond_start / finished.queries.len() as u32 }
    }

    fn time_for(self, queries: &[Line], margin: f64) -> Duration {
        self.start + self.per_query.mul_f64(margin * queries.len() as f64)
    }
}
