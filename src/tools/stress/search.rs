//! Looks for a run that fails.

use std::cell::Cell;
use std::rc::Rc;
use std::slice;

use crate::tools::problem::simpler::complexity;
use crate::tools::stress::course::Course;
use crate::tools::stress::hang::{self, Slowness, Timeout};
use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::{Plan, Round, Stage};
use crate::tools::stress::progress::Progress;
use crate::tools::stress::replies::Mark;
use crate::tools::stress::shrink::{simplest_wrong, Shrunk};
use crate::tools::stress::tester::{Renewal, Tester};
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

pub enum Found {
    /// An AC shows the first run that wrote to stderr.
    Nothing {
        with_stderr: Option<Rc<Trial>>,
    },
    Failure(Rc<Trial>, Tally),
    /// Telling a hang from slowness shrinks it too.
    Hang(Shrunk),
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

/// Also gives the number of the file in which a failure was found. The search goes on after a
/// fault of format or white space, since a wrong answer matters more.
pub fn search(
    tester: &Tester,
    plan: &Plan,
    threads: &Cell<usize>,
    progress: Progress,
) -> Result<(Found, Option<usize>), String> {
    let mut course = Course::new(tester, plan, threads, "testing", progress);
    let (mut with_stderr, mut misworded) = (None, None);
    while let Some((Round { stage, .. }, mut trial)) = course.next_run()? {
        let file = stage.file();
        if let Some(wrong) = wrong_answer_before_bad_end(tester, &trial)? {
            return Ok((Found::Failure(wrong, Tally::default()), file));
        }
        if trial.timed_out() {
            trial = match hang::examine(tester, &trial, progress)? {
                Timeout::Ended(trial) => trial,
                Timeout::Hang(shrunk) => return Ok((Found::Hang(shrunk), file)),
                Timeout::Slow(slowness) => return Ok((Found::Slow(slowness), file)),
            };
        }
        if !trial.has_right_answers() {
            let rest_of_file = course.rounds_left().take_while(|round| round.stage.file() == file);
            return Ok((count_on(tester, Tally::of(&trial, stage), trial, rest_of_file)?, file));
        }
        with_stderr = with_stderr.or((!trial.execution.stderr.is_empty()).then(|| trial.clone()));
        misworded = misworded.or(trial.fault.and(Some((trial, file))));
    }
    let Some((trial, file)) = misworded else { return Ok((Found::Nothing { with_stderr }, None)) };
    let asked = file.map_or(plan.count(), |file| plan.count_of(file));
    Ok((Found::Failure(trial, Tally { asked, ..Tally::default() }), file))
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
    let rounds = rounds.take_while(|round| {
        is_one_a_run || matches!(round.stage, Stage::InFile { earlier: 0, .. })
    });
    for round in rounds.take_while(|_| tester.now() < deadline) {
        let trial = hurried.ask(&round.queries)?;
        let is_wrong = trial.fault == Some(Fault::Answer);
        if is_one_a_run && trial.ended_well() {
            tally.add(&trial);
        } else if is_wrong {
            tally = Tally::of(&trial, round.stage);
        }
        if trial.wrong_reply().is_some() && least_complexity(&trial) < least_complexity(&failed) {
            failed = trial;
        }
    }
    Ok(Found::Failure(failed, tally))
}

impl Tally {
    /// Counts `trial`, and as right the queries of the rounds before its `stage`.
    pub fn of(trial: &Trial, stage: Stage) -> Tally {
        let mut tally = match stage {
            Stage::InFile { earlier, .. } => Tally { asked: earlier, ..Tally::default() },
            Stage::Repeats => Tally { is_of_repeats: true, ..Tally::default() },
        };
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
