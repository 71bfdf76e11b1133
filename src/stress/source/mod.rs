//! Builds a source file into a program, all within a temporary folder.

mod builder;
mod java;
mod languages;
mod tool;
mod uva;

pub use self::languages::Language;

use std::path::Path;
use std::thread;

use crate::layout::indented;
use crate::stress::run::{Program, Scratch};
use crate::stress::sanitizers::{self, Sanitizers};
use crate::stress::source::builder::Builder;

pub enum Build<'a> {
    Ready(Box<Built<'a>>),
    /// The report of a CE.
    Failed(String),
}

pub struct Built<'a> {
    /// As a judge would build it.
    pub program: Program,
    pub sanitizers: Sanitizers<Program>,
    /// Such as "C++ (-std=gnu++98)".
    pub how: String,
    builder: Builder<'a>,
}

impl Built<'_> {
    /// For a language that has one.
    pub fn driver(&self) -> Result<Program, String> {
        self.builder.driver()
    }
}

/// Fails, with a message, if the file cannot be read or its compiler does not work.
pub fn build<'a>(
    file: &Path,
    language: &'a Language,
    scratch: &'a Scratch,
) -> Result<Build<'a>, String> {
    let builder = Builder::new(file, language, scratch)?;
    let mut complaints: Vec<String> = Vec::new();
    for (index, dialect) in language.dialects.iter().enumerate() {
        let flags = format!("{} {dialect}", language.lenience);
        let (complaint, sanitizers) = thread::scope(|scope| {
            let second = scope.spawn(|| build_with_sanitizers(&builder, &flags));
            (builder.build(&flags), second.join().expect("a build does not panic"))
        });
        if let Some(complaint) = complaint? {
            complaints.push(complaint);
            continue;
        }
        let how = match index {
            0 => language.name.into(),
            _ => format!("{} ({dialect})", language.name),
        };
        let program = builder.program(language.run);
        return Ok(Build::Ready(Box::new(Built { program, sanitizers, how, builder })));
    }
    let errors = indented(&builder.likeliest_errors(&complaints), 2);
    Ok(Build::Failed(format!("CE: {} does not compile:\n{errors}", builder.name)))
}

fn build_with_sanitizers(plain: &Builder, flags: &str) -> Sanitizers<Program> {
    if !plain.language.takes_sanitizers {
        return Sanitizers::NotUsed;
    }
    let builder = plain.making("sanitized");
    if builder.build(&format!("{flags} {}", sanitizers::FLAGS)) != Ok(None) {
        return Sanitizers::DoNotBuild;
    }
    let mut program = builder.program(plain.language.run);
    program.variables.extend(sanitizers::VARIABLES.map(|(name, value)| (name, value.into())));
    Sanitizers::Built(program)
}
