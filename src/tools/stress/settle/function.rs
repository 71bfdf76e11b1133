//! Settles whether a function's answer is what it returns or what it prints, and its template.

use crate::tools::stress::function::Load;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::{AnswerIs, Calls, Method};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::quote;
use crate::tools::stress::settle::probes::probes;
use crate::tools::stress::settle::settled::{has_waited_enough, Runs, Settled, Untested};
use crate::tools::stress::settle::stopped::is_stopped_on_only_some;
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;

pub fn settle(tester: &Tester, given: &Calls) -> Result<Settled, Untested> {
    let runs = call_each(tester, &probes(tester.problem))?;
    let Some(load) = runs.iter().find_map(|run| Load::of(&run.text)) else {
        return Err(Untested::DoesNotLoad(runs[0].clone()));
    };
    if !load.has_function {
        let (file, name) = (tester.solution.name(), quote::path(given.name.as_ref()));
        let when = if load.has_exited { " before it calls `exit`" } else { "" };
        return Err(format!("{file} defines no top-level function `{name}`{when}").into());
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
    let template = Template::of(&outputs);
    let has_answers = template.is_some() || is_stopped_on_only_some(tester, &runs)?;
    let (template, exits_while_loading) = (template.unwrap_or(Template::bare()), load.has_exited);
    let method = Method::Function(Calls { answer, template, exits_while_loading, ..given.clone() });
    if !has_answers {
        return Err(Untested::NoAnswer(vec![tester.read_again(&runs[0], &method)]));
    }
    Settled::unless_unclear(tester, method, &runs)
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
