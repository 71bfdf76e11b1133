//! The message for a solution that gets no verdict.

use crate::layout::indented;
use crate::stress::method::Calling;
use crate::stress::report::words::{asked, said, stderr_under, symptom, EXITS_WHILE_LOADING};
use crate::stress::settle::Untested;
use crate::stress::tester::Tester;
use crate::stress::trial::Trial;
use crate::stress::{function, quote};

/// `hint` is a sentence that ends the message, or is empty.
pub fn untested(tester: &Tester, why: &Untested, hint: &str) -> String {
    let name = tester.solution.name();
    let (summary, details) = match why {
        Untested::IgnoresQueries(runs) => (
            format!("nothing in the output of {name} depends on the query."),
            runs.iter().map(|run| example(tester, run)).collect(),
        ),
        Untested::DoesNotLoad(run) => (
            format!("{name} does not load, so no call was made."),
            format!(
                "With no arguments and an empty stdin, it prints {}{}.\n{}",
                quote::output(&run.execution.stdout),
                bad_ending(run),
                stderr_under("Its stderr", tester, run)
            ),
        ),
    };
    format!("not tested: {summary}\n{}", indented(&(details + hint), 2)).trim_end().into()
}

/// How `run` got its first query, and what came of it.
fn example(tester: &Tester, run: &Trial) -> String {
    let (query, stdout) = (asked(tester, &run.queries[0]), &run.execution.stdout[..]);
    let mut text = match (run.replies.first(), run.method.calling) {
        (Some(call), _) if run.method.reading.is_of_calls() => {
            format!("For {query}, {}.\n", said(tester, run.text_of(call)))
        }
        (_, calling) => {
            let way = if calling == Calling::Args { "as arguments" } else { "on stdin" };
            format!(
                "Given {query} {way}, it prints {}{}.\n",
                quote::output(stdout),
                bad_ending(run)
            )
        }
    };
    if run.method.reading.is_of_calls()
        && function::Load::of(stdout).is_some_and(|it| it.has_exited)
    {
        text += EXITS_WHILE_LOADING;
    }
    text + &stderr_under("Its stderr", tester, run)
}

fn bad_ending(run: &Trial) -> String {
    match run.ended_well() {
        true => String::new(),
        false => format!(", and {}", symptom(run)),
    }
}
