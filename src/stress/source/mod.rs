//! Builds a source file into a program, all within a temporary folder.

mod java;
mod languages;

pub use self::languages::Language;

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{env, fs, io};

use crate::layout::indented;
use crate::stream::error::unreadable;
use crate::stress::quote;
use crate::stress::run::{Ending, Limits, Program, Scratch};

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), stdout_bytes: 1 << 20 };

/// The first fault that they find ends the run, so that its input can be shrunk.
const SANITIZERS: &str = "-fsanitize=address,undefined -fno-sanitize-recover=all";
/// A leak is no fault at a judge.
const SANITIZER_OPTIONS: &str = "detect_leaks=0";

pub enum Build {
    /// `how` is such as "C++ with sanitizers".
    Ready { program: Program, how: String },
    /// The report of a CE.
    Failed(String),
}

/// Fails, with a message, if the file cannot be read or its compiler cannot start.
pub fn build(file: &Path, language: &Language, scratch: &Scratch) -> Result<Build, String> {
    let builder = Builder::new(file, language, scratch)?;
    let (sanitizers, remark) = match language.takes_sanitizers {
        true if builder.has_sanitizers()? => (SANITIZERS, " with sanitizers"),
        true => ("", " without sanitizers, which do not work with this compiler"),
        false => ("", ""),
    };
    let mut failures: Vec<String> = Vec::new();
    for dialect in language.dialects {
        match builder.complaint(&format!("{} {sanitizers} {dialect}", language.build))? {
            Some(complaint) => failures.push(complaint),
            None => {
                let dialect = if dialect.is_empty() { "".into() } else { format!(" ({dialect})") };
                let how = format!("{}{dialect}{remark}", language.name);
                return Ok(Build::Ready { program: builder.program(language.run), how });
            }
        }
    }
    // The wrong dialect also complains of innocent lines. A compiler that does not know a
    // dialect names no line at all.
    let file_name = Path::new(&builder.source).file_name().unwrap_or_default().to_string_lossy();
    let about_the_file = failures.iter().filter(|complaint| complaint.contains(&*file_name));
    let fewest = about_the_file.min_by_key(|complaint| complaint.matches("error").count());
    let errors = quote::first_messages(fewest.unwrap_or(&failures[0]).as_bytes());
    Ok(Build::Failed(format!("CE: {} does not compile:\n{}", builder.name, indented(&errors, 2))))
}

#[derive(Clone)]
struct Builder<'a> {
    language: &'a Language,
    scratch: &'a Scratch,
    name: String,
    /// What `{source}` and `{program}` stand for.
    source: OsString,
    program: OsString,
}

impl<'a> Builder<'a> {
    fn new(
        file: &Path,
        language: &'a Language,
        scratch: &'a Scratch,
    ) -> Result<Builder<'a>, String> {
        let cannot_read = |error: io::Error| unreadable(&quote::path(file), &error);
        let text = fs::read(file).map_err(cannot_read)?;
        // An absolute path works from any folder, and no tool takes it for an option.
        let folder = env::current_dir().map_err(cannot_read)?;
        let mut source: OsString = folder.join(file).into();
        let mut program: OsString =
            scratch.folder().join(format!("main{}", env::consts::EXE_SUFFIX)).into();
        if let Some(names) = language.names {
            let names = names(&String::from_utf8_lossy(&text));
            scratch.write(&names.source, &text)?;
            source = names.source.into();
            program = names.program.map_or(program, OsString::from);
        }
        let name = quote::path(Path::new(file.file_name().unwrap_or_default()));
        Ok(Builder { language, scratch, name, source, program })
    }

    /// Whether an empty program builds with them, and then runs.
    fn has_sanitizers(&self) -> Result<bool, String> {
        self.scratch.write("empty", b"int main(void) { return 0; }\n")?;
        let empty = Builder { source: "empty".into(), ..self.clone() };
        Ok(empty.complaint(&format!("{} {SANITIZERS}", self.language.build))?.is_none()
            && empty.complaint(self.language.run)?.is_none())
    }

    /// Runs `command`, and gives what it printed if it fails.
    fn complaint(&self, command: &str) -> Result<Option<String>, String> {
        let missing = |message: String| {
            format!("{message}; it is needed for {}, which is {}", self.name, self.language.name)
        };
        let run = self.program(command).run(&[], Stdio::null(), &BUILD_LIMITS).map_err(missing)?;
        let printed = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into_owned();
        match run.ending {
            Ending::Success => Ok(None),
            Ending::Failure(_) | Ending::Flooded => Ok(Some(printed)),
            Ending::TimedOut | Ending::PipesHeld => Err(format!(
                "{}: the build was stopped after {} s",
                self.name,
                BUILD_LIMITS.time.as_secs()
            )),
        }
    }

    /// It runs in the temporary folder, so that any file it writes is removed with that.
    fn program(&self, command: &str) -> Program {
        let words = command.split_whitespace().map(|word| match word {
            "{source}" => self.source.clone(),
            "{program}" => self.program.clone(),
            _ => word.into(),
        });
        let folder = self.scratch.folder();
        Program {
            name: self.name.clone(),
            words: words.collect(),
            folder: Some(folder.into()),
            variables: vec![("TMPDIR", folder.into()), ("ASAN_OPTIONS", SANITIZER_OPTIONS.into())],
        }
    }
}
