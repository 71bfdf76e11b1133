//! Looks for a run that fails.

use std::rc::Rc;
use std::slice;
use std::time::Duration;

use crate::problem::simpler::complexity;
use crate::stress::hang::{self, Slowness, Timeout};
use crate::stress::method::Calling;
use crate::stress::plan::{Plan, Round};
use crate::stress::progress::{Meter, Progress};
use crate::stress::shrink::{simplest_wrong, Shrunk};
use crate::stress::tester::Tester;
use crate::stress::trial::{Fault, Trial};

/// How long to go on counting wrong answers after the first.
const COUNTING_TIME: Duration = Duration::from_millis(1_500);

pub enum Found {
    Nothing(Passed),
    Failure(Rc<Trial>, Tally),
    /// Telling a hang from slowness shrinks it too.
    Hang(Shrunk),
    Slow(Slowness),
}

/// Of the runs that passed, those that an AC shows.
#[derive(Default)]
pub struct Passed {
    /// The first in which an answer was picked out of other words.
    pub with_picked_answer: Option<Rc<Trial>>,
    /// The first that wrote to stderr.
    pub with_stderr: Option<Rc<Trial>>,
}

#[derive(Default)]
pub struct Tally {
    pub asked: u64,
    pub wrong: u64,
    pub missing: u64,
    pub surplus: u64,
    /// It is of a run that asks queries twice.
    pub is_of_repeats: bool,
}

/// It goes on after a fault of wording or white space, since a wrong answer matters more.
pub fn search(tester: &Tester, plan: &Plan, progress: Progress) -> Result<Found, String> {
    let mut meter = Meter::new(tester, plan, "testing", progress);
    let mut rounds = plan.rounds(tester.problem, tester.method.calling);
    let (mut passed, mut misworded) = (Passed::default(), None);
    while let Some(Round { queries, earlier }) = rounds.next() {
        let mut trial = meter.ask(&queries)?;
        if let Some(wrong) = wrong_answer_before_bad_end(tester, &trial)? {
            return Ok(Found::Failure(wrong.clone(), Tally::of(&wrong, Some(0))));
        }
        if trial.timed_out() {
            trial = match hang::examine(tester, &trial, progress)? {
                Timeout::Ended(trial) => trial,
                Timeout::Hang(shrunk) => return Ok(Found::Hang(shrunk)),
                Timeout::Slow(slowness) => return Ok(Found::Slow(slowness)),
            };
        }
        if !trial.has_right_answers() {
            return count_on(tester, Tally::of(&trial, earlier), trial, rounds);
        }
        passed.note(&trial);
        misworded = misworded.or(trial.fault.and(Some(trial)));
    }
    Ok(match misworded {
        Some(trial) => Found::Failure(trial, Tally { asked: plan.count(), ..Tally::default() }),
        None => Found::Nothing(passed),
    })
}

/// If `trial` crashed or was stopped, a run of one query that it got wrong, and gets wrong again.
fn wrong_answer_before_bad_end(
    tester: &Tester,
    trial: &Trial,
) -> Result<Option<Rc<Trial>>, String> {
    let suspect = simplest_wrong(trial).filter(|_| !trial.ended_well() && trial.queries.len() > 1);
    let alone = suspect.map(|query| tester.ask(slice::from_ref(query))).transpose()?;
    Ok(alone.filter(|alone| alone.wrong_reply().is_some()))
}

/// After a wrong answer in a short run, counts more for a moment, and keeps the simplest.
fn count_on(
    tester: &Tester,
    mut tally: Tally,
    mut failed: Rc<Trial>,
    rounds: impl Iterator<Item = Round>,
) -> Result<Found, String> {
    if failed.fault != Some(Fault::Answer) {
        return Ok(Found::Failure(failed, tally));
    }
    let deadline = tester.now() + COUNTING_TIME;
    let hurried = Tester { time_limit: COUNTING_TIME, deadline: Some(tester.now()), ..*tester };
    let is_one_a_run = tester.method.calling != Calling::Stdin;
    let least_complexity = |trial: &Trial| simplest_wrong(trial).map(|query| complexity(query));
    // On stdin, only the round after a quick look is asked. It starts at the first query again.
    let rounds = rounds.take_while(|round| is_one_a_run || round.earlier == Some(0));
    for round in rounds.take_while(|_| tester.now() < deadline) {
        let trial = hurried.ask(&round.queries)?;
        let is_wrong = trial.fault == Some(Fault::Answer);
        if is_one_a_run && trial.ended_well() {
            tally.add(&trial);
        } else if is_wrong {
            tally = Tally::of(&trial, round.earlier);
        }
        if trial.wrong_reply().is_some() && least_complexity(&trial) < least_complexity(&failed) {
            failed = trial;
        }
    }
    Ok(Found::Failure(failed, tally))
}

impl Passed {
    fn note(&mut self, trial: &Rc<Trial>) {
        let has_picked = || trial.replies.iter().any(|reply| trial.picked_word(reply).is_some());
        if self.with_picked_answer.is_none() && has_picked() {
            self.with_picked_answer = Some(trial.clone());
        }
        if self.with_stderr.is_none() && !trial.execution.stderr.is_empty() {
            self.with_stderr = Some(trial.clone());
        }
    }
}

impl Tally {
    /// `earlier` is that of its round. All those queries were answered rightly.
    pub fn of(trial: &Trial, earlier: Option<u64>) -> Tally {
        let (asked, is_of_repeats) = (earlier.unwrap_or(0), earlier.is_none());
        let mut tally = Tally { asked, is_of_repeats, ..Tally::default() };
        tally.add(trial);
        tally
    }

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
