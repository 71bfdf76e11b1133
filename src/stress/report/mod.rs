//! Puts the evidence into words. Nothing here runs the program.

mod case;

use crate::explain::Style;
use crate::layout::{counted, indented, with_commas};
use crate::stress::blame::{Cause, Finding};
use crate::stress::report::case::Case;
use crate::stress::run::Ending;
use crate::stress::search::{Failure, Pass, Tally};
use crate::stress::trial::{Fault, Trial};
use crate::stress::{quote, Calling, Stress};

const RECIPE: &str = "To test a function, see \"A bare function\" in src/docs/stress.md.\n";
const MUTE: &str =
    "It printed nothing at all: it may be reading or writing a file, not stdin and stdout.\n";
const MUTE_CRASH: &str =
    "If its stderr shows no other cause, it may be reading or writing a file, not stdin and stdout.\n";

pub fn acceptance(stress: &Stress, pass: &Pass) -> String {
    let all = if pass.is_whole_domain { ", which covers all that there are" } else { "" };
    format!("AC: right on {}{all}.\n", stress.problem.kind.counted(pass.asked))
}

pub fn rejection(stress: &Stress, failure: &Failure, finding: &Finding, style: Style) -> String {
    let (name, trial) = (&stress.program.name, &*finding.trial);
    let is_mute = trial.execution.stdout.is_empty();
    let case = Case { stress, trial };
    let with_case = |introduction: &str, remark: &str| {
        let fault = fault(stress, failure, trial);
        let gap = if fault.len() + introduction.len() < 90 { " " } else { "\n" };
        let details = case.describe(remark, style) + &wording_advice(stress, failure, trial);
        (format!("{fault}.{gap}{introduction}:"), details)
    };
    let (summary, mut details) = match &finding.cause {
        Cause::Calling(wanted) => (
            wrong_calling(stress, *wanted),
            format!(
                "Given {}, it printed {}.\n",
                stress.problem.kind.counted(trial.queries.len() as u64),
                quote::output(&trial.execution.stdout)
            ),
        ),
        Cause::SameOutput if is_mute => {
            (format!("{name} gives no answer, whatever it is asked."), [MUTE, RECIPE].concat())
        }
        Cause::SameOutput => (
            format!("{name} prints the same output, whatever it is asked."),
            format!("It printed {}.\n{RECIPE}", quote::output(&trial.execution.stdout)),
        ),
        Cause::AnyInput => with_case(
            "Other queries fail in the same way, so this one is only an example",
            if is_mute && trial.fault == Some(Fault::Crash) { MUTE_CRASH } else { "" },
        ),
        Cause::Slow(finished) => slowness(stress, trial, finished),
        Cause::Queries { is_out_of_time: false, alone } => {
            with_case("The smallest input that shows it", &case.compared_with(alone))
        }
        Cause::Queries { is_out_of_time: true, alone } => {
            with_case("The smallest input found in the time allowed", &case.compared_with(alone))
        }
        Cause::SmallerIsUnsteady => {
            with_case("Smaller inputs do not fail every time. The input was", "")
        }
        Cause::DoesNotRepeat => {
            with_case("The failure does not repeat reliably. The input was", "")
        }
    };
    let stderr = quote::stack_trace(&trial.execution.stderr, name);
    if !stderr.is_empty() {
        details += &format!("Its stderr:\n{}", indented(&stderr, 2));
    }
    let verdict = match trial.fault {
        Some(Fault::Spacing) => "PE",
        Some(Fault::Crash) => "RE",
        Some(Fault::Timeout) => "TLE",
        _ => "WA",
    };
    format!("{verdict}: {summary}\n{}", indented(&details, 2))
}

/// What went wrong in one run, to follow the program's name.
pub fn symptom(trial: &Trial) -> String {
    let answers = counted((trial.replies.len() + trial.surplus) as u64, "answer");
    match (trial.execution.ending, trial.fault) {
        (Ending::Failure(status), _) => format!("ends with {status}"),
        (Ending::TimedOut, _) => "runs past the time limit".into(),
        (Ending::PipesHeld, _) => "ends, but leaves a child that runs past the time limit".into(),
        (Ending::Flooded, _) => {
            let limit = with_commas(trial.execution.stdout.len() as u64);
            format!("prints over {limit} bytes, and was stopped")
        }
        (_, Some(Fault::Wording)) => "words its answers wrongly".into(),
        (_, Some(Fault::Spacing)) => "gets its white space wrong".into(),
        _ if trial.is_in_step() => "gives a wrong answer".into(),
        _ => format!("prints {answers}, not {}", with_commas(trial.queries.len() as u64)),
    }
}

/// What the search saw. `shown` is the smaller run that the report goes on to show.
fn fault(stress: &Stress, failure: &Failure, shown: &Trial) -> String {
    let Tally { asked, wrong, missing, surplus } = failure.tally;
    // With one run a query, the search stops soon after the first wrong answer.
    let tried = if stress.calling == Calling::Stdin { "" } else { " tried" };
    let (name, asked) = (&stress.program.name, stress.problem.kind.counted(asked) + tried);
    let fault = match shown.fault {
        fault if fault != failure.trial.fault => {
            format!(
                "{name} gives a wrong answer. Given more queries, it {}",
                symptom(&failure.trial)
            )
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

fn wrong_calling(stress: &Stress, wanted: Calling) -> String {
    let flag = |calling: Calling| if calling == Calling::Args { "`--args`" } else { "`--each`" };
    let advice = match (stress.calling, wanted) {
        (given, Calling::Stdin) => format!("Leave out {}", flag(given)),
        (Calling::Stdin, _) => format!("Add {}", flag(wanted)),
        _ => format!("Use {} instead", flag(wanted)),
    };
    let would_fail = stress.problem.is_judged && wanted != Calling::Stdin;
    format!(
        "{} answers {}, but was given {}.\n{advice} to test it that way{}.",
        stress.program.name,
        wanted.in_words(),
        stress.calling.in_words(),
        if would_fail { ", though at a judge it would fail" } else { "" },
    )
}

fn slowness(stress: &Stress, timed_out: &Trial, finished: &Trial) -> (String, String) {
    let counted = |trial: &Trial| stress.problem.kind.counted(trial.queries.len() as u64);
    let summary = format!(
        "{} is too slow for {} in the time limit of {}.",
        stress.program.name,
        counted(timed_out),
        time_limit(stress)
    );
    let details = format!(
        "It had printed {} of the answers when it was stopped.\n\
         Given only {}, it finished in {:.2} s. No query was found on which it hangs.\n",
        with_commas(timed_out.replies.len() as u64),
        counted(finished),
        finished.execution.time.as_secs_f64(),
    );
    (summary, details)
}

fn wording_advice(stress: &Stress, failure: &Failure, shown: &Trial) -> String {
    let is_misworded = failure.trial.is_in_step()
        && failure.trial.replies.iter().any(|reply| reply.is_right && !reply.is_exact);
    let fact = match shown.fault {
        Some(Fault::Wording) => "",
        Some(Fault::Answer) if is_misworded && !stress.is_loose => "Its wording differs too. ",
        _ => return String::new(),
    };
    match stress.problem.is_judged {
        true => format!("{fact}A judge wants the exact wording, and nothing else.\n"),
        false => format!("{fact}This puzzle allows any wording, so add `--loose`.\n"),
    }
}

fn time_limit(stress: &Stress) -> String {
    format!("{} s", stress.time_limit.as_secs_f64())
}
