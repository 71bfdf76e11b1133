//! Settles whether a program takes its query on stdin or as arguments.
//!
//! ```text
//! for each way to give it one query, stdin before arguments:
//!     ask each probe alone; if no answer depends on the query, try the next way
//!     if a probe gets the right answer and another, it is not tested
//!     otherwise this is its way; on stdin, see whether it takes several queries
//! if no way shows an answer, it is not tested, but for two faults: see `without_template`
//! ```
//!
//! If its answers on stdin depend on the query, it gets stdin even if they are wrong. Going on to
//! try arguments could hide a bug.

use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::settle::probes::{ask_each_alone, probes};
use crate::tools::stress::settle::settled::{Runs, Settled, Untested};
use crate::tools::stress::settle::several;
use crate::tools::stress::settle::stopped::is_stopped_on_only_some;
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

/// Unless it `may_choose`, the calling stays as the user gave it.
pub fn settle(tester: &Tester, may_choose: bool) -> Result<Settled, Untested> {
    let given = tester.method.calling();
    let mut tried: Vec<Runs> = Vec::new();
    for way in [for_one_query(given)].into_iter().chain(may_choose.then_some(Calling::Args)) {
        let (runs, template) = ask_each_alone(tester, way)?;
        let Some(template) = template else {
            tried.push(runs);
            continue;
        };
        let method = Method::Program(way, Reading::Beside(template.clone()));
        let settled = Settled::unless_unclear(tester, method, &runs)?;
        return match given == Calling::Stdin && way == Calling::Each {
            true => several::settle(tester, template, may_choose, settled),
            false => Ok(settled),
        };
    }
    without_template(tester, may_choose, tried)
}

/// A plain command is tested without probes. If it has `failed` without printing a line for each
/// query, it may never have read them. So it is probed now.
pub fn check_that_command_answers(tester: &Tester, failed: &Trial) -> Result<(), Untested> {
    let has_its_lines =
        !failed.was_stopped() && failed.text.lines().count() == failed.queries.len();
    if tester.problem.is_judged || !tester.method.is_exact() || has_its_lines {
        return Ok(());
    }
    match ask_each_alone(tester, for_one_query(tester.method.calling()))? {
        (runs, None) => without_template(tester, false, vec![runs]).map(drop),
        (_, Some(_)) => Ok(()),
    }
}

fn for_one_query(calling: Calling) -> Calling {
    match calling {
        Calling::Stdin => Calling::Each,
        Calling::Each | Calling::Args => calling,
    }
}

/// No way that was `tried` shows an answer. Two faults look like that, and still get a verdict:
/// a hang or a flood on only some queries, and a command that drops its first or last line.
fn without_template(
    tester: &Tester,
    may_choose: bool,
    tried: Vec<Runs>,
) -> Result<Settled, Untested> {
    let (given, probes) = (tester.method.calling(), probes(tester.problem));
    let ready = |calling: Calling| {
        let method = Method::Program(calling, Reading::Beside(Template::bare()));
        Ok(Settled { method, probes: Runs::new() })
    };
    for runs in &tried {
        if is_stopped_on_only_some(&tester.with_method(&runs[0].method), runs)? {
            return ready(if may_choose { runs[0].method.calling() } else { given });
        }
    }
    // Such a command prints nothing for one query alone.
    let is_silent_alone = !tried[0][0].was_stopped() && tried[0][0].words().is_empty();
    let must_take_many = !may_choose && given == Calling::Stdin;
    if must_take_many && is_silent_alone && tester.ask(&probes)?.words().len() >= probes.len() - 1 {
        return ready(given);
    }
    // For each way, the message shows a run that ended and one that was stopped, if there are such.
    let examples = |runs: Runs| {
        let (stopped, ended): (Runs, Runs) = runs.into_iter().partition(|run| run.was_stopped());
        let fewest_answers = ended.into_iter().min_by_key(|run| run.answers().len());
        fewest_answers.into_iter().chain(stopped.into_iter().take(1))
    };
    Err(Untested::NoAnswer(tried.into_iter().flat_map(examples).collect()))
}
