//! Looks for a run that fails.

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;
use std::slice;

use crate::tools::problem::simpler::complexity;
use crate::tools::stress::course::{Course, Turn};
use crate::tools::stress::hang::{self, Slowness, Timeout};
use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::{Plan, Round};
use crate::tools::stress::progress::{meter, Progress};
use crate::tools::stress::replies::Mark;
use crate::tools::stress::settle::Untested;
use crate::tools::stress::shrink::{simplest_wrong, Shrunk};
use crate::tools::stress::tester::{Renewal, Tester};
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

/// It goes on with a `T` if all has passed. A failure has the number of its file, if it has one.
pub type Searched<T> = ControlFlow<(Found, Option<usize>), T>;

pub enum Found {
    Failure(Rc<Trial>, Tally),
    /// A hang, or a fault that the sanitizers caught. Making sure of those shrinks them too.
    Shrunk(Shrunk),
    Slow(Slowness),
}

/// Its counts are all 0 where nothing could be counted.
#[derive(Default)]
pub struct Tally {
    pub asked: u64,
    pub wrong: u64,
    pub missing: u64,
    pub surplus: u64,
    /// It is of a run that asks queries twice.
    pub is_of_repeats: bool,
}

/// Goes on with the first run that wrote to stderr, which an AC shows. It searches on after a fault
/// of format or white space, since a wrong answer matters more.
pub fn search(
    tester: &Tester,
    plan: &Plan,
    threads: &Cell<usize>,
    progress: Progress,
) -> Result<Searched<Option<Rc<Trial>>>, Untested> {
    let meter = meter(tester, plan, "testing", progress);
    let mut course = Course::new(tester, plan, threads, &meter);
    let (mut with_stderr, mut misworded) = (None, None);
    while let Some(Turn { round, alone: mut trial, beside_others }) = course.next_turn()? {
        let stop = |found: Found| Ok(Break((found, round.file)));
        if let Some(wrong) = wrong_answer_before_bad_end(tester, &trial)? {
            return stop(Found::Failure(wrong, Tally::default()));
        }
        if trial.timed_out() {
            trial = match hang::examine(tester, &trial, progress)? {
                Timeout::Ended(trial) => trial,
                Timeout::Hang(shrunk) => return stop(Found::Shrunk(shrunk)),
                Timeout::Slow(slowness) => return stop(Found::Slow(slowness)),
            };
        }
        if !trial.has_right_answers() {
            let rest_of_file = course.rounds_left().take_while(|later| later.file == round.file);
            return stop(count_on(tester, Tally::of(&trial, &round), trial, rest_of_file)?);
        }
        let failed = beside_others.filter(|run| run.fault.is_some() && !run.was_only_cut_off());
        if let Some(run) = failed.filter(|run| run.fault != trial.fault) {
            return Err(Untested::OnlyBesideOthers(run));
        }
        with_stderr = with_stderr.or((!trial.execution.stderr.is_empty()).then(|| trial.clone()));
        misworded = misworded.or(trial.fault.and(Some((trial, round.file))));
    }
    let Some((trial, file)) = misworded else { return Ok(Continue(with_stderr)) };
    let asked = file.map_or(plan.count(), |file| plan.count_of(file));
    Ok(Break((Found::Failure(trial, Tally { asked, ..Tally::default() }), file)))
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
    let deadline = tester.now() + waits::COUNTING;
    let hurried = Tester { time_limit: waits::COUNTING, renewal: Renewal::Never, ..*tester };
    let is_one_a_run = tester.method.calling() != Calling::Stdin;
    let least_complexity = |trial: &Trial| simplest_wrong(trial).map(|query| complexity(query));
    // On stdin, only the round after a quick look is asked. It starts at the first query again.
    let rounds = rounds.take_while(|it| is_one_a_run || (it.file.is_some() && it.earlier == 0));
    for round in rounds.take_while(|_| tester.now() < deadline) {
        let trial = hurried.ask(&round.queries)?;
        let is_wrong = trial.fault == Some(Fault::Answer);
        if is_one_a_run && trial.ended_well() {
            tally.add(&trial);
        } else if is_wrong {
            tally = Tally::of(&trial, &round);
        }
        if trial.wrong_reply().is_some() && least_complexity(&trial) < least_complexity(&failed) {
            failed = trial;
        }
    }
    Ok(Found::Failure(failed, tally))
}

impl Tally {
    /// Counts `trial`, and as right the queries that come before its `round`.
    fn of(trial: &Trial, round: &Round) -> Tally {
        let is_of_repeats = round.file.is_none();
        let mut tally = Tally { asked: round.earlier, is_of_repeats, ..Tally::default() };
        tally.add(trial);
        tally
    }

    fn add(&mut self, trial: &Trial) {
        self.asked += trial.queries.len() as u64;
        if trial.fault != Some(Fault::Answer) || !trial.can_be_counted() {
            return;
        }
        if trial.is_in_step() {
            let count = |mark: Mark| trial.replies.iter().filter(|it| it.mark == mark).count();
            self.wrong += count(Mark::Wrong) as u64;
            self.missing += count(Mark::Missing) as u64;
        }
        self.missing += (trial.queries.len() - trial.replies.len()) as u64;
        self.surplus += trial.surplus as u64;
    }
}
