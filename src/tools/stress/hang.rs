//! Finds out why a run timed out: a query hangs, the program is slow, or the machine was busy.
//!
//! A run that hangs takes its whole limit, so the queries are asked in parts, under a *brief*
//! limit that goes by the pace of the parts that have finished.
//!
//! ```text
//! to take a part:
//!     ask it briefly; if it finishes, that is all
//!     take its two halves; if they need about as long, it was only slow
//!     otherwise shrink it, and give what is left the true limit; if that times out, it hangs
//! ```
//!
//! If no part hangs, the whole run is asked again. On a free problem it now gets as much time as
//! its parts show that it needs, so a slow program passes even if it buffers its output.

use std::rc::Rc;
use std::time::Duration;

use crate::tools::stress::plan::{simplest_part, QueryLine};
use crate::tools::stress::progress::Progress;
use crate::tools::stress::shrink::{Extent, Shrinker, Shrunk};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::waits;

/// A start may take so many times as long as it did before, by chance.
const START_MARGIN: f64 = 1.25;
/// The brief limit allows queries so many times their expected time.
const BRIEF_MARGIN: u32 = 2;
/// Several queries hang only if they take over so many times their expected time.
const HANG_MARGIN: u32 = 4;

pub enum Timeout {
    /// The same queries finished after all, or some of them failed in another way.
    Ended(Rc<Trial>),
    Hang(Shrunk),
    /// Only a judged problem can end so.
    Slow(Slowness),
}

pub struct Slowness {
    pub timed_out: Rc<Trial>,
    pub finished: Finished,
}

/// The sum of the parts that have finished.
#[derive(Clone, Copy, Default)]
pub struct Finished {
    pub queries: usize,
    pub time: Duration,
    /// Their time without their starts.
    work: Duration,
}

struct Examiner<'a> {
    tester: &'a Tester<'a>,
    progress: Progress<'a>,
    /// How many queries the whole run has.
    all: usize,
    /// A run of one simple query, whose time is taken for that of a start.
    baseline: Rc<Trial>,
    finished: Finished,
}

/// A `Hang` or `Slow` has gone past the true limit once more.
pub fn examine(tester: &Tester, timed_out: &Trial, progress: Progress) -> Result<Timeout, String> {
    progress("a run timed out; looking for a query that hangs", None);
    let queries = &timed_out.queries[..];
    let baseline = tester.ask(&[simplest_part(&queries[0])])?;
    if baseline.timed_out() {
        return Ok(Timeout::Hang(Shrunk { trial: baseline, extent: Extent::Smallest }));
    }
    let finished = Finished::default();
    Examiner { tester, progress, all: queries.len(), baseline, finished }.examine(timed_out)
}

