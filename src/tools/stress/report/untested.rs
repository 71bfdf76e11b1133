//! The message for a solution that gets no verdict.

use crate::tools::layout::{indented, with_commas};
use crate::tools::problem::QueryKind;
use crate::tools::stress::method::{AnswerIs, Calling, Calls, Method};
use crate::tools::stress::quote;
use crate::tools::stress::report::words::{asked, said, stderr_under, symptom};
use crate::tools::stress::settle::Untested;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

const MORE_TIME: &str = "If it is only slow, give it a longer `--time-limit`.\n";

/// `hint` is a sentence for a solution that may have to be called in another way, or is empty.
pub fn untested(tester: &Tester, why: &Untested, hint: &str) -> String {
    let name = tester.solution.name();
    let (summary, details) = match why {
        Untested::NoAnswer(runs) => {
            let (summary, needs) = match runs.iter().all(|run| run.timed_out()) {
                true => (
                    format!("{name} gives no answer in time to any query that was tried."),
                    String::new(),
                ),
                false => (
                    format!("no answer that depends on the query was found in what {name} gives."),
                    needs(tester),
                ),
            };
            let examples: String = runs.iter().map(|run| example(tester, run)).collect();
            let time = if runs.iter().any(|run| run.timed_out()) { MORE_TIME } else { "" };
            (summary, examples + &needs + time + hint)
        }
        Untested::Unclear(run) => (
            format!("nothing tells which of the answers that {name} gives is meant."),
            example(tester, run)
                + match run.method {
                    Method::Function(Calls { answer: AnswerIs::Returned, .. }) => {
                        "Return the answer alone."
                    }
                    _ => "Print each answer alone on a line that starts with `Output:`.",
                },
        ),
        Untested::DoesNotLoad(run) => (
            format!("{name} does not load, so no call was made."),
            format!("With no arguments and an empty stdin, it {}", outcome(tester, run))
                + if run.timed_out() { MORE_TIME } else { "" },
        ),
    };
    format!("not tested: {summary}\n{}", indented(&details, 2)).trim_end().into()
}

fn needs(tester: &Tester) -> String {
    let input = match tester.method {
        Method::Function(_) => "The function must take each word of the query as one string.",
        Method::Program(..) => {
            "It must take a whole query from one line, with no count first, or as arguments."
        }
    };
    let answer = match tester.problem.kind {
        QueryKind::Square => "`true` or `false`, or `1` or `0`",
        _ => "a number that stands alone",
    };
    format!("{input}\nAn answer is {answer}.\n")
}

/// How `run` got its queries, and what came of it.
fn example(tester: &Tester, run: &Trial) -> String {
    let first = asked(tester, &run.queries[0]);
    if run.method.is_function() {
        return match run.unclear_reply().or(run.replies.first().map(|it| (&*run.queries[0], it))) {
            Some((query, call)) => {
                format!("For {}, {}.\n", asked(tester, query), said(tester, run.text_of(call)))
            }
            None if run.timed_out() => format!("The call {first} {}.\n", symptom(run)),
            None => format!("The call {first} fails.\n{}", stderr_under("Its stderr", tester, run)),
        };
    }
    let more = match &run.queries[1..] {
        [] => String::new(),
        [second] => format!(" and {second}"),
        others => format!(" and {} more", with_commas(others.len() as u64)),
    };
    let way = if run.method.calling() == Calling::Args { "as arguments" } else { "on stdin" };
    format!("Given {first}{more} {way}, it {}", outcome(tester, run))
}

fn outcome(tester: &Tester, run: &Trial) -> String {
    let ending = if run.ended_well() { String::new() } else { format!(", and {}", symptom(run)) };
    let stderr = stderr_under("Its stderr", tester, run);
    format!("prints {}{ending}.\n{stderr}", quote::output(run.text.as_bytes()))
}
