//! The words of an AC, and of its warnings.

use crate::layout::{indented, with_commas};
use crate::stress::conclude::{Acceptance, Shortfall, Warning};
use crate::stress::evidence::Picked;
use crate::stress::report::{said, symptom, Report};
use crate::stress::trial::Fault;
use crate::stress::{quote, Calling, Reading, Stress};

pub fn report(stress: &Stress, accepted: &Acceptance) -> Report {
    let name = stress.solution.name();
    let asked = stress.problem.kind.counted(accepted.asked);
    let all = if accepted.is_whole_domain { ", which covers all that there are" } else { "" };
    let runs = if stress.calling == Calling::Stdin { "" } else { " Each run had one query." };
    let mut verdict = format!("AC: right on {asked}{all}.{runs}\n");
    if let Some(picked) = &accepted.picked {
        let reply = said(stress, &picked.output[start_of_excerpt(stress, picked)..]);
        verdict +=
            &format!("  For {}, {reply}.\n  That is read as {}.\n", picked.query, picked.word);
    }
    if let Some(missed) = &accepted.shortfall {
        verdict += &format!("  The sanitizers {}.\n", shortfall(missed, &asked));
    }
    Report { verdict, warnings: accepted.warnings.iter().map(|it| warning(name, it)).collect() }
}

/// A long output is shown by its two ends, so it starts at the line of the different answer.
fn start_of_excerpt(stress: &Stress, picked: &Picked) -> usize {
    let rival = picked.rival.filter(|_| stress.reading != Reading::Calls).unwrap_or(0);
    picked.output[..rival].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1)
}

fn shortfall(shortfall: &Shortfall, asked: &str) -> String {
    let (checked, ending) = match *shortfall {
        Shortfall::DoNotBuild => return "checked none, since they do not build here".into(),
        Shortfall::OutOfTime(checked) => (checked, "ran out of time"),
        Shortfall::OutOfStack(checked) => (checked, "ran out of stack"),
        Shortfall::Crashed(checked) => (checked, "crashed, without naming a fault in your code"),
    };
    format!("checked {} of {asked}, and then {ending}", with_commas(checked))
}

fn warning(name: &str, warning: &Warning) -> String {
    let (summary, messages) = match warning {
        Warning::Encoding(warning) => return warning.clone(),
        Warning::Form(form, trial) => (
            format!("a judge's input may have {form}, and then {name} {}", symptom(trial)),
            match trial.fault {
                Some(Fault::Crash) => quote::stack_trace(&trial.execution.stderr, name),
                _ => String::new(),
            },
        ),
        Warning::Stderr(trial) => {
            (format!("{name} wrote to stderr:"), quote::first_messages(&trial.execution.stderr))
        }
    };
    format!("warning: {summary}\n{}", indented(&messages, 2)).trim_end().into()
}
