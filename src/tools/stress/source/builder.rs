//! Fills in a language's commands for one source file, and runs them.

use std::ffi::OsString;
use std::path::Path;
use std::process::Stdio;
use std::{env, fs, io};

use crate::solver::stream::error::unreadable;
use crate::tools::layout::indented;
use crate::tools::scratch::Scratch;
use crate::tools::stress::quote;
use crate::tools::stress::run::{Ending, Limits, Program};
use crate::tools::stress::solution::ALONE;
use crate::tools::stress::source::languages::Language;
use crate::tools::stress::source::tool::Tool;
use crate::tools::stress::waits;

pub const LIMITS: Limits =
    Limits { time: waits::BUILD, stdout_bytes: 1 << 20, renews_time: &|_| false };

/// What came of a command.
pub struct Attempt {
    pub has_passed: bool,
    /// All that it printed.
    pub messages: String,
}

#[derive(Clone)]
pub struct Builder<'a> {
    pub language: &'a Language,
    pub scratch: &'a Scratch,
    /// What reports call the file.
    pub name: String,
    tool: Tool,
    /// What `{switches}`, `{source}` and `{program}` stand for.
    switches: Vec<String>,
    source: OsString,
    pub program: OsString,
    /// If `source` is a copy in the temporary folder, its name.
    copy: Option<String>,
}

