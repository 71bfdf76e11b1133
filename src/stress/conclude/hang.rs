//! Tells a program that hangs from one that is only slow, and finds where it hangs.
//!
//! A run that hangs takes its whole limit, so shrinking under the true limit would take
//! minutes. Instead, each round shrinks under a short limit, and then gives the lines that
//! are left the true limit. If they finish after all, the short limit was too short.
//! The next round then goes by the pace of that run.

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
    let mut smallest = timed_out.clone();
    while let Some(suspects) = suspects_in(stress, &smallest, pace, deadline)? {
        let trial = stress.ask(&suspects)?;
        if trial.timed_out() {
            smallest = trial;
            continue;
        }
        // The start is timed anew, so that a busier machine does not pass for slow answers.
        pace = Pace::of(&*stress.ask(&baseline.queries)?, &trial);
        let is_too_slow = pace.time_for(&smallest.queries, 1.0) > stress.time_limit;
        if is_too_slow && smallest.queries.len() > 1 {
            return Ok(Timeout::Slow { trial: smallest, finished: trial });
        }
    }
    if hangs(stress, &smallest, pace) {
        let is_out_of_time = stress.solution.now() >= deadline;
        return Ok(Timeout::Hang { trial: smallest, is_out_of_time });
    }
    let finished = stress.seen().largest_finished.clone().unwrap_or(baseline.clone());
    Ok(Timeout::Slow { trial: smallest, finished })
}

/// A smaller input than that of `timed_out`, which goes past the short limit.
fn suspects_in(
    stress: &Stress,
    timed_out: &Rc<Trial>,
    pace: Pace,
    deadline: Instant,
) -> Result<Option<Vec<Line>>, String> {
    let ask_briefly = &|queries: &[Line]| {
        let time_limit = pace.time_for(queries, QUERY_MARGIN).min(stress.time_limit);
        Stress { time_limit, ..*stress }.ask_once(queries)
    };
    let mut shrinker = Shrinker::new(stress, ask_briefly, timed_out, deadline);
    shrinker.narrow()?;
    // Polishing takes many runs, which would be wasted on lines that are only too many.
    let narrowed = &shrinker.smallest.queries;
    if narrowed.len() == 1 || (*narrowed == timed_out.queries && hangs(stress, timed_out, pace)) {
        shrinker.polish()?;
    }
    Ok(Some(shrinker.smallest.queries.clone()).filter(|suspects| *suspects != timed_out.queries))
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
