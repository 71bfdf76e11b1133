//! Makes a failing input smaller while its fault stays the same: first the fewest lines,
//! then the fewest pieces or knight moves.

use std::collections::HashSet;
use std::rc::Rc;
use std::slice;
use std::time::{Duration, Instant};

use crate::tools::problem::simpler::{complexity, simpler_queries};
use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::tester::{Renewal, Tester};
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

/// A report lists so many lines. A longer input is not worth simplifying line by line.
pub const FEW_LINES: usize = 10;

/// A failure is repeated at most this often before it is called steady.
const MOST_REPEATS: usize = 16;

/// The failed run to show and to save.
pub struct Shrunk {
    pub trial: Rc<Trial>,
    pub extent: Extent,
}

/// How far shrinking got.
#[derive(PartialEq)]
pub enum Extent {
    Smallest,
    OutOfTime,
    /// The failure does not come every time, so its input is kept whole.
    Unsteady,
}

/// A failure that strikes at random shrinks to any input at all, which would point at a wrong cause.
pub fn shrink_if_steady(tester: &Tester, failed: &Rc<Trial>) -> Result<Shrunk, String> {
    // A slow program may have been given longer.
    let tester = &tester.with_limit(tester.time_limit.max(failed.time_limit));
    let limit = &|_| tester.time_limit;
    let mut shrinker = Shrinker::new(tester, limit, failed);
    shrinker.narrow()?;
    // Cutting lines from a failure that never comes again would use up all the time.
    if shrinker.smallest.queries.len() <= FEW_LINES || is_steady(tester, &shrinker.smallest)? {
        let shrunk = shrinker.polish()?;
        if is_steady(tester, &shrunk.trial)? {
            return Ok(shrunk);
        }
    }
    Ok(Shrunk { trial: failed.clone(), extent: Extent::Unsteady })
}

