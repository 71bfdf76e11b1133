//! Looks for a run that fails.

use std::rc::Rc;
use std::time::Duration;

use crate::layout::with_commas;
use crate::problem::simpler::complexity;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Calling, Line, Plan, Stress};

/// With one run a query, how long to go on counting wrong answers after the first.
const COUNTING_TIME: Duration = Duration::from_millis(1_500);

pub type Progress<'a> = &'a dyn Fn(String);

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

pub fn search(stress: &Stress, plan: &Plan, progress: Progress) -> Result<Option<Failure>, String> {
    let (mut asked, all) = (0, stress.problem.kind.counted(plan.count()));
    let runs = plan.runs(stress.problem, stress.calling).inspect(|run| {
        progress(format!("testing: {} of {all} done", with_commas(asked)));
        asked += run.len() as u64;
    });
    let failure = worst_of(stress, runs)?;
    if failure.iter().any(|it| !it.trial.has_right_answers()) {
        return Ok(failure);
    }
    progress("testing: asking queries twice".into());
    let repeats = plan.runs_with_repeats(stress.problem, stress.calling);
    let worse = worst_of(stress, repeats.into_iter())?
        .filter(|it| failure.is_none() || !it.trial.has_right_answers());
    Ok(worse.map(|it| Failure { is_on_repeats: true, ..it }).or(failure))
}

/// It goes on after a fault of wording or white space, since a wrong answer matters more.
fn worst_of(
    stress: &Stress,
    mut runs: impl Iterator<Item = Vec<Line>>,
) -> Result<Option<Failure>, String> {
    let (mut tally, mut worst) = (Tally::default(), None);
    for queries in runs.by_ref() {
        let trial = stress.ask(&queries)?;
        tally.add(&trial);
        if !trial.has_right_answers() {
            worst = Some(trial);
            break;
        }
        worst = worst.or(trial.fault.and(Some(trial)));
    }
    let Some(trial) = worst else { return Ok(None) };
    let mut failure = Failure { trial, tally, is_on_repeats: false };
    if stress.calling != Calling::Stdin && failure.trial.fault == Some(Fault::Answer) {
        failure.count_on(stress, runs)?;
    }
    Ok(Some(failure))
}

impl Failure {
    pub fn of(trial: Rc<Trial>) -> Failure {
        let mut tally = Tally::default();
        tally.add(&trial);
        Failure { trial, tally, is_on_repeats: false }
    }

    /// Counts more wrong answers for a moment, and keeps the simplest query's.
    fn count_on(
        &mut self,
        stress: &Stress,
        runs: impl Iterator<Item = Vec<Line>>,
    ) -> Result<(), String> {
        let deadline = stress.solution.now() + COUNTING_TIME;
        for queries in runs.take_while(|_| stress.solution.now() < deadline) {
            let trial = stress.ask_once(&queries)?;
            self.tally.add(&trial);
            let is_simpler = complexity(&queries[0]) < complexity(&self.trial.queries[0]);
            if trial.fault == Some(Fault::Answer) && is_simpler {
                self.trial = trial;
            }
        }
        Ok(())
    }
}

impl Tally {
    fn add(&mut self, trial: &Trial) {
        self.asked += trial.queries.len() as u64;
        if trial.fault != Some(Fault::Answer) {
            return;
        }
        if trial.is_in_step() {
            for reply in trial.replies.iter().filter(|reply| !reply.is_right) {
                match trial.word_of(reply) {
                    Some(_) => self.wrong += 1,
                    None => self.missing += 1,
                }
            }
        }
        self.missing += (trial.queries.len() - trial.replies.len()) as u64;
        self.surplus += trial.surplus as u64;
    }
}
