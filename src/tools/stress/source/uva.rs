//! What UVa would refuse in a solution that is right.

use std::time::Duration;

use crate::tools::layout::indented;
use crate::tools::problem::Problem;
use crate::tools::stress::run::{Ending, Limits};
use crate::tools::stress::solution::{Process, Solution};
use crate::tools::stress::source::builder::{Builder, LIMITS};
use crate::tools::stress::source::languages::{Language, UvaRule};

/// Each reason, with its mend. `time` is the limit for a run of the solution.
pub fn objections(
    builder: &Builder,
    problem: &Problem,
    time: Duration,
) -> Result<Vec<String>, String> {
    let Some(rule) = &builder.language.at_uva else {
        let (own, theirs) = (builder.language.name, Language::names(|it| it.at_uva.is_some()));
        return Ok(vec![format!("It has no {own}. Rewrite it in one of: {theirs}, Pascal.")]);
    };
    let misnamed = rule.program.filter(|&(name, _)| builder.program != name);
    let builder = &builder.making("uva");
    let other = match complaints(builder, rule)? {
        None => rule.on_exit_status.and_then(|mend| bad_exit(builder, problem, time, mend)),
        // A tool that cannot pass an empty program lacks the check, as Java 8 lacks `--release`.
        Some(_) if complaints(&builder.of_empty_program()?, rule)?.is_some() => None,
        Some(all) => {
            Some(format!("{}\n{}", rule.advice, indented(&builder.likeliest_errors(&all), 2)))
        }
    };
    Ok(misnamed.map(|(_, advice)| advice.into()).into_iter().chain(other).collect())
}

/// What each of the rule's commands printed, if the file passes none of them.
fn complaints(builder: &Builder, rule: &UvaRule) -> Result<Option<Vec<String>>, String> {
    if let Some((name, text)) = rule.script {
        builder.scratch.write(name, text.as_bytes())?;
    }
    let mut all: Vec<String> = Vec::new();
    for command in rule.commands {
        let attempt = builder.attempt(command)?;
        if attempt.has_passed && !attempt.messages.lines().any(|line| is_refusal(line, rule)) {
            return Ok(None);
        }
        all.push(without_harmless(&attempt.messages, rule));
    }
    Ok(Some(all))
}

/// A note may name a newer standard too, but it only explains another message.
fn is_refusal(line: &str, rule: &UvaRule) -> bool {
    line.contains("warning: ") && rule.refusals.iter().any(|words| line.contains(words))
}

/// Leaves out notes and harmless warnings, with the lines of source that they quote.
fn without_harmless(messages: &str, rule: &UvaRule) -> String {
    let mut is_kept = true;
    let kept = messages.split_inclusive('\n').filter(|line| {
        if ["error: ", "warning: ", "note: ", ": In "].iter().any(|start| line.contains(start)) {
            is_kept = line.contains("error: ") || is_refusal(line, rule);
        }
        is_kept
    });
    kept.collect()
}

/// `builder` has just built the program as UVa does.
fn bad_exit(builder: &Builder, problem: &Problem, time: Duration, mend: &str) -> Option<String> {
    let program = builder.program(builder.language.run);
    let process = Process::new(&program, builder.scratch);
    let run =
        process.run(&[], &problem.input(&problem.kind.examples()), &Limits { time, ..LIMITS });
    let Ending::Failure(status) = run.ok()?.ending else { return None };
    // A signal may be due to this machine: `-ansi` leaves `strdup` undeclared, which cuts its
    // pointer short, but only in a position-independent build.
    status.code().map(|_| format!("Built as it is there, it ends with {status}. {mend}"))
}
