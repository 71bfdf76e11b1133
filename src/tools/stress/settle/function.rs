//! Settles whether a function's answer is what it returns or what it prints, and its template.

use crate::tools::stress::function::Load;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::{AnswerIs, Calls, Method};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::quote;
use crate::tools::stress::settle::probes::probes;
use crate::tools::stress::settle::settled::{has_waited_enough, Runs, Settled, Untested};
use crate::tools::stress::settle::stopped::is_stopped_by_its_own_fault;
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;

pub fn settle(tester: &Tester, given: &Calls) -> Result<Settled, String> {
    let runs = call_each(tester, &probes(tester.problem))?;
    let Some(load) = runs.iter().find_map(|run| Load::of(&run.text)) else {
        return Ok(Settled::Untested(Untested::DoesNotLoad(runs[0].clone())));
    };
    if !load.has_function {
        let (file, name) = (tester.solution.name(), quote::path(given.name.as_ref()));
        let when = if load.has_exited { " before it calls `exit`" } else { "" };
        return Err(format!("{file} defines no top-level function `{name}`{when}"));
    }
    let calls: Vec<&str> =
        runs.iter().flat_map(|run| run.replies.iter().map(|reply| run.text_of(reply))).collect();
    let returned = |call| AnswerIs::Returned.part_of(call);
    let returns_vary = calls.iter().any(|call| returned(call) != returned(calls[0]));
    let prints = calls.iter().any(|call| !AnswerIs::Printed.part_of(call).is_empty());
    let answer = if prints && !returns_vary { AnswerIs::Printed } else { AnswerIs::Returned };

    let words = |call| loose::words(answer.part_of(call), tester.problem.kind);
    let mut outputs: Vec<Vec<Word>> = calls.iter().copied().map(words).collect();
    // A call that fails gives no answer, and so differs from one that does.
    outputs.extend(runs.iter().filter(|run| !run.ended_well()).map(|_| Vec::new()));
    let template = match Template::of(&outputs) {
        Some(template) => template,
        None if is_stopped_by_its_own_fault(tester, &runs)? => Template::bare(),
        None => return Ok(Settled::Untested(Untested::NoAnswer(runs[..1].to_vec()))),
    };
    let settled = Calls { answer, template, exits_while_loading: load.has_exited, ..given.clone() };
    Ok(Settled::unless_unclear(tester, Method::Function(settled), &runs))
}

/// A call that fails ends its run, so another run goes on after it.
fn call_each(tester: &Tester, mut probes: &[QueryLine]) -> Result<Runs, String> {
    let mut runs = Runs::new();
    while !probes.is_empty() && !has_waited_enough(&runs) {
        let run = tester.ask(probes)?;
        let may_load = run.timed_out() || Load::of(&run.text).is_some_and(|it| it.has_function);
        probes = probes.get(run.replies.len() + 1..).filter(|_| may_load).unwrap_or_default();
        runs.push(run);
    }
    Ok(runs)
}