impl<'a> Builder<'a> {
    /// It takes the first of the language's tools that can build and run an empty program.
    /// Whatever fails after that is the file's fault. A file that `stands_alone` is copied.
    pub fn new(
        file: &Path,
        stands_alone: bool,
        language: &'a Language,
        scratch: &'a Scratch,
    ) -> Result<Builder<'a>, String> {
        let cannot_read = |error: io::Error| unreadable(&quote::path(file), &error);
        let text = fs::read(file).map_err(cannot_read)?;
        // An absolute path works from any folder, and no tool takes it for an option.
        let folder = env::current_dir().map_err(cannot_read)?;
        let name = quote::path(Path::new(file.file_name().unwrap_or_default()));
        let mut faults = String::new();
        for tool in Tool::candidates(language, &folder) {
            let builder = Builder {
                language,
                scratch,
                name: name.clone(),
                tool,
                switches: Vec::new(),
                source: OsString::new(),
                program: OsString::new(),
                copy: None,
            };
            let empty = builder.of_empty_program()?;
            match empty.check_tool() {
                Ok(()) => return builder.of(&folder.join(file), &text, stands_alone),
                Err(fault) => faults += &format!("\n{}", indented(&fault, 2).trim_end()),
            }
        }
        Err(format!("no tool for {} works here; it is needed for {name}:{faults}", language.name))
    }

    pub fn of_empty_program(&self) -> Result<Builder<'a>, String> {
        let name = format!("empty.{}", self.language.extensions[0]);
        let text = self.language.empty_program.as_bytes();
        self.scratch.write(&name, text)?;
        self.of(&self.scratch.folder().join(name), text, false)
    }

    fn of(&self, file: &Path, text: &[u8], stands_alone: bool) -> Result<Builder<'a>, String> {
        let code = String::from_utf8_lossy(text);
        let mut builder = Builder { source: file.into(), copy: None, ..self.making("main") };
        if let Some(names) = self.language.names {
            let names = names(&code);
            builder.copy = Some(names.source);
            builder.program = names.program.map_or(builder.program, OsString::from);
        } else if stands_alone {
            // Under its own name, a `queue.py` would hide that library.
            let extension = file.extension().unwrap_or_default().to_string_lossy();
            // If this fails, so does writing the copy.
            fs::create_dir(self.scratch.folder().join(self.language.fence)).ok();
            let copy = Path::new(self.language.fence).join(format!("chessq_solution.{extension}"));
            builder.copy = Some(copy.to_string_lossy().into());
        }
        if let Some(copy) = &builder.copy {
            self.scratch.write(copy, text)?;
            builder.source = self.scratch.folder().join(copy).into();
        }
        // The interpreter knows best whether it needs the switches.
        let switches = (self.language.switches)(&code);
        if !switches.is_empty() && !builder.build("")?.has_passed {
            builder.switches = switches;
        }
        Ok(builder)
    }

    /// The same, but what it builds has this name.
    pub fn making(&self, program: &str) -> Builder<'a> {
        let path = self.scratch.folder().join(format!("{program}{}", env::consts::EXE_SUFFIX));
        Builder { program: path.into(), ..self.clone() }
    }

    /// Runs the language's driver, with the source file as its first argument.
    pub fn driver(&self) -> Result<Program, String> {
        let (name, text) = self.language.driver.expect("the language has been checked");
        self.scratch.write(name, text.as_bytes())?;
        let source = self.scratch.folder().join(name).into();
        let mut driver =
            Builder { switches: Vec::new(), source, ..self.clone() }.program(self.language.run);
        driver.words.push(self.source.clone());
        Ok(driver)
    }

    fn check_tool(&self) -> Result<(), String> {
        for command in [self.language.build, self.language.run] {
            let attempt = self.attempt(command)?;
            if !attempt.has_passed {
                let tool = quote::path(Path::new(&self.program(command).words[0]));
                let messages = indented(&quote::first_messages(attempt.messages.as_bytes()), 2);
                return Err(format!("{tool}: fails even on an empty program\n{messages}"));
            }
        }
        Ok(())
    }

    pub fn build(&self, flags: &str) -> Result<Attempt, String> {
        self.attempt(&format!("{{build}} {} {flags}", self.language.quiet))
    }

    /// Fails, with a message, if the command cannot start or does not end.
    pub fn attempt(&self, command: &str) -> Result<Attempt, String> {
        let mut program = self.program(command);
        // The messages are searched for English words, and GCC has translations.
        program.variables.push(("LANGUAGE", "C".into()));
        let tool = quote::path(Path::new(&program.words[0]));
        // A program runs in a lane, just below the folder where it is built.
        let lane = if command == self.language.run { ALONE } else { "" };
        let run = program.run(&[], Stdio::null(), &LIMITS, lane);
        let run = run.map_err(|error| format!("{tool}: cannot start: {error}"))?;
        if let Ending::TimedOut | Ending::PipesHeld = run.ending {
            return Err(format!("{tool}: was stopped after {} s", LIMITS.time.as_secs()));
        }
        let messages = String::from_utf8_lossy(&[run.stderr, run.stdout].concat()).into();
        Ok(Attempt { has_passed: matches!(run.ending, Ending::Success), messages })
    }

    /// The first errors of one of several dialects. A wrong dialect also complains of innocent
    /// lines, and one that the compiler does not know names no line at all.
    pub fn likeliest_errors(&self, complaints: &[String]) -> String {
        let about_the_file = complaints.iter().filter(|it| it.contains(&self.name));
        let fewest = about_the_file.min_by_key(|complaint| complaint.matches("error").count());
        quote::first_messages(fewest.unwrap_or(&complaints[0]).as_bytes())
    }

    /// It runs in the temporary folder, so that any file it writes is removed with that.
    pub fn program(&self, command: &str) -> Program {
        let Language { build, lenience, unset, .. } = self.language;
        let command = command.replace("{build}", &format!("{build} {lenience}"));
        let words = command.split_whitespace().flat_map(|word| match word {
            "{builder}" => self.tool.builder.clone(),
            "{runner}" => self.tool.runner.clone(),
            "{switches}" => self.switches.iter().map(OsString::from).collect(),
            "{source}" => vec![self.source.clone()],
            "{program}" => vec![self.program.clone()],
            _ => vec![word.into()],
        });
        let folder = self.scratch.folder();
        let unset = unset.iter().map(|&name| (name, OsString::new()));
        Program {
            name: self.name.clone(),
            words: words.collect(),
            folder: Some(folder.into()),
            variables: unset.chain([("TMPDIR", folder.into())]).collect(),
            copy: self.copy.clone(),
            ..Program::default()
        }
    }
}
