//! Makes a failing input smaller while its fault stays the same: first the fewest lines,
//! then the fewest pieces or knight moves.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::problem::simpler::{complexity, simpler_queries};
use crate::stress::trial::{Fault, Reply, Trial};
use crate::stress::{Calling, Line, Stress};

/// A report lists so many lines. A longer input is not worth simplifying line by line.
pub const FEW_LINES: usize = 10;

pub const SHRINKING_TIME: Duration = Duration::from_secs(30);

pub type Ask<'a> = &'a dyn Fn(&[Line]) -> Result<Rc<Trial>, String>;

pub struct Shrinker<'a> {
    stress: &'a Stress<'a>,
    ask: Ask<'a>,
    deadline: Instant,
    /// Queries that were asked alone, and did not show the fault.
    cleared: HashSet<Line>,
    /// The run that failed on the smallest input so far.
    pub smallest: Rc<Trial>,
}

impl<'a> Shrinker<'a> {
    pub fn new(
        stress: &'a Stress<'a>,
        ask: Ask<'a>,
        failed: &Rc<Trial>,
        deadline: Instant,
    ) -> Shrinker<'a> {
        Shrinker { stress, ask, deadline, cleared: HashSet::new(), smallest: failed.clone() }
    }

    /// The quick part, which takes few runs: it mostly finds the one line that fails.
    pub fn narrow(&mut self) -> Result<(), String> {
        for guess in guesses(&self.smallest) {
            if guess.len() < self.smallest.queries.len() && self.try_instead(&guess)? {
                break;
            }
        }
        self.bisect()
    }

    /// The thorough part, which goes on until no line can go and none can be simpler.
    pub fn polish(&mut self) -> Result<(), String> {
        self.remove_lines()?;
        while self.smallest.queries.len() <= FEW_LINES && self.simplify_a_line()? {
            self.remove_lines()?;
        }
        Ok(())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.stress.solution.now() >= self.deadline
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
            let candidates = simpler_queries(line).into_iter().map(Line::from).collect();
            for simpler in self.worth_trying(candidates)? {
                let replace = |other: &Line| if other == line { &simpler } else { other }.clone();
                if self.try_instead(&queries.iter().map(replace).collect::<Vec<Line>>())? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Where one line fails alone, one run of all its `candidates` clears those that are right.
    fn worth_trying(&self, candidates: Vec<Line>) -> Result<Vec<Line>, String> {
        let can_share_a_run =
            self.stress.calling == Calling::Stdin && self.smallest.queries.len() == 1;
        if !can_share_a_run || candidates.len() < 2 || self.is_out_of_time() {
            return Ok(candidates);
        }
        let trial = (self.ask)(&candidates)?;
        if !trial.ended_well() || !trial.is_in_step() {
            return Ok(candidates);
        }
        let wants_exact = self.smallest.has_right_answers();
        let is_cleared = |reply: &Reply| if wants_exact { reply.is_exact } else { reply.is_right };
        let replies = candidates.into_iter().zip(&trial.replies);
        Ok(replies.filter(|(_, reply)| !is_cleared(reply)).map(|(query, _)| query).collect())
    }

    fn try_instead(&mut self, queries: &[Line]) -> Result<bool, String> {
        Ok(!queries.is_empty() && !self.is_out_of_time() && self.keep_if_failing(queries)?)
    }

    fn keep_if_failing(&mut self, queries: &[Line]) -> Result<bool, String> {
        if matches!(queries, [query] if self.cleared.contains(query)) {
            return Ok(false);
        }
        let trial = (self.ask)(queries)?;
        let still_fails = trial.fault == self.smallest.fault;
        if still_fails {
            self.smallest = trial;
        } else if let [query] = queries {
            self.cleared.insert(query.clone());
        }
        Ok(still_fails)
    }
}

/// The simplest of the queries that seem to have got a wrong answer.
pub fn simplest_wrong(trial: &Trial) -> Option<&Line> {
    trial.wrong_places().map(|place| &trial.queries[place]).min_by_key(|query| complexity(query))
}

/// Small inputs that are likely to fail as `trial` did, the smallest first.
fn guesses(trial: &Trial) -> Vec<Vec<Line>> {
    let queries = &trial.queries;
    let misworded = trial.replies.iter().position(|reply| !reply.is_exact);
    let place = match trial.fault {
        Some(Fault::Wording | Fault::Spacing) => misworded.unwrap_or(0),
        _ => trial.wrong_places().next().unwrap_or(trial.replies.len()).min(queries.len() - 1),
    };
    let suspect = &queries[place];
    let mut guesses = vec![vec![simplest_wrong(trial).unwrap_or(suspect).clone()]];
    guesses.push(vec![suspect.clone()]);
    // Output that a crash cuts short may end anywhere, so those guesses are too poor to try.
    if trial.ended_well() {
        guesses.push(queries[place.saturating_sub(1)..=place].to_vec());
        guesses.push(vec![suspect.clone(); 2]);
        guesses.push(queries[..=place].to_vec());
    }
    guesses.dedup();
    guesses
}
