//! Settles whether a function's answer is what it returns or what it prints, and its wording.

use std::rc::Rc;

use crate::tools::stress::function::Load;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::{Method, Reading};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::quote;
use crate::tools::stress::settle::settled::{Settled, Untested, MOST_STOPPED};
use crate::tools::stress::settle::stopped::is_stopped_by_its_own_fault;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::wording::Wording;

pub fn settle(tester: &Tester, name: &str, probes: &[QueryLine]) -> Result<Settled, String> {
    let probing = Method { wording: Some(Wording::none()), ..tester.method.clone() };
    let runs = call_each(&tester.with_method(&probing), probes)?;
    let Some(load) = runs.iter().find_map(|run| Load::of(&run.text)) else {
        return Ok(Settled::Untested(Untested::DoesNotLoad(runs[0].clone())));
    };
    if !load.has_function {
        let (file, name) = (tester.solution.name(), quote::path(name.as_ref()));
        let when = if load.has_exited { " before it calls `exit`" } else { "" };
        return Err(format!("{file} defines no top-level function `{name}`{when}"));
    }
    let calls: Vec<&str> =
        runs.iter().flat_map(|run| run.replies.iter().map(|reply| run.text_of(reply))).collect();
    let returned = |call| Reading::Returned.part_of(call);
    let returns_vary = calls.iter().any(|call| returned(call) != returned(calls[0]));
    let prints = calls.iter().any(|call| !Reading::Printed.part_of(call).is_empty());
    let reading = if prints && !returns_vary { Reading::Printed } else { Reading::Returned };

    let words = |call| loose::words(reading.part_of(call), tester.problem.kind);
    let mut outputs: Vec<Vec<Word>> = calls.iter().copied().map(words).collect();
    // A call that fails gives no answer, and so differs from one that does.
    outputs.extend(runs.iter().filter(|run| !run.ended_well()).map(|_| Vec::new()));
    let wording = match Wording::of(&outputs) {
        Some(wording) => wording,
        None if is_stopped_by_its_own_fault(&tester.with_method(&probing), &runs, probes)? => {
            Wording::none()
        }
        None => return Ok(Settled::Untested(Untested::NoAnswer(runs[..1].to_vec()))),
    };
    let method =
        Method { reading, wording: Some(wording), exits_while_loading: load.has_exited, ..probing };
    Ok(Settled::unless_unclear(tester, method, &runs))
}

/// A call that fails ends its run, so another run goes on after it.
fn call_each(tester: &Tester, mut probes: &[QueryLine]) -> Result<Vec<Rc<Trial>>, String> {
    let mut runs: Vec<Rc<Trial>> = Vec::new();
    while !probes.is_empty() && runs.iter().filter(|run| run.was_stopped()).count() < MOST_STOPPED {
        let run = tester.ask(probes)?;
        let may_load = run.timed_out() || Load::of(&run.text).is_some_and(|it| it.has_function);
        probes = probes.get(run.replies.len() + 1..).filter(|_| may_load).unwrap_or_default();
        runs.push(run);
    }
    Ok(runs)
}
