//! What the author of an accepted program should still know.

use crate::layout::indented;
use crate::problem::QueryKind;
use crate::stress::search::Pass;
use crate::stress::trial::Fault;
use crate::stress::{quote, report, Calling, Stress};

/// Input that a judge neither promises nor rules out.
struct Form {
    name: &'static str,
    /// How many times as many queries it has as a run that passed.
    scale: u32,
    rewrite: fn(&str) -> String,
}

const FORMS: [Form; 5] = [
    Form { name: "no last line end", scale: 1, rewrite: |input| input.trim_end().into() },
    Form { name: "a blank last line", scale: 1, rewrite: |input| format!("{input}\n") },
    Form { name: "CRLF line ends", scale: 1, rewrite: |input| input.replace('\n', "\r\n") },
    Form {
        name: "a blank at the end of each line",
        scale: 1,
        rewrite: |input| input.replace('\n', " \n"),
    },
    Form { name: "five times as many boards", scale: 5, rewrite: str::to_string },
];

pub fn after_pass(stress: &Stress, pass: &Pass) -> Result<Vec<String>, String> {
    let name = &stress.program.name;
    let mut warnings = pass.first_run.judgement.warnings().to_vec();
    let mut noisy_run = pass.noisy_run.clone();

    let is_as_at_a_judge = stress.problem.is_judged && stress.calling == Calling::Stdin;
    let applies = |form: &&Form| form.scale == 1 || stress.problem.kind == QueryKind::Board;
    for form in FORMS.iter().filter(|_| is_as_at_a_judge).filter(applies) {
        let queries = vec![&pass.first_run.queries[..]; form.scale as usize].concat();
        let input = (form.rewrite)(&stress.problem.input(&queries));
        let trial = stress.run(&queries, &[], &input, stress.time_limit * form.scale)?;
        if trial.fault.is_some() {
            let mut warning = format!(
                "warning: a judge's input may have {}, and then {name} {}\n",
                form.name,
                report::symptom(&trial),
            );
            if trial.fault == Some(Fault::Crash) {
                warning += &indented(&quote::stack_trace(&trial.execution.stderr, name), 2);
            }
            warnings.push(warning.trim_end().into());
        } else if !trial.execution.stderr.is_empty() {
            noisy_run.get_or_insert(trial);
        }
    }

    if let Some(trial) = noisy_run {
        let start = indented(&quote::first_messages(&trial.execution.stderr), 2);
        warnings.push(format!("warning: {name} wrote to stderr:\n{}", start.trim_end()));
    }
    Ok(warnings)
}
