//! What UVa would refuse in a solution that is right.

use crate::layout::indented;
use crate::problem::Problem;
use crate::stress::run::Ending;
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
        /// What to say if it then ends with a status other than 0. Without this, it is not run.
        on_failure: Option<&'static str>,
    },
    /// The program must have this name.
    StartsIn { program: &'static str, advice: &'static str },
}

impl Built<'_> {
    pub fn uva_warning(&self, problem: &Problem) -> Result<Option<String>, String> {
        let objection = match &self.builder.language.at_uva {
            Some(rule) if problem.is_at_uva => objection(&self.builder, rule, problem)?,
            _ => None,
        };
        let name = &self.builder.name;
        Ok(objection.map(|why| format!("warning: UVa would refuse {name}. {}", why.trim_end())))
    }
}

fn objection(
    builder: &Builder,
    rule: &UvaRule,
    problem: &Problem,
) -> Result<Option<String>, String> {
    let (dialects, strictness, advice, on_failure) = match *rule {
        UvaRule::StartsIn { program, advice } => {
            return Ok((builder.program != program).then(|| advice.into()))
        }
        UvaRule::Standards { dialects, strictness, advice, on_failure } => {
            (dialects, strictness, advice, on_failure)
        }
    };
    let is_known = builder.of_empty_program()?.making("uva").build(strictness)?.is_none();
    let strictness = if is_known { strictness } else { "" };
    let builder = builder.making("uva");
    let mut complaints = Vec::new();
    for dialect in dialects {
        match (builder.build(&format!("{dialect} {strictness}"))?, on_failure) {
            (Some(complaint), _) => complaints.push(complaint),
            (None, Some(advice)) => return Ok(fails(&builder, problem)?.then(|| advice.into())),
            (None, None) => return Ok(None),
        }
    }
    Ok(Some(format!("{advice}\n{}", indented(&builder.likeliest_errors(&complaints), 2))))
}

fn fails(builder: &Builder, problem: &Problem) -> Result<bool, String> {
    let stdin =
        builder.scratch.write("stdin", problem.input(&problem.kind.examples()).as_bytes())?;
    let run = builder.program(builder.language.run).run(&[], stdin.into(), &LIMITS);
    Ok(run.is_ok_and(|run| matches!(run.ending, Ending::Failure(_))))
}
