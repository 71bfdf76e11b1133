//! Looks for a run that fails.

use std::collections::HashSet;
use std::iter;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::layout::with_commas;
use crate::problem::generate::Generator;
use crate::problem::simpler::complexity;
use crate::problem::Problem;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Calling, Stress};

/// Few enough for a right solution in a slow language.
const BOARDS_A_RUN: u64 = 1_000;

/// With one run a query, how long to go on counting wrong answers after the first.
const COUNTING_TIME: Duration = Duration::from_millis(1_500);

/// What to ask.
pub struct Plan {
    queries: Box<dyn Iterator<Item = String>>,
    count: u64,
    /// The most queries in one run.
    run_size: u64,
}

pub enum Search {
    Passed(Pass),
    Failed(Failure),
}

pub struct Pass {
    pub asked: u64,
    pub is_whole_domain: bool,
    pub first_run: Rc<Trial>,
    /// The first run that wrote to stderr.
    pub noisy_run: Option<Rc<Trial>>,
}

pub struct Failure {
    pub trial: Rc<Trial>,
    pub tally: Tally,
    /// It came in a run that repeats queries. The tally is of those runs alone.
    pub is_on_repeats: bool,
}

#[derive(Default)]
pub struct Tally {
    pub asked: u64,
    pub wrong: u64,
    pub missing: u64,
    pub surplus: u64,
}

impl Plan {
    pub fn generated(generator: Generator) -> Plan {
        let run_size = generator.problem.kind.domain_size().unwrap_or(BOARDS_A_RUN);
        Plan { queries: Box::new(generator.queries()), count: generator.count, run_size }
    }

    /// They go in one run if the problem allows, since their failure may need them all.
    pub fn given(queries: Vec<String>, problem: &Problem) -> Plan {
        let count = queries.len() as u64;
        let run_size = problem.case_count_limit.unwrap_or(count);
        Plan { queries: Box::new(queries.into_iter()), count, run_size }
    }
}

pub fn search(stress: &Stress, plan: Plan, progress: &dyn Fn(String)) -> Result<Search, String> {
    let Plan { mut queries, count, run_size } = plan;
    let kind = stress.problem.kind;
    let run_size = if stress.calling == Calling::Stdin { run_size as usize } else { 1 };
    let domain_size = kind.domain_size();
    let (mut asked, mut distinct) = (0, HashSet::new());
    let runs = iter::from_fn(|| {
        progress(format!("testing: {} of {} done", with_commas(asked), kind.counted(count)));
        let run: Vec<String> = queries.by_ref().take(run_size).collect();
        asked += run.len() as u64;
        if domain_size.is_some() {
            distinct.extend(run.iter().cloned());
        }
        (!run.is_empty()).then_some(run)
    });
    let round = Round::play(stress, runs)?;
    let first_run = round.first_run.expect("a plan has at least one query");
    let mut failure = round.worst.map(|trial| Failure::new(trial, round.tally, false));

    let mut noisy_run = round.noisy_run;
    if stress.calling == Calling::Stdin && failure.iter().all(|it| it.trial.has_right_answers()) {
        progress("testing: asking queries twice".into());
        let round = Round::play(stress, with_repeats(&first_run.queries))?;
        noisy_run = noisy_run.or(round.noisy_run);
        if let Some(trial) = round.worst.filter(|it| failure.is_none() || !it.has_right_answers()) {
            failure = Some(Failure::new(trial, round.tally, true));
        }
    }
    let is_whole_domain = domain_size == Some(distinct.len() as u64);
    let pass = Pass { asked: count, is_whole_domain, first_run, noisy_run };
    Ok(failure.map_or(Search::Passed(pass), Search::Failed))
}

/// Two runs about as long as `queries`, which between them ask each query twice: some at
/// once, and the rest far apart.
fn with_repeats(queries: &[String]) -> impl Iterator<Item = Vec<String>> + '_ {
    queries.chunks((queries.len() + 1) / 2).map(|half| {
        let (near, far) = half.split_at((half.len() + 7) / 8);
        let doubled = near.iter().flat_map(|query| [query, query]);
        far.iter().chain(doubled).chain(far).cloned().collect()
    })
}

/// What some runs showed.
#[derive(Default)]
struct Round {
    tally: Tally,
    first_run: Option<Rc<Trial>>,
    noisy_run: Option<Rc<Trial>>,
    worst: Option<Rc<Trial>>,
}

impl Round {
    /// It goes on after a fault of wording or white space, since a wrong answer matters more.
    fn play(stress: &Stress, mut runs: impl Iterator<Item = Vec<String>>) -> Result<Round, String> {
        let mut round = Round::default();
        while let Some(queries) = runs.next() {
            let trial = stress.ask(&queries)?;
            round.tally.add(&trial);
            round.first_run.get_or_insert_with(|| trial.clone());
            if !trial.has_right_answers() {
                let counts = stress.calling != Calling::Stdin && trial.fault == Some(Fault::Answer);
                round.worst =
                    Some(if counts { round.count_on(stress, runs, trial)? } else { trial });
                break;
            }
            if !trial.execution.stderr.is_empty() {
                round.noisy_run.get_or_insert_with(|| trial.clone());
            }
            if trial.fault.is_some() {
                round.worst.get_or_insert(trial);
            }
        }
        Ok(round)
    }

    /// Counts more wrong answers for a moment, and returns the simplest query's.
    fn count_on(
        &mut self,
        stress: &Stress,
        runs: impl Iterator<Item = Vec<String>>,
        mut simplest: Rc<Trial>,
    ) -> Result<Rc<Trial>, String> {
        let deadline = Instant::now() + COUNTING_TIME;
        for queries in runs.take_while(|_| Instant::now() < deadline) {
            let trial = stress.ask(&queries)?;
            self.tally.add(&trial);
            let is_simpler = complexity(&queries[0]) < complexity(&simplest.queries[0]);
            if trial.fault == Some(Fault::Answer) && is_simpler {
                simplest = trial;
            }
        }
        Ok(simplest)
    }
}

impl Failure {
    fn new(trial: Rc<Trial>, tally: Tally, is_on_repeats: bool) -> Failure {
        Failure { trial, tally, is_on_repeats }
    }
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        self.asked += trial.queries.len() as u64;
        if trial.fault != Some(Fault::Answer) {
            return;
        }
        if trial.is_in_step() {
            self.wrong += trial.wrong_places().count() as u64;
        }
        self.missing += (trial.queries.len() - trial.replies.len()) as u64;
        self.surplus += trial.surplus as u64;
    }
}
