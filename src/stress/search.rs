//! Looks for a failure, and then for the smallest input that repeats it.

use std::io;
use std::time::{Duration, Instant};

use crate::layout::with_commas;
use crate::stress::shrink::shrink;
use crate::stress::trial::{RunVerdict, Trial, ACCEPTED, WRONG_ANSWER};
use crate::stress::{Failure, Outcome, Shrinking, Stress};

/// Few enough for a right solution in a slow language.
const BOARDS_A_RUN: u64 = 1_000;
const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// How often, and for how long, a failure is repeated before it is believed.
const MOST_REPEATS: usize = 16;
const REPEATING_TIME: Duration = Duration::from_secs(5);

/// With one run a query, how long to go on counting wrong answers after the first.
const COUNTING_TIME: Duration = Duration::from_secs(5);

/// Every run that hangs takes its whole limit, so a TLE is first shrunk under
/// the limit divided by these. Only a run under the true limit is ever reported.
const TIME_LIMIT_DIVISORS: &[u32] = &[25, 5, 1];

pub struct Search<'a> {
    pub stress: &'a Stress<'a>,
    pub progress: &'a dyn Fn(String),
}

impl Search<'_> {
    pub fn run(&self) -> io::Result<Outcome> {
        let mut outcome =
            Outcome { asked: 0, wrong: 0, has_printed: false, failure: None, warnings: Vec::new() };
        let mut inputs = self.inputs();
        while let Some(queries) = inputs.next() {
            let first_query = outcome.asked + 1;
            let trial = self.ask(&queries, &mut outcome)?;
            if trial.verdict() == ACCEPTED {
                continue;
            }
            if self.stress.as_arguments && trial.verdict() == WRONG_ANSWER {
                self.count_wrong_answers(inputs, &mut outcome)?;
            }
            outcome.failure = Some(self.minimise(trial, first_query)?);
            break;
        }
        Ok(outcome)
    }

    /// The queries, cut up into runs.
    fn inputs(&self) -> impl Iterator<Item = Vec<String>> {
        let size = match self.stress.as_arguments {
            true => 1,
            false => self.stress.generator.problem.kind.domain_size().unwrap_or(BOARDS_A_RUN),
        };
        let mut queries = self.stress.generator.queries().peekable();
        std::iter::from_fn(move || {
            queries.peek()?;
            Some(queries.by_ref().take(size as usize).collect())
        })
    }

    fn ask(&self, queries: &[String], outcome: &mut Outcome) -> io::Result<Trial> {
        let (asked, all) =
            (with_commas(outcome.asked), self.stress.counted(self.stress.generator.count));
        (self.progress)(format!("testing: {asked} of {all} done"));
        let trial = Trial::run(self.stress, queries, self.stress.time_limit)?;
        outcome.asked += queries.len() as u64;
        outcome.has_printed |= !trial.execution.stdout.is_empty();
        if trial.verdict() == WRONG_ANSWER {
            outcome.wrong += trial.judgement.wrong_answers();
        }
        if outcome.warnings.is_empty() {
            outcome.warnings = trial.judgement.warnings().to_vec();
        }
        Ok(trial)
    }

    fn count_wrong_answers(
        &self,
        inputs: impl Iterator<Item = Vec<String>>,
        outcome: &mut Outcome,
    ) -> io::Result<()> {
        let deadline = Instant::now() + COUNTING_TIME;
        for queries in inputs.take_while(|_| Instant::now() < deadline) {
            self.ask(&queries, outcome)?;
        }
        Ok(())
    }

    fn minimise(&self, first: Trial, first_query: u64) -> io::Result<Failure> {
        let (verdict, true_limit) = (first.verdict(), self.stress.time_limit);
        let divisors =
            if verdict == RunVerdict::TimeLimitExceeded { TIME_LIMIT_DIVISORS } else { &[1] };
        let start = Instant::now();
        for (round, &divisor) in (1..).zip(divisors) {
            let limit = true_limit / divisor;
            let still_fails =
                |queries: &[String]| Ok(self.retry(queries, limit)?.verdict() == verdict);
            if !still_fails(&first.queries)? {
                return Ok(Failure {
                    trial: first,
                    shrinking: Shrinking::DoesNotRepeat,
                    first_query,
                });
            }
            let deadline = start + SHRINKING_TIME * round / divisors.len() as u32;
            let smallest = shrink(&first.queries, deadline, still_fails)?;
            let shrinking =
                if Instant::now() < deadline { Shrinking::Finished } else { Shrinking::OutOfTime };
            let trial = self.retry(&smallest, true_limit)?;
            if trial.verdict() == verdict && self.repeats(&trial, limit)? {
                return Ok(Failure { trial, shrinking, first_query });
            }
        }
        let shrinking = match self.repeats(&first, true_limit)? {
            true => Shrinking::SmallerIsUnsteady,
            false => Shrinking::DoesNotRepeat,
        };
        Ok(Failure { trial: first, shrinking, first_query })
    }

    /// Whether `trial`'s input gets its verdict every time. A failure that strikes at
    /// random shrinks to any input at all, which would point at a wrong cause.
    fn repeats(&self, trial: &Trial, limit: Duration) -> io::Result<bool> {
        let deadline = Instant::now() + REPEATING_TIME;
        for _ in (0..MOST_REPEATS).take_while(|_| Instant::now() < deadline) {
            if self.retry(&trial.queries, limit)?.verdict() != trial.verdict() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn retry(&self, queries: &[String], limit: Duration) -> io::Result<Trial> {
        (self.progress)(format!("shrinking: trying {}", self.stress.counted(queries.len() as u64)));
        Trial::run(self.stress, queries, limit)
    }
}
