//! Builds a source file into a program, all within a temporary folder.

mod builder;
mod languages;
mod names;
mod switches;
mod tool;
mod uva;

pub use self::languages::Language;

use std::path::Path;
use std::thread;
use std::time::Duration;

use crate::tools::layout::indented;
use crate::tools::problem::Problem;
use crate::tools::scratch::Scratch;
use crate::tools::stress::run::Program;
use crate::tools::stress::sanitizers;
use crate::tools::stress::source::builder::{Attempt, Builder};

pub enum Build<'a> {
    Ready(Box<Built<'a>>),
    /// The report of a CE.
    Failed(String),
}

pub struct Built<'a> {
    /// As a judge would build it.
    pub program: Program,
    /// For a language that takes sanitizers. If they do not build here, it cannot start.
    pub sanitized: Option<Program>,
    /// Such as "C++ (-std=gnu++98)".
    pub how: String,
    builder: Builder<'a>,
}

impl Built<'_> {
    /// For a language that has one.
    pub fn driver(&self) -> Result<Program, String> {
        self.builder.driver()
    }

    pub fn uva_warnings(&self, problem: &Problem, time: Duration) -> Result<Vec<String>, String> {
        let name = &self.builder.name;
        let warning = |why: String| format!("warning: UVa would refuse {name}. {}", why.trim_end());
        Ok(uva::objections(&self.builder, problem, time)?.into_iter().map(warning).collect())
    }
}

/// Fails, with a message, if the file cannot be read or its compiler does not work.
pub fn build<'a>(
    file: &Path,
    problem: &Problem,
    language: &'a Language,
    scratch: &'a Scratch,
) -> Result<Build<'a>, String> {
    // A judge gets the one file, and nothing that lies beside it.
    let builder = Builder::new(file, problem.is_judged, language, scratch)?;
    let (usual, others) = language.dialects.split_first().expect("a language has a dialect");
    let attempt = build_both(&builder, usual)?;
    if attempt.has_passed {
        return Ok(ready(builder, language.name.into()));
    }
    let mut complaints: Vec<String> = vec![attempt.messages];
    for (dialect, refusal) in others.iter().zip(check_syntax(&builder, others)) {
        let attempt = refusal.map_or_else(|| build_both(&builder, dialect), Ok)?;
        if attempt.has_passed {
            return Ok(ready(builder, format!("{} ({dialect})", language.name)));
        }
        complaints.push(attempt.messages);
    }
    let errors = indented(&builder.likeliest_errors(&complaints), 2);
    Ok(Build::Failed(format!("CE: {} does not compile:\n{errors}", builder.name)))
}

/// Makes the plain build, and any sanitized one beside it. Only the plain one must work.
fn build_both(builder: &Builder, dialect: &str) -> Result<Attempt, String> {
    if !builder.language.takes_sanitizers {
        return builder.build(dialect);
    }
    let flags = format!("{dialect} {}", sanitizers::FLAGS);
    let sanitized = || builder.making("sanitized").build(&flags);
    let attempt = thread::scope(|scope| {
        drop(thread::Builder::new().spawn_scoped(scope, sanitized));
        builder.build(dialect)
    })?;
    // A failure that does not name the file may be that of a machine too full for two builds.
    match attempt.has_passed || attempt.messages.contains(&builder.name) {
        true => Ok(attempt),
        false => builder.build(dialect),
    }
}

/// Tries all the `dialects` at once, if the language has a quick way to do that. Gives the attempt
/// of each that finds fault with the file.
fn check_syntax(builder: &Builder, dialects: &[&str]) -> Vec<Option<Attempt>> {
    let check = |dialect: &str| {
        let check = builder.build(&format!("{dialect} {}", builder.language.syntax_only?)).ok()?;
        (!check.has_passed && check.messages.contains(&builder.name)).then_some(check)
    };
    thread::scope(|scope| {
        let start = |dialect| thread::Builder::new().spawn_scoped(scope, move || check(dialect));
        let checks = Vec::from_iter(dialects.iter().copied().map(start)).into_iter();
        checks.map(|check| check.ok()?.join().expect("a build does not panic")).collect()
    })
}

fn ready(builder: Builder, how: String) -> Build {
    let run = builder.language.run;
    let sanitized = builder.language.takes_sanitizers.then(|| {
        let mut program = builder.making("sanitized").program(run);
        program.variables.extend(sanitizers::VARIABLES.map(|(name, value)| (name, value.into())));
        Program { sign_of_hang: Some(sanitizers::SIGN_OF_HANG), ..program }
    });
    Build::Ready(Box::new(Built { program: builder.program(run), sanitized, how, builder }))
}
