//! What UVa would refuse in a solution that is right.

use std::process::ExitStatus;
use std::time::Duration;

use crate::layout::indented;
use crate::problem::Problem;
use crate::stress::run::{Ending, Limits};
use crate::stress::source::builder::{Builder, LIMITS};
use crate::stress::source::Built;

/// How UVa takes a language.
pub enum UvaRule {
    /// The file must build under one of these standards.
    Standards {
        dialects: &'static [&'static str],
        /// Makes errors of what a compiler of today lets pass, but UVa's does not. It is left
        /// out for a compiler that does not know these flags.
        strictness: &'static str,
        /// The cause, and how to mend it.
        advice: &'static str,
        /// The mend, if it then exits with a status other than 0. Without this, it is not run.
        on_exit_status: Option<&'static str>,
    },
    /// The program must have this name.
    StartsIn { program: &'static str, advice: &'static str },
}

impl Built<'_> {
    pub fn uva_warning(&self, problem: &Problem, time: Duration) -> Result<Option<String>, String> {
        let objection = match &self.builder.language.at_uva {
            Some(rule) if problem.is_at_uva => rule.objection(&self.builder, problem, time)?,
            _ => None,
        };
        let name = &self.builder.name;
        Ok(objection.map(|why| format!("warning: UVa would refuse {name}. {}", why.trim_end())))
    }
}

impl UvaRule {
    fn objection(
        &self,
        builder: &Builder,
        problem: &Problem,
        time: Duration,
    ) -> Result<Option<String>, String> {
        let (dialects, strictness, advice, on_exit_status) = match *self {
            UvaRule::StartsIn { program, advice } => {
                return Ok((builder.program != program).then(|| advice.into()))
            }
            UvaRule::Standards { dialects, strictness, advice, on_exit_status } => {
                (dialects, strictness, advice, on_exit_status)
            }
        };
        let is_known = builder.of_empty_program()?.making("uva").build(strictness)?.is_none();
        let strictness = if is_known { strictness } else { "" };
        let builder = builder.making("uva");
        let mut complaints = Vec::new();
        for dialect in dialects {
            if let Some(complaint) = builder.build(&format!("{dialect} {strictness}"))? {
                complaints.push(complaint);
                continue;
            }
            let Some(mend) = on_exit_status else { return Ok(None) };
            return Ok(failure(&builder, problem, time)?.map(|status| {
                // A signal has some other cause.
                let mend = if status.code().is_some() { mend } else { "" };
                format!("Built with `{dialect}`, as there, it ends with {status}. {mend}")
            }));
        }
        Ok(Some(format!("{advice}\n{}", indented(&builder.likeliest_errors(&complaints), 2))))
    }
}

fn failure(
    builder: &Builder,
    problem: &Problem,
    time: Duration,
) -> Result<Option<ExitStatus>, String> {
    let input = problem.input(&problem.kind.examples());
    let stdin = builder.scratch.write("stdin", input.as_bytes())?;
    let limits = Limits { time, ..LIMITS };
    let run = builder.program(builder.language.run).run(&[], stdin.into(), &limits);
    Ok(match run.map(|run| run.ending) {
        Ok(Ending::Failure(status)) => Some(status),
        _ => None,
    })
}
