//! The message for a solution that gets no verdict.

use crate::tools::layout::{indented, with_commas};
use crate::tools::problem::QueryKind;
use crate::tools::stress::method::{AnswerIs, Calling, Calls, Method};
use crate::tools::stress::report::words::{asked, said, stderr_under, symptom};
use crate::tools::stress::settle::{Runs, Untested};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::{loose, quote};

const MORE_TIME: &str = "If it is only slow, give it a longer `--time-limit`.\n";
const ONLY_LABEL: &str = "Only what follows `Output:` was read, so keep that label for answers.\n";
const TAKES_A_LINE: &str =
    "It must take a whole query from one line, with no count first, or as arguments.\n";

/// `hint` is a sentence for a solution that may have to be called in another way, or is empty.
pub fn untested(tester: &Tester, why: &Untested, hint: &str) -> String {
    let name = tester.solution.name();
    let (summary, details) = match why {
        Untested::NoAnswer(runs) => no_answer(tester, runs, hint),
        Untested::Unclear(run) => (
            format!("nothing tells which of the answers that {name} gives is meant."),
            example(tester, run)
                + if has_label(run) { ONLY_LABEL } else { "" }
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
        Untested::OnlyBesideOthers(run) => (
            format!("{name} {} beside other runs, but not alone.", symptom(run)),
            example(tester, run)
                + "That run failed at random, or runs share a file. If they do, add `--threads 1`.",
        ),
        Untested::Error(message) => return message.clone(),
    };
    format!("not tested: {summary}\n{}", indented(&details, 2)).trim_end().into()
}

/// The headline says what was looked for. Under it come the `runs`, and what the solution must do.
fn no_answer(tester: &Tester, runs: &Runs, hint: &str) -> (String, String) {
    let (name, is_function) = (tester.solution.name(), tester.method.is_function());
    let some_end = runs.iter().any(|run| !run.was_stopped());
    let some_never_end = runs.iter().any(|run| run.was_stopped());
    let is_labelled = runs.iter().any(|run| !run.was_stopped() && has_label(run));
    let answer = match tester.problem.kind {
        QueryKind::Square => "`true`, `false`, `1` or `0` that reliably depends on the query",
        _ => "number that stands alone and reliably depends on the query",
    };
    let place = if is_labelled { "after the label `Output:`, " } else { "" };
    let summary = match (some_end, some_never_end) {
        (false, _) => format!("{name} did not stop, whatever it was asked."),
        (true, false) => format!("{place}{name} gives no {answer}."),
        (true, true) => format!("{name} either does not stop, or {place}gives no {answer}."),
    };
    let needs: [(bool, &str); 6] = [
        (is_labelled, ONLY_LABEL),
        (some_end, "Each query needs such an answer, and the same one every time.\n"),
        (some_end && is_function, "The function must take each word of the query as one string.\n"),
        (some_end && !is_function, TAKES_A_LINE),
        (some_never_end && !is_function, "It must stop when it reaches the end of input.\n"),
        (some_never_end, MORE_TIME),
    ];
    let mut details: String = runs.iter().map(|run| example(tester, run)).collect();
    details.extend(needs.into_iter().filter_map(|(applies, need)| applies.then_some(need)));
    (summary, details + hint)
}

fn has_label(run: &Trial) -> bool {
    let mut texts = run.replies.iter().map(|reply| run.method.part_of(run.text_of(reply)));
    texts.any(|text| loose::has_label(text, run.problem.kind))
}

/// How `run` got its queries, and what came of it.
fn example(tester: &Tester, run: &Trial) -> String {
    let first = asked(tester, &run.queries[0]);
    if run.method.is_function() {
        return match run.unclear_reply().or(run.replies.first().map(|it| (&*run.queries[0], it))) {
            Some((query, call)) => {
                format!("For {}, {}.\n", asked(tester, query), said(tester, run.text_of(call)))
            }
            None if run.was_stopped() => format!("The call {first} {}.\n", symptom(run)),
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
