//! What else is true of the run that a report shows.

use std::rc::Rc;

use crate::stress::conclude::Cause;
use crate::stress::loose;
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::Trial;
use crate::stress::{Calling, Line, Reading, Stress};

pub enum Remark {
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
    /// Only the sanitizers find fault with it.
    PlainBuildIsRight,
}

pub fn remarks(
    stress: &Stress,
    trial: &Trial,
    cause: &Cause,
    is_caught: bool,
) -> Result<Vec<Remark>, String> {
    let about_the_cause = match cause {
        Cause::Queries { .. } => compare_alone(stress, trial)?,
        Cause::SameOutput | Cause::AnyInput if !trial.timed_out() && !is_caught => {
            (!stress.seen().has_printed && stress.reading != Reading::Calls)
                .then_some(Remark::Silent)
        }
        _ => None,
    };
    let wording = is_misworded_too(stress, trial).then_some(Remark::WordingDiffersToo);
    Ok(about_the_cause.into_iter().chain(wording).collect())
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
    let stops_early = trial.surplus == 0 && trial.wrong_places().next().is_none();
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
