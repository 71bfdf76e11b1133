//! The words of an AC, and of its warnings.

use crate::tools::layout::{counted, indented, with_commas};
use crate::tools::stress::accept::Acceptance;
use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::Plan;
use crate::tools::stress::quote;
use crate::tools::stress::report::words::{asked, read_as, said, symptom};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Fault;

pub fn verdict(tester: &Tester, plan: &Plan, accepted: &Acceptance) -> String {
    let kind = tester.problem.kind;
    let count = kind.counted(plan.count());
    let files = match plan.files().len() as u64 {
        1 => String::new(),
        files => format!(" in {}", counted(files, "file")),
    };
    let all = if plan.is_whole_domain(kind) { ", which covers all that there are" } else { "" };
    let runs =
        if tester.method.calling() == Calling::Stdin { "" } else { " Each run had one query." };
    let mut details = String::new();
    if let Some(run) = &accepted.example {
        let (query, reply) = (asked(tester, &run.queries[0]), &run.replies[0]);
        let whole = if run.method.is_function() { run.text_of(reply) } else { &run.text };
        details += &format!("For {query}, {}.\n{}", said(tester, whole), read_as(run, reply));
    }
    if matches!(plan, Plan::Given(files) if files.iter().any(|file| file.is_tidied)) {
        details +=
            "The input was tidied first, so the program may still fail on the file as it is.\n";
    }
    if let Some(checked) = accepted.sanitized.filter(|&checked| checked < plan.count()) {
        details += &format!("The sanitizers could check {} of {count}.\n", with_commas(checked));
    }
    format!("AC: right on {count}{files}{all}.{runs}\n{}", indented(&details, 2))
}

pub fn warnings(name: &str, accepted: &Acceptance) -> Vec<String> {
    let of_forms = accepted.failed_forms.iter().map(|(form, run)| {
        let messages = match run.fault {
            Some(Fault::Crash) => quote::stack_trace(&run.execution.stderr, name),
            _ => String::new(),
        };
        (format!("a judge's input may have {form}, and then {name} {}", symptom(run)), messages)
    });
    let of_stderr = accepted.with_stderr.iter().map(|run| {
        (format!("{name} wrote to stderr:"), quote::first_messages(&run.execution.stderr))
    });
    let warning = |(summary, messages): (String, String)| {
        format!("warning: {summary}\n{}", indented(&messages, 2)).trim_end().into()
    };
    of_forms.chain(of_stderr).map(warning).collect()
}
