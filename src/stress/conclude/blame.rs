//! Finds out what a failed run shows. A query is blamed only once runs have ruled out the
//! other causes: the way the program is called, a fault on any input, slowness and chance.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::stress::conclude::hang::{self, Timeout};
use crate::stress::shrink::{simplest_wrong, Shrinker, FEW_LINES, SHRINKING_TIME};
use crate::stress::trial::Trial;
use crate::stress::{Calling, Line, Reading, Stress};

/// How often, and for how long, a failure is repeated before it is believed.
const MOST_REPEATS: usize = 16;
const REPEATING_TIME: Duration = Duration::from_secs(1);

/// The failed run to show, and why it failed.
pub type Finding = (Rc<Trial>, Cause);

pub enum Cause {
    /// The program does not react to its queries, but would if it were called in this way.
    Calling(Calling),
    /// It printed the same in every run.
    SameOutput,
    /// Its output changes by itself, and its answers do not follow the queries.
    UnrelatedAnswers,
    /// The file fails while it is loaded, before its function is called.
    Loading,
    /// It crashes, hangs or floods on each ordinary query tried.
    AnyInput,
    /// No query was found on which it hangs, and it did finish this run.
    Slow(Rc<Trial>),
    /// The queries of the trial, which is the smallest found.
    Queries { is_out_of_time: bool },
    /// The input fails every time, but its smallest failing part does not.
    SmallerIsUnsteady,
    /// The same input does not always fail.
    DoesNotRepeat,
}

pub fn investigate(stress: &Stress, failed: &Rc<Trial>) -> Result<Finding, String> {
    // These checks would each take the whole time limit on a program that hangs.
    if !failed.timed_out() {
        if let Some(cause) = why_it_ignores_queries(stress)? {
            return Ok((first_failing_example(stress, failed)?, cause));
        }
    }
    let deadline = stress.solution.now() + SHRINKING_TIME;
    if failed.ended_well() {
        return shrink(stress, failed, deadline);
    }
    if let Some(wrong) = wrong_answer_alone(stress, failed)? {
        return shrink(stress, &wrong, deadline);
    }

    let baseline = baseline(stress, failed)?;
    if baseline.fault == failed.fault {
        let fails_to_load =
            stress.reading == Reading::Calls && stress.ask(&[])?.fault == failed.fault;
        return Ok((baseline, if fails_to_load { Cause::Loading } else { Cause::AnyInput }));
    }
    if !failed.timed_out() {
        return shrink(stress, failed, deadline);
    }
    match hang::explain(stress, failed, &baseline, deadline)? {
        Timeout::Hang { trial, is_out_of_time } => Ok((trial, Cause::Queries { is_out_of_time })),
        Timeout::Slow { trial, finished } => match wrong_answer_alone(stress, &finished)? {
            Some(wrong) => shrink(stress, &wrong, deadline),
            None => Ok((trial, Cause::Slow(finished))),
        },
    }
}

fn why_it_ignores_queries(stress: &Stress) -> Result<Option<Cause>, String> {
    if stress.reading == Reading::Calls || stress.reacts()? {
        return Ok(None);
    }
    let is_at_a_judge = stress.problem.is_judged && stress.calling == Calling::Stdin;
    Ok(match Calling::find(stress)? {
        // To a judge, answering only the first line is a bug like any other.
        Some(Calling::Each) if is_at_a_judge => None,
        // Stdin is no advice if the queries came that way, or if they are wrong there too.
        Some(Calling::Stdin) if stress.calling == Calling::Each => None,
        Some(Calling::Stdin) if stress.called(Calling::Each).right_probes() == 0 => None,
        Some(calling) => (calling != stress.calling).then_some(Cause::Calling(calling)),
        None if stress.seen().has_ended_badly => None,
        None if !stress.evidence.borrow().outputs.varies => Some(Cause::SameOutput),
        None => stress
            .repeat_differs_in(|run| run.execution.stdout.clone())
            .then_some(Cause::UnrelatedAnswers),
    })
}

/// A small case to save in place of `failed`.
fn first_failing_example(stress: &Stress, failed: &Rc<Trial>) -> Result<Rc<Trial>, String> {
    let examples = stress.problem.kind.examples().map(Line::from);
    let together = (stress.calling == Calling::Stdin).then_some(&examples[..]);
    for queries in examples.chunks(1).chain(together) {
        let trial = stress.ask(queries)?;
        if trial.fault == failed.fault {
            return Ok(trial);
        }
    }
    Ok(failed.clone())
}

/// A run of one query that got a wrong answer in `trial`, and gets one again.
fn wrong_answer_alone(stress: &Stress, trial: &Trial) -> Result<Option<Rc<Trial>>, String> {
    let alone = simplest_wrong(trial).map(|query| stress.ask_one(query)).transpose()?;
    Ok(alone.filter(|alone| alone.wrong_reply().is_some()))
}

/// A run of one example that is free of the fault of `failed`, or else the last one tried.
pub fn baseline(stress: &Stress, failed: &Trial) -> Result<Rc<Trial>, String> {
    let [first, others @ ..] = stress.problem.kind.examples();
    // Each timeout costs the whole limit.
    let retries = if failed.timed_out() { 1 } else { others.len() };
    let mut trial = stress.ask_one(first)?;
    for query in &others[..retries] {
        if trial.fault == failed.fault {
            trial = stress.ask_one(query)?;
        }
    }
    Ok(trial)
}

fn shrink(stress: &Stress, failed: &Rc<Trial>, deadline: Instant) -> Result<Finding, String> {
    let ask = &|queries: &[Line]| stress.ask(queries);
    let mut shrinker = Shrinker::new(stress, ask, failed, deadline);
    shrinker.narrow()?;
    // Cutting lines from a failure that never comes again would use up all the time.
    if shrinker.smallest.queries.len() <= FEW_LINES || repeats(stress, &shrinker.smallest)? {
        shrinker.polish()?;
        let is_out_of_time = shrinker.is_out_of_time();
        if repeats(stress, &shrinker.smallest)? {
            return Ok((shrinker.smallest, Cause::Queries { is_out_of_time }));
        }
    }
    let is_steady = shrinker.smallest.queries != failed.queries && repeats(stress, failed)?;
    Ok((failed.clone(), if is_steady { Cause::SmallerIsUnsteady } else { Cause::DoesNotRepeat }))
}

/// Whether the fault of `trial` comes every time. One that strikes at random shrinks to any
/// input at all, which would point at a wrong cause.
fn repeats(stress: &Stress, trial: &Trial) -> Result<bool, String> {
    let deadline = stress.solution.now() + REPEATING_TIME;
    for _ in (0..MOST_REPEATS).take_while(|_| stress.solution.now() < deadline) {
        if stress.ask(&trial.queries)?.fault != trial.fault {
            return Ok(false);
        }
    }
    Ok(true)
}
