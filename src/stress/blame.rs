//! Finds out what a failed run shows. A query is blamed only once runs have ruled out the
//! other causes: the way the program is called, a fault on any input, slowness and chance.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::stress::hang::{self, Timeout};
use crate::stress::search::Failure;
use crate::stress::shrink::{simplest_wrong, Shrinker, FEW_LINES};
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Calling, Stress};

const SHRINKING_TIME: Duration = Duration::from_secs(30);

/// How often, and for how long, a failure is repeated before it is believed.
const MOST_REPEATS: usize = 16;
const REPEATING_TIME: Duration = Duration::from_secs(1);

pub struct Finding {
    /// The failed run to show and to save.
    pub trial: Rc<Trial>,
    pub cause: Cause,
}

pub enum Cause {
    /// The program does not react to its queries, but would if it were called in this way.
    Calling(Calling),
    /// It prints the same whatever it is asked.
    SameOutput,
    /// It crashes, hangs or floods on each ordinary query tried.
    AnyInput,
    /// It finished this smaller run, but too slowly to finish the whole.
    Slow(Rc<Trial>),
    /// The queries of the trial, which is the smallest found. Those under suspicion were
    /// also asked `alone`, as with `--each`.
    Queries { is_out_of_time: bool, alone: Vec<Rc<Trial>> },
    /// The input fails every time, but its smallest failing part does not.
    SmallerIsUnsteady,
    /// The same input does not always fail.
    DoesNotRepeat,
}

pub fn investigate(stress: &Stress, failure: &Failure) -> Result<Finding, String> {
    let deadline = Instant::now() + SHRINKING_TIME;
    let failed = &failure.trial;
    // These checks would each take the whole time limit on a program that hangs.
    if failed.fault != Some(Fault::Timeout) {
        if let Some(cause) = why_it_ignores_queries(stress, failed)? {
            return Ok(Finding { trial: first_failing_example(stress, failed)?, cause });
        }
    }
    if failed.ended_well() {
        return shrink(stress, failed, deadline);
    }
    if let Some(wrong) = wrong_answer_alone(stress, failed)? {
        return shrink(stress, &wrong, deadline);
    }

    let baseline = baseline(stress, failed)?;
    if baseline.fault == failed.fault {
        return Ok(Finding { trial: baseline, cause: Cause::AnyInput });
    }
    if failed.fault != Some(Fault::Timeout) {
        return shrink(stress, failed, deadline);
    }
    match hang::explain(stress, failed, &baseline, deadline)? {
        Timeout::Hang(trial) => blame_queries(stress, trial, Instant::now() >= deadline),
        Timeout::Unsteady => Ok(Finding { trial: failed.clone(), cause: Cause::DoesNotRepeat }),
        Timeout::Slow(finished) => match wrong_answer_alone(stress, &finished)? {
            Some(wrong) => shrink(stress, &wrong, deadline),
            None => Ok(Finding { trial: failed.clone(), cause: Cause::Slow(finished) }),
        },
    }
}

fn why_it_ignores_queries(stress: &Stress, failed: &Trial) -> Result<Option<Cause>, String> {
    if stress.reacts()? {
        return Ok(None);
    }
    if let Some(calling) = Calling::find(stress)?.filter(|&found| found != stress.calling) {
        // Output that changes from run to run only seems to react to the queries.
        let ask = || Stress { calling, ..*stress }.ask_one(&stress.problem.kind.examples()[0]);
        let (once, again) = (ask()?, ask()?);
        let works = once.ended_well() && once.execution.stdout == again.execution.stdout;
        return Ok(works.then_some(Cause::Calling(calling)));
    }
    let is_same = stress.only_output()?.as_ref() == Some(&failed.execution.stdout);
    Ok((is_same && failed.ended_well()).then_some(Cause::SameOutput))
}

/// A small case to save in place of `failed`.
fn first_failing_example(stress: &Stress, failed: &Rc<Trial>) -> Result<Rc<Trial>, String> {
    let examples = stress.problem.kind.examples();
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
fn baseline(stress: &Stress, failed: &Trial) -> Result<Rc<Trial>, String> {
    let [first, others @ ..] = stress.problem.kind.examples();
    // Each timeout costs the whole limit.
    let retries = if failed.fault == Some(Fault::Timeout) { 1 } else { others.len() };
    let mut trial = stress.ask_one(&first)?;
    for query in &others[..retries] {
        if trial.fault == failed.fault {
            trial = stress.ask_one(query)?;
        }
    }
    Ok(trial)
}

fn shrink(stress: &Stress, failed: &Rc<Trial>, deadline: Instant) -> Result<Finding, String> {
    let ask = &|queries: &[String]| stress.ask(queries);
    let mut shrinker = Shrinker::new(failed.clone(), ask, stress.calling, deadline);
    shrinker.narrow()?;
    // Cutting lines from a failure that never comes again would use up all the time.
    if shrinker.smallest.queries.len() <= FEW_LINES || repeats(stress, &shrinker.smallest)? {
        shrinker.polish()?;
        let is_out_of_time = shrinker.is_out_of_time();
        if repeats(stress, &shrinker.smallest)? {
            return blame_queries(stress, shrinker.smallest, is_out_of_time);
        }
    }
    let is_steady = shrinker.smallest.queries != failed.queries && repeats(stress, failed)?;
    let cause = if is_steady { Cause::SmallerIsUnsteady } else { Cause::DoesNotRepeat };
    Ok(Finding { trial: failed.clone(), cause })
}

/// Whether the fault of `trial` comes every time. One that strikes at random shrinks to any
/// input at all, which would point at a wrong cause.
fn repeats(stress: &Stress, trial: &Trial) -> Result<bool, String> {
    let deadline = Instant::now() + REPEATING_TIME;
    for _ in (0..MOST_REPEATS).take_while(|_| Instant::now() < deadline) {
        if stress.ask(&trial.queries)?.fault != trial.fault {
            return Ok(false);
        }
    }
    Ok(true)
}

fn blame_queries(
    stress: &Stress,
    trial: Rc<Trial>,
    is_out_of_time: bool,
) -> Result<Finding, String> {
    // One query is worth asking again only if `--each` would read its output otherwise.
    let has_surplus = stress.calling == Calling::Stdin && trial.ended_well() && trial.surplus > 0;
    let suspects: Vec<&str> = match trial.wrong_reply() {
        _ if trial.has_right_answers() || (trial.queries.len() == 1 && !has_surplus) => Vec::new(),
        Some((query, _)) => vec![query],
        None if trial.queries.len() > FEW_LINES => Vec::new(),
        None => trial.queries.iter().map(String::as_str).collect(),
    };
    let each = Stress { calling: Calling::Each, ..*stress };
    let alone = suspects.iter().map(|query| each.ask_one(query)).collect::<Result<_, String>>()?;
    Ok(Finding { trial, cause: Cause::Queries { is_out_of_time, alone } })
}
