//! Settles whether a function's answer is what it returns or what it prints.

use std::rc::Rc;

use crate::stress::function::{Load, Step};
use crate::stress::method::{Method, Reading};
use crate::stress::plan::QueryLine;
use crate::stress::quote;
use crate::stress::settle::settled::{Settled, Untested};
use crate::stress::tester::Tester;
use crate::stress::trial::Trial;

/// A call may be slow, and the first few mostly settle it.
const CALLS_A_RUN: usize = 4;
/// A run that has to be stopped takes long, so probing ends after this many.
const MOST_STOPPED: usize = 2;

pub fn settle(tester: &Tester, name: &str, mut probes: &[QueryLine]) -> Result<Settled, String> {
    let mut runs: Vec<Rc<Trial>> = Vec::new();
    let stopped = |runs: &[Rc<Trial>]| runs.iter().filter(|run| run.was_stopped()).count();
    while !probes.is_empty() && !varies(&runs, returned) && stopped(&runs) < MOST_STOPPED {
        let run = tester.ask(&probes[..probes.len().min(CALLS_A_RUN)])?;
        let is_hopeless = !run.timed_out() && !load_of(&run).is_some_and(|it| it.has_function);
        // A call that fails is passed over, since it shows neither.
        probes = &probes[run.queries.len().min(run.replies.len() + 1)..];
        runs.push(run);
        if is_hopeless {
            break;
        }
    }
    let Some(load) = runs.iter().find_map(|run| load_of(run)) else {
        return Ok(Settled::Untested(Untested::DoesNotLoad(runs.remove(0))));
    };
    if !load.has_function {
        let (file, name) = (tester.solution.name(), quote::path(name.as_ref()));
        let when = if load.has_exited { " before it calls `exit`" } else { "" };
        return Err(format!("{file} defines no top-level function `{name}`{when}"));
    }
    let reading = match (varies(&runs, returned), varies(&runs, printed)) {
        (false, true) => Reading::Printed,
        (false, false) if runs.iter().all(|run| run.ended_well()) => {
            return Ok(Settled::Untested(Untested::IgnoresQueries(runs[..1].to_vec())))
        }
        _ => Reading::Returned,
    };
    Ok(Settled::Ready(Method { reading, exits_while_loading: load.has_exited, ..tester.method }))
}

fn load_of(run: &Trial) -> Option<Load> {
    Load::of(&run.execution.stdout)
}

fn returned(call: &[u8]) -> &[u8] {
    Step::of(call).returned
}

fn printed(call: &[u8]) -> &[u8] {
    Step::of(call).printed
}

/// Whether that `part` of a call differs among the calls that returned.
fn varies(runs: &[Rc<Trial>], part: fn(&[u8]) -> &[u8]) -> bool {
    let calls = runs.iter().flat_map(|run| run.replies.iter().map(|reply| run.text_of(reply)));
    let mut parts = calls.map(part);
    let first = parts.next();
    parts.any(|other| Some(other) != first)
}
