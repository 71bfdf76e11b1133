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
    for (dialect, check) in others.iter().zip(check_syntax(&builder, others)?) {
        let attempt = match check {
            Some(check) if !check.has_passed => check,
            _ => build_both(&builder, dialect)?,
        };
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
    thread::scope(|scope| {
        if builder.language.takes_sanitizers {
            scope.spawn(|| {
                builder.making("sanitized").build(&format!("{dialect} {}", sanitizers::FLAGS))
            });
        }
        builder.build(dialect)
    })
}

/// Tries all the `dialects` at once, if the language has a quick way to do that.
fn check_syntax(builder: &Builder, dialects: &[&str]) -> Result<Vec<Option<Attempt>>, String> {
    let check = |dialect: &str| {
        let flag = builder.language.syntax_only;
        flag.map(|flag| builder.build(&format!("{dialect} {flag}"))).transpose()
    };
    thread::scope(|scope| {
        let checks = Vec::from_iter(dialects.iter().map(|dialect| scope.spawn(|| check(dialect))));
        checks.into_iter().map(|check| check.join().expect("a build does not panic")).collect()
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