impl Examiner<'_> {
    fn examine(mut self, timed_out: &Trial) -> Result<Timeout, String> {
        let queries = &timed_out.queries[..];
        // Unless the output is buffered, it shows which query got no answer.
        let unanswered = timed_out.replies.len().min(queries.len() - 1);
        let suspect = self.ask_as_last_chance(&queries[unanswered..=unanswered])?;
        if queries.len() == 1 || matches!(suspect, Timeout::Hang(_)) {
            return Ok(suspect);
        }
        if let Some(found) = self.take_halves(queries)? {
            return Ok(found);
        }
        (self.progress)("testing", Some(self.expected_time(queries.len())));
        if !self.is_near_the_judges_limit() {
            return self.ask_as_last_chance(queries);
        }
        let again = self.tester.ask(queries)?;
        Ok(match again.timed_out() {
            true => Timeout::Slow(Slowness { timed_out: again, finished: self.finished }),
            false => Timeout::Ended(again),
        })
    }

    fn take_halves(&mut self, part: &[QueryLine]) -> Result<Option<Timeout>, String> {
        let (first, second) = part.split_at((part.len() + 1) / 2);
        match self.take(first)? {
            None => self.take(second),
            found => Ok(found),
        }
    }

    /// Gives `None` if nothing is wrong with `part`, or if the judge's limit is missed anyway.
    fn take(&mut self, part: &[QueryLine]) -> Result<Option<Timeout>, String> {
        if self.is_sure_to_miss_the_judges_limit() {
            return Ok(None);
        }
        let mut trial = self.ask_briefly(part)?;
        if trial.timed_out() && part.len() > 1 {
            let time_before = self.finished.time;
            let found = self.take_halves(part)?;
            let was_only_slow =
                BRIEF_MARGIN * (self.finished.time - time_before) > trial.time_limit;
            if found.is_some() || was_only_slow || self.is_sure_to_miss_the_judges_limit() {
                return Ok(found);
            }
        }
        if trial.timed_out() {
            trial = match self.confirm(&trial)? {
                Timeout::Ended(trial) => trial,
                hang => return Ok(Some(hang)),
            };
            // The start is timed anew, so that a busier machine does not pass for slow answers.
            self.baseline = self.tester.ask(&self.baseline.queries)?;
        }
        self.finished.queries += part.len();
        self.finished.time += trial.execution.time;
        self.finished.work += trial.execution.time.saturating_sub(self.start());
        Ok((!trial.has_right_answers()).then_some(Timeout::Ended(trial)))
    }

    /// Asks `queries` whole, and never for longer than their true limit.
    fn ask_as_last_chance(&self, queries: &[QueryLine]) -> Result<Timeout, String> {
        let limit = self.brief_limit(queries.len()).min(self.true_limit(queries.len()));
        match self.tester.with_limit(limit).ask(queries)? {
            trial if trial.timed_out() => self.confirm(&trial),
            trial => Ok(Timeout::Ended(trial)),
        }
    }

    /// Shrinks a run that went past the brief limit, and gives what is left the true one. If that
    /// finishes, the whole of `stopped` gets it.
    fn confirm(&self, stopped: &Rc<Trial>) -> Result<Timeout, String> {
        let ask = |queries: &[QueryLine]| {
            self.tester.with_limit(self.true_limit(queries.len())).ask(queries)
        };
        let limit = &|count: usize| self.brief_limit(count);
        let suspects = Shrinker::new(self.tester, limit, stopped).shrink()?;
        let mut trial = ask(&suspects.trial.queries)?;
        if !trial.timed_out() && trial.queries != stopped.queries {
            trial = ask(&stopped.queries)?;
        }
        Ok(match trial.timed_out() {
            true => Timeout::Hang(Shrunk { trial, ..suspects }),
            false => Timeout::Ended(trial),
        })
    }

    fn ask_briefly(&self, queries: &[QueryLine]) -> Result<Rc<Trial>, String> {
        self.tester.with_limit(self.brief_limit(queries.len())).ask(queries)
    }

    fn start(&self) -> Duration {
        self.baseline.execution.time.mul_f64(START_MARGIN)
    }

    fn expected_time(&self, count: usize) -> Duration {
        self.finished.time.mul_f64(count as f64 / self.finished.queries.max(1) as f64)
    }

    fn brief_limit(&self, count: usize) -> Duration {
        self.start() + waits::START_SLACK + BRIEF_MARGIN * self.expected_time(count)
    }

    fn true_limit(&self, count: usize) -> Duration {
        match self.tester.problem.is_judged || count == 1 {
            true => self.tester.time_limit,
            false => self.tester.time_limit + HANG_MARGIN * self.expected_time(count),
        }
    }

    fn is_near_the_judges_limit(&self) -> bool {
        self.tester.problem.is_judged && HANG_MARGIN * self.finished.work > self.tester.time_limit
    }

    fn is_sure_to_miss_the_judges_limit(&self) -> bool {
        let share = self.finished.queries as f64 / self.all as f64;
        self.is_near_the_judges_limit()
            && self.finished.work > self.tester.time_limit.mul_f64(share)
    }
}
