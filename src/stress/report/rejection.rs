//! The words of every verdict but AC and CE.

use crate::explain::Style;
use crate::layout::{counted, indented, with_commas};
use crate::problem::QueryKind;
use crate::stress::conclude::{Cause, Rejection, Remark};
use crate::stress::report::case::Case;
use crate::stress::report::{in_words, symptom};
use crate::stress::search::Tally;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{quote, Calling, Stress};

const ALL_IN_ONE_RUN: &str = "A judge gives all queries in one run, on stdin.";

pub fn verdict(stress: &Stress, rejection: &Rejection, style: Style) -> String {
    let (name, trial) = (stress.solution.name(), &*rejection.trial);
    let printed = quote::output(&trial.execution.stdout);
    let mut remarks: String =
        rejection.remarks.iter().map(|it| remark(stress, trial, it)).collect();
    if trial.fault == Some(Fault::Wording) {
        remarks += wording_advice(stress);
    }
    let function_advice = match stress.takes_function {
        true => "To test a function that it defines, add `--function NAME`.\n",
        false => "",
    };
    let with_case = |introduction: &str| {
        let fault = fault(stress, rejection);
        let gap = if fault.len() + introduction.len() < 90 { " " } else { "\n" };
        (format!("{fault}.{gap}{introduction}:"), Case { stress, trial }.describe(&remarks, style))
    };
    let (summary, mut details) = match &rejection.cause {
        Cause::Calling(wanted) => (
            wrong_calling(stress, *wanted),
            format!("Given {}, it printed {printed}.\n", queries_of(stress, trial)),
        ),
        Cause::SameOutput if trial.execution.stdout.is_empty() => {
            (format!("{name} gives no answer, whatever it is asked."), remarks + function_advice)
        }
        Cause::SameOutput => (
            format!("{name} prints the same output, whatever it is asked."),
            format!("It printed {printed}.\n{function_advice}"),
        ),
        Cause::UnrelatedAnswers => (
            format!("{name} gives answers that do not follow its queries."),
            format!("In one run it printed {printed}.\n{remarks}{function_advice}"),
        ),
        Cause::Loading => (
            format!("{name} {} while it is loaded, before any call.", symptom(trial)),
            "It is loaded with no arguments and an empty stdin.\n".into(),
        ),
        Cause::Slow(finished) => slowness(stress, trial, finished),
        Cause::AnyInput => {
            with_case("Other queries fail in the same way, so this one is only an example")
        }
        Cause::Queries { is_out_of_time: false } => with_case("The smallest input that shows it"),
        Cause::Queries { .. } => with_case("The smallest input found in the time allowed"),
        Cause::SmallerIsUnsteady => {
            with_case("Smaller inputs do not fail every time. The input was")
        }
        Cause::DoesNotRepeat => with_case("The failure does not repeat reliably. The input was"),
    };
    let stderr = |run: &Trial| indented(&quote::stack_trace(&run.execution.stderr, name), 2);
    if trial.fault != Some(Fault::Caught) && !stderr(trial).is_empty() {
        details += &format!("Its stderr:\n{}", stderr(trial));
    }
    if let Some(caught) = &rejection.caught {
        details += &format!("On this input the sanitizers report:\n{}", stderr(caught));
    }
    let verdict = match trial.fault {
        Some(Fault::Spacing) => "PE",
        Some(Fault::Crash | Fault::Caught) => "RE",
        Some(Fault::Timeout) => "TLE",
        _ => "WA",
    };
    format!("{verdict}: {summary}\n{}", indented(&details, 2))
}

/// What the search saw.
fn fault(stress: &Stress, rejection: &Rejection) -> String {
    let Rejection { failure, trial: shown, .. } = rejection;
    let Tally { asked, wrong, missing, surplus } = failure.tally;
    // With one run a query, the search stops soon after the first wrong answer.
    let tried = if stress.calling == Calling::Stdin { "" } else { " tried" };
    let (name, asked) = (stress.solution.name(), stress.problem.kind.counted(asked) + tried);
    let fault = match shown.fault {
        fault if fault != failure.trial.fault => {
            format!("{name} {}. Given more queries, it {}", symptom(shown), symptom(&failure.trial))
        }
        Some(Fault::Timeout) => format!("{name} {} of {}", symptom(shown), time_limit(stress)),
        Some(Fault::Wording) => format!("right on {asked}, and only the wording differs"),
        Some(Fault::Spacing) => {
            let which = shown.judgement.first_difference().map_or("", |it| it.spacing_fault());
            format!("only white space differs: {which}")
        }
        Some(Fault::Answer) if wrong > 0 => {
            format!("wrong on {} of {asked}", with_commas(wrong + missing))
        }
        Some(Fault::Answer) if missing > 0 => {
            format!("no answer to {} of {asked}", with_commas(missing))
        }
        Some(Fault::Answer) => format!("{} to {asked}", counted(surplus, "surplus answer")),
        _ => format!("{name} {}", symptom(shown)),
    };
    fault + if failure.is_on_repeats { ", in a run that asks queries twice" } else { "" }
}