fn is_steady(tester: &Tester, trial: &Trial) -> Result<bool, String> {
    let deadline = tester.now() + waits::REPEATING;
    for _ in (0..MOST_REPEATS).take_while(|_| tester.now() < deadline) {
        if tester.ask_patiently(&trial.queries)?.fault != trial.fault {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether a few queries fail together, though each passes alone.
pub fn is_right_alone(tester: &Tester, shrunk: &Shrunk) -> Result<bool, String> {
    let queries = &shrunk.trial.queries;
    if shrunk.extent == Extent::Unsteady || !(2..=FEW_LINES).contains(&queries.len()) {
        return Ok(false);
    }
    for query in queries {
        if tester.ask(slice::from_ref(query))?.fault.is_some() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The time limit for a run of so many queries.
pub type Limit<'a> = &'a dyn Fn(usize) -> Duration;

pub struct Shrinker<'a> {
    tester: &'a Tester<'a>,
    limit: Limit<'a>,
    deadline: Instant,
    /// Queries that were asked alone, and did not show the fault.
    cleared: HashSet<QueryLine>,
    /// The run that failed on the smallest input so far.
    smallest: Rc<Trial>,
}

impl<'a> Shrinker<'a> {
    pub fn new(tester: &'a Tester<'a>, limit: Limit<'a>, failed: &Rc<Trial>) -> Shrinker<'a> {
        let deadline = tester.now() + waits::SHRINKING;
        Shrinker { tester, limit, deadline, cleared: HashSet::new(), smallest: failed.clone() }
    }

    pub fn shrink(mut self) -> Result<Shrunk, String> {
        self.narrow()?;
        self.polish()
    }

    /// The quick part, which takes few runs: it mostly finds the one line that fails.
    fn narrow(&mut self) -> Result<(), String> {
        for guess in guesses(&self.smallest) {
            if guess.len() < self.smallest.queries.len() && self.try_instead(&guess)? {
                break;
            }
        }
        self.bisect()
    }

    /// The thorough part, which goes on until no line can go and none can be simpler.
    fn polish(mut self) -> Result<Shrunk, String> {
        self.remove_lines()?;
        while self.smallest.queries.len() <= FEW_LINES && self.simplify_a_line()? {
            self.remove_lines()?;
        }
        let extent = if self.is_out_of_time() { Extent::OutOfTime } else { Extent::Smallest };
        Ok(Shrunk { trial: self.smallest, extent })
    }

    fn is_out_of_time(&self) -> bool {
        self.tester.now() >= self.deadline
    }

    fn ask(&self, queries: &[QueryLine]) -> Result<Rc<Trial>, String> {
        let time_limit = (self.limit)(queries.len());
        Tester { time_limit, renewal: Renewal::Until(self.deadline), ..*self.tester }.ask(queries)
    }

    /// If the first half passes, it suspects the second without spending a run on it.
    fn bisect(&mut self) -> Result<(), String> {
        let queries = self.smallest.queries.clone();
        let mut suspects = &queries[..];
        while suspects.len() > 1 && !self.is_out_of_time() {
            let (first, second) = suspects.split_at(suspects.len() / 2);
            suspects = if self.try_instead(first)? { first } else { second };
        }
        if suspects.len() < self.smallest.queries.len() {
            self.keep_if_failing(suspects)?;
        }
        Ok(())
    }

    /// Cuts out halves, then quarters, and so on down to single lines.
    fn remove_lines(&mut self) -> Result<(), String> {
        let mut length = self.smallest.queries.len();
        while length > 1 {
            length = (length.min(self.smallest.queries.len()) + 1) / 2;
            let mut end = self.smallest.queries.len();
            while end > 0 && !self.is_out_of_time() {
                let (start, queries) = (end.saturating_sub(length), &self.smallest.queries);
                self.try_instead(&[&queries[..start], &queries[end..]].concat())?;
                end = start;
            }
        }
        Ok(())
    }

    /// Returns whether it could. Equal lines change together, since a fault may need a repeat.
    fn simplify_a_line(&mut self) -> Result<bool, String> {
        let queries = self.smallest.queries.clone();
        for line in &queries {
            let candidates = simpler_queries(line).into_iter().map(QueryLine::from).collect();
            for simpler in self.worth_trying(candidates)? {
                let replace =
                    |other: &QueryLine| if other == line { &simpler } else { other }.clone();
                if self.try_instead(&queries.iter().map(replace).collect::<Vec<QueryLine>>())? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Where one line fails alone, one run of all its `candidates` clears those that are right.
    /// That run would show nothing about a fault of format or white space.
    fn worth_trying(&self, candidates: Vec<QueryLine>) -> Result<Vec<QueryLine>, String> {
        let can_share_a_run = self.tester.method.calling() == Calling::Stdin
            && self.smallest.queries.len() == 1
            && !self.smallest.has_right_answers();
        if !can_share_a_run || candidates.len() < 2 || self.is_out_of_time() {
            return Ok(candidates);
        }
        let trial = self.ask(&candidates)?;
        Ok(match trial.ended_well() && trial.is_in_step() && trial.unclear_reply().is_none() {
            true => trial.wrong_places().map(|place| candidates[place].clone()).collect(),
            false => candidates,
        })
    }

    fn try_instead(&mut self, queries: &[QueryLine]) -> Result<bool, String> {
        Ok(!queries.is_empty() && !self.is_out_of_time() && self.keep_if_failing(queries)?)
    }

    fn keep_if_failing(&mut self, queries: &[QueryLine]) -> Result<bool, String> {
        if matches!(queries, [query] if self.cleared.contains(query)) {
            return Ok(false);
        }
        let trial = self.ask(queries)?;
        // A run that the deadline cuts short looks like a hang.
        let is_cut_short = trial.timed_out() && self.is_out_of_time();
        // An output of many queries may be unclear because of one that plainly fails alone.
        let is_the_cause = self.smallest.fault == Some(Fault::Unclear)
            && queries.len() == 1
            && matches!(trial.fault, Some(Fault::Answer | Fault::Crash));
        let still_fails = is_the_cause || (trial.fault == self.smallest.fault && !is_cut_short);
        if still_fails {
            self.smallest = trial;
        } else if let ([query], false) = (queries, trial.timed_out()) {
            self.cleared.insert(query.clone());
        }
        Ok(still_fails)
    }
}

/// The simplest of the queries that seem to have got a wrong answer.
pub fn simplest_wrong(trial: &Trial) -> Option<&QueryLine> {
    trial.wrong_places().map(|place| &trial.queries[place]).min_by_key(|query| complexity(query))
}

/// Small inputs that are likely to fail as `trial` did, the smallest first.
fn guesses(trial: &Trial) -> Vec<Vec<QueryLine>> {
    let queries = &trial.queries;
    let place = trial.wrong_places().next().unwrap_or(trial.replies.len()).min(queries.len() - 1);
    let suspect = &queries[place];
    let mut guesses = vec![
        vec![simplest_wrong(trial).unwrap_or(suspect).clone()],
        vec![suspect.clone()],
        queries[place.saturating_sub(1)..=place].to_vec(),
        vec![suspect.clone(); 2],
        queries[..=place].to_vec(),
    ];
    guesses.dedup();
    guesses
}
