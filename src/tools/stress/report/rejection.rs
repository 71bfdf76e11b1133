//! The words of every verdict but AC and CE.

use crate::tools::explain::Style;
use crate::tools::layout::{counted, indented, with_commas};
use crate::tools::stress::hang::Slowness;
use crate::tools::stress::method::{Calling, Method};
use crate::tools::stress::report::case;
use crate::tools::stress::report::words::{stderr_under, symptom};
use crate::tools::stress::search::Tally;
use crate::tools::stress::shrink::Extent;
use crate::tools::stress::steps::Rejection;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

/// `place` is the failing file, as in `2.in: `, or is empty.
pub fn verdict(tester: &Tester, rejection: &Rejection, place: &str, style: Style) -> String {
    let trial = &*rejection.shrunk.trial;
    let verdict = rejection.verdict;
    let summary = format!("{place}{}", summary(tester, trial, &rejection.tally));
    let introduction = match rejection.shrunk.extent {
        Extent::Smallest => "The smallest input that shows it",
        Extent::OutOfTime => "The smallest input found in the time allowed",
        Extent::Unsteady => "Shrinking gave up, since the failure comes and goes. The input was",
    };
    let gap = if summary.len() + introduction.len() < 90 { " " } else { "\n" };
    let mut details = case::describe(tester, trial, &remarks(tester, rejection), style);
    if trial.fault != Some(Fault::Caught) {
        details += &stderr_under("Its stderr", tester, trial);
    }
    if let Some(caught) = &rejection.caught {
        details += &stderr_under("On this input the sanitizers report", tester, caught);
    }
    format!("{verdict}: {summary}.{gap}{introduction}:\n{}", indented(&details, 2))
}

fn summary(tester: &Tester, shown: &Trial, tally: &Tally) -> String {
    let Tally { asked, wrong, missing, surplus, is_of_repeats } = *tally;
    let mut asked = tester.problem.kind.counted(asked);
    if is_of_repeats {
        asked += ", in a run that asks queries twice";
    } else if tester.method.calling() != Calling::Stdin {
        // The search stops soon after the first wrong answer.
        asked += " tried";
    }
    let name = tester.solution.name();
    // Shrinking may have found a wrong answer where the search missed one, or had one too many.
    match shown.fault {
        Some(Fault::Answer) if wrong > 0 => {
            format!("wrong on {} of {asked}", with_commas(wrong + missing))
        }
        Some(Fault::Answer) if missing > 0 && shown.surplus == 0 && !shown.has_all_answers() => {
            format!("no answer to {} of {asked}", with_commas(missing))
        }
        Some(Fault::Answer) if surplus > 0 && shown.surplus > 0 => {
            format!("{} to {asked}", counted(surplus, "surplus answer"))
        }
        Some(Fault::Misworded) => format!("right on {asked}, and only the wording differs"),
        Some(Fault::Encoding(flaw)) => format!("right on {asked}, but the output {flaw}"),
        Some(Fault::Spacing) => {
            let judgement = shown.judgement();
            let which = judgement.first_difference().map(|it| it.spacing_fault());
            format!("only white space differs: {}", which.unwrap_or("a line ends in a lone CR"))
        }
        Some(Fault::Timeout) => format!("{name} {} of {}", symptom(shown), time_limit(tester)),
        _ => format!("{name} {}", symptom(shown)),
    }
}

/// Sentences on the likely cause. A report gives no other explanation.
fn remarks(tester: &Tester, rejection: &Rejection) -> String {
    let Rejection { tally, shrunk, is_right_alone, .. } = rejection;
    let (fault, run) = (shrunk.trial.fault, &shrunk.trial.execution);
    let is_judged = tester.problem.is_judged;
    let never_answers = tally.missing > 0 && tally.missing == tally.asked;
    let is_silent = never_answers && run.stdout.is_empty() && run.stderr.is_empty();
    let remarks: [(bool, &str); 6] = [
        (
            is_silent && is_judged,
            "It printed nothing at all, so it may be reading or writing a file.\n",
        ),
        (
            matches!(tester.method, Method::Function(calls) if calls.exits_while_loading),
            "The file calls `exit` while it loads, so any lines after that never ran.\n",
        ),
        (
            fault == Some(Fault::Misworded) && !is_judged,
            "This puzzle allows any wording, so add `--loose`.\n",
        ),
        (*is_right_alone, "Each of these is right alone, but not together.\n"),
        (*is_right_alone && is_judged, "A judge gives all queries in one run.\n"),
        (
            fault == Some(Fault::Caught),
            "A plain build answers this rightly, so a judge may or may not notice.\n",
        ),
    ];
    remarks.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)).collect()
}

pub fn too_slow(tester: &Tester, slowness: &Slowness, place: &str) -> String {
    let Slowness { timed_out, finished } = slowness;
    let counted = |queries: usize| tester.problem.kind.counted(queries as u64);
    format!(
        "TLE: {place}{} is too slow for {} in the time limit of {}.\n  \
        It had given {} of the answers when it was stopped.\n  \
        In shorter runs, {} took {:.2} s. No query was found on which it hangs.\n",
        tester.solution.name(),
        counted(timed_out.queries.len()),
        time_limit(tester),
        with_commas(timed_out.replies.len() as u64),
        counted(finished.queries),
        finished.time.as_secs_f64(),
    )
}

fn time_limit(tester: &Tester) -> String {
    format!("{} s", tester.time_limit.as_secs_f64())
}