fn remark(stress: &Stress, trial: &Trial, remark: &Remark) -> String {
    const STATE: &str = "so the program keeps state from one query to the next";
    let answer = match stress.problem.kind {
        QueryKind::Square => "`true`, `false`, `1` or `0`",
        _ => "a number",
    };
    match remark {
        Remark::ReadAs(word) => format!("That is read as {word}.\n"),
        Remark::NoAnswer => format!("That holds no answer, which must be {answer}.\n"),
        Remark::Miscounted => {
            format!(
                "Each line with {answer} in it counts as one answer, so it {}.\n",
                symptom(trial)
            )
        }
        Remark::ExitedEarly => {
            "The file calls `exit` while it loads, so any lines after that never ran.\n".into()
        }
        Remark::FailsOtherwiseAlone(alone) => {
            format!("Given only {}, it {}.\n", alone.queries[0], symptom(alone))
        }
        Remark::RightWithEach => {
            "With `--each` it gets this right. Add that, if one query a run is what you meant.\n"
                .into()
        }
        Remark::LaterOnesUnanswered => format!(
            "The later queries get no answer, though each is right alone.\n{ALL_IN_ONE_RUN}\n"
        ),
        Remark::RightAlone => format!("Each of these is right alone. {ALL_IN_ONE_RUN}\n"),
        Remark::KeepsState(queries) => match &queries[..] {
            [query] => format!("{query} is right alone, {STATE}.\n"),
            _ => format!("Each of these is right alone, {STATE}.\n"),
        },
        Remark::WordingDiffersToo => format!("Its wording differs too. {}", wording_advice(stress)),
        Remark::PlainBuildIsRight => {
            "A plain build answers this rightly, so a judge may or may not notice.\n".into()
        }
        Remark::Silent => "It printed nothing at all: it may be reading or writing a file, \
            or be only a function.\n"
            .into(),
    }
}

fn wording_advice(stress: &Stress) -> &'static str {
    match stress.problem.is_judged {
        true => "A judge wants the exact wording, and nothing else.\n",
        false => "This puzzle allows any wording, so add `--loose`.\n",
    }
}

fn wrong_calling(stress: &Stress, wanted: Calling) -> String {
    let flag = |calling: Calling| if calling == Calling::Args { "`--args`" } else { "`--each`" };
    let advice = match (stress.calling, wanted) {
        (given, Calling::Stdin) => format!("Leave out {} to test it that way.", flag(given)),
        _ if stress.problem.is_judged => ALL_IN_ONE_RUN.into(),
        (Calling::Stdin, _) => format!("Add {} to test it that way.", flag(wanted)),
        _ => format!("Use {} instead to test it that way.", flag(wanted)),
    };
    let (name, given) = (stress.solution.name(), in_words(stress.calling));
    format!("{name} answers {}, but was given {given}.\n{advice}", in_words(wanted))
}

fn slowness(stress: &Stress, timed_out: &Trial, finished: &Trial) -> (String, String) {
    let summary = format!(
        "{} is too slow for {} in the time limit of {}.",
        stress.solution.name(),
        queries_of(stress, timed_out),
        time_limit(stress)
    );
    let mut details = format!(
        "It had given {} of the answers when it was stopped.\n\
         Another run, of {}, finished in {:.2} s. No query was found on which it hangs.\n",
        with_commas(timed_out.replies.len() as u64),
        queries_of(stress, finished),
        finished.execution.time.as_secs_f64(),
    );
    if !stress.problem.is_judged {
        details += "This puzzle sets no time limit, so you may raise `--time-limit`.\n";
    }
    (summary, details)
}

fn queries_of(stress: &Stress, trial: &Trial) -> String {
    stress.problem.kind.counted(trial.queries.len() as u64)
}

fn time_limit(stress: &Stress) -> String {
    format!("{} s", stress.time_limit.as_secs_f64())
}
