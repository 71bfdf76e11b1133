//! What else is true of the run that a report shows.

use std::rc::Rc;

use crate::stress::conclude::Cause;
use crate::stress::loose;
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Calling, Line, Reading, Stress};

pub enum Remark {
    /// This word was taken for the answer, from among others.
    ReadAs(String),
    /// No word of what it printed or returned can be an answer.
    NoAnswer,
    /// Too many or too few of its lines hold an answer.
    Miscounted,
    /// One of its queries fails alone too, but in another way.
    FailsOtherwiseAlone(Rc<Trial>),
    /// Its answers are miscounted, but one query a run is right, and the problem allows that.
    RightWithEach,
    /// Its queries are right alone, but together only the first are answered.
    LaterOnesUnanswered,
    /// Its queries are right alone, but together their answers are miscounted.
    RightAlone,
    /// These queries are right alone, and fail only after others.
    KeepsState(Vec<Line>),
    /// The words around the wrong answer that is shown are wrong too.
    WordingDiffersToo,
    /// No run printed anything, not even to stderr, and the sanitizers name no cause.
    Silent,
    /// The function's file called `exit` while it was loaded.
    ExitedEarly,
    /// Only the sanitizers find fault with it.
    PlainBuildIsRight,
}

pub fn remarks(
    stress: &Stress,
    trial: &Trial,
    cause: &Cause,
    is_caught: bool,
) -> Result<Vec<Remark>, String> {
    let is_silent = !stress.seen().has_printed && !is_caught && stress.reading != Reading::Calls;
    let silence = (is_silent && !trial.timed_out()).then_some(Remark::Silent);
    let reading = how_it_was_read(stress, trial);
    let wording = is_misworded_too(stress, trial).then_some(Remark::WordingDiffersToo);
    let remarks = match cause {
        Cause::Calling(_) | Cause::Slow(_) | Cause::Loading => return Ok(Vec::new()),
        Cause::SameOutput | Cause::AnyInput => vec![silence],
        Cause::UnrelatedAnswers => vec![reading],
        Cause::Queries { .. } => vec![reading, compare_alone(stress, trial)?, wording],
        Cause::SmallerIsUnsteady | Cause::DoesNotRepeat => vec![reading, wording],
    };
    let exit = stress.solution.exits_while_loading().then_some(Remark::ExitedEarly);
    Ok(remarks.into_iter().flatten().chain(exit).collect())
}

/// Only where that may not be plain to see.
fn how_it_was_read(stress: &Stress, trial: &Trial) -> Option<Remark> {
    if trial.fault != Some(Fault::Answer) || trial.execution.stdout.is_empty() {
        return None;
    }
    let Some((_, reply)) = trial.wrong_reply() else {
        return Some(if trial.replies.is_empty() { Remark::NoAnswer } else { Remark::Miscounted });
    };
    let Some(word) = trial.word_of(reply) else { return Some(Remark::NoAnswer) };
    let is_plain = stress.reading == Reading::Exact || word.text.as_bytes() == trial.text_of(reply);
    (!is_plain).then(|| Remark::ReadAs(word.text.into()))
}

/// Asks the queries under suspicion alone, as with `--each`.
fn compare_alone(stress: &Stress, trial: &Trial) -> Result<Option<Remark>, String> {
    // One query is worth asking again only if `--each` would read its output otherwise.
    let has_surplus = stress.calling == Calling::Stdin && trial.ended_well() && trial.surplus > 0;
    let suspects: Vec<Line> = match trial.wrong_reply() {
        _ if trial.has_right_answers() || (trial.queries.len() == 1 && !has_surplus) => Vec::new(),
        Some((query, _)) => vec![query.into()],
        None if trial.queries.len() > FEW_LINES => Vec::new(),
        None => trial.queries.clone(),
    };
    for query in &suspects {
        let alone = stress.called(Calling::Each).ask_one(query)?;
        if !alone.has_right_answers() {
            return Ok((alone.fault != trial.fault).then_some(Remark::FailsOtherwiseAlone(alone)));
        }
    }
    let is_miscounted = trial.ended_well() && !trial.is_in_step();
    let stops_early = trial.surplus == 0 && trial.replies.iter().all(|reply| reply.is_exact);
    Ok(match suspects.len() {
        0 => None,
        _ if !is_miscounted => Some(Remark::KeepsState(suspects)),
        _ if stress.reading == Reading::Calls => None,
        _ if !stress.problem.is_judged => Some(Remark::RightWithEach),
        1 => None,
        _ if stops_early && !trial.replies.is_empty() => Some(Remark::LaterOnesUnanswered),
        _ => Some(Remark::RightAlone),
    })
}

fn is_misworded_too(stress: &Stress, trial: &Trial) -> bool {
    let words_around = |line: &[u8]| {
        let word = loose::answer_in(line, stress.problem.kind)?;
        Some([&line[..word.start], &line[word.start + word.text.len()..]].map(<[u8]>::to_vec))
    };
    stress.reading == Reading::Exact
        && trial.wrong_reply().is_some_and(|(query, reply)| {
            let right = stress.problem.answer_line(query);
            words_around(trial.text_of(reply)) != words_around(right.trim_end().as_bytes())
        })
}
