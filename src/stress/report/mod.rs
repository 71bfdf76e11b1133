//! Puts conclusions into words. Nothing here runs the solution, or decides what is true of it.

mod acceptance;
mod case;
mod rejection;

use crate::explain::Style;
use crate::layout::{counted, with_commas};
use crate::stress::conclude::Conclusion;
use crate::stress::run::Ending;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{function, quote, Calling, Reading, Stress};

pub struct Report {
    pub verdict: String,
    pub warnings: Vec<String>,
}

pub fn report(stress: &Stress, conclusion: &Conclusion, style: Style) -> Report {
    match conclusion {
        Conclusion::Accepted(accepted) => acceptance::report(stress, accepted),
        Conclusion::Rejected(rejected) => {
            Report { verdict: rejection::verdict(stress, rejected, style), warnings: Vec::new() }
        }
    }
}

/// How the solution is called, and how its answers are read.
pub fn method(stress: &Stress) -> String {
    let wording = match stress.reading {
        Reading::Exact => "exact wording",
        Reading::Loose => "any wording",
        Reading::Calls => return "one call for each query; any wording".into(),
    };
    format!("{}; {wording}", in_words(stress.calling))
}

fn in_words(calling: Calling) -> &'static str {
    match calling {
        Calling::Stdin => "all queries on stdin",
        Calling::Each => "one query a run, on stdin",
        Calling::Args => "one query a run, as arguments",
    }
}

/// One reply, such as `mine.c printed "4"`.
fn said(stress: &Stress, reply: &[u8]) -> String {
    if stress.reading != Reading::Calls {
        return format!("{} printed {}", stress.solution.name(), quote::output(reply));
    }
    let (returned, printed) = function::returned_and_printed(reply);
    match (quote::output(returned), printed) {
        (returned, []) => format!("the function returned {returned}"),
        (returned, _) => {
            format!("the function printed {}, and returned {returned}", quote::output(printed))
        }
    }
}

/// What went wrong in one run, to follow the solution's name.
fn symptom(trial: &Trial) -> String {
    let answers = counted((trial.replies.len() + trial.surplus) as u64, "answer");
    match (trial.execution.ending, trial.fault) {
        (Ending::Failure(status), _) => format!("ends with {status}"),
        (Ending::Caught, _) => "is stopped by the sanitizers".into(),
        (Ending::TimedOut, _) => "runs past the time limit".into(),
        (Ending::PipesHeld, _) => "ends, but leaves a child that runs past the time limit".into(),
        (Ending::Flooded, _) => {
            let limit = with_commas(trial.execution.stdout.len() as u64);
            format!("prints over {limit} bytes, and was stopped")
        }
        (_, Some(Fault::Wording)) => "words its answers wrongly".into(),
        (_, Some(Fault::Spacing)) => "gets its white space wrong".into(),
        _ if trial.is_in_step() => "gives a wrong answer".into(),
        _ => format!("prints {answers}, not {}", with_commas(trial.queries.len() as u64)),
    }
}
