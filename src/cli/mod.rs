//! The `chessq` program: picks a command, runs it, and gives its exit status.

mod answer;
mod arguments;
mod bundle;
mod cases;
mod check;
pub mod colour;
mod files;
mod flags;
mod folders;
mod generate;
mod progress;
mod query_file;
mod save;
mod stress;

use std::ffi::OsString;
use std::io::{self, Stderr, Write};
use std::process::ExitCode;

use crate::cli::arguments::{Arguments, Request};
use crate::cli::flags::Flag;
use crate::solver::printer::Printer;
use crate::tools::problem;
use crate::tools::stress::source::Language;

type StdPrinter = Printer<Box<dyn Write + Send>, Stderr>;

pub struct Command {
    /// The word after `chessq`.
    name: &'static str,
    flags: &'static [Flag],
    /// `{problems}` and `{languages}` in it stand for those lists.
    help: &'static str,
    run: fn(&Arguments, &mut StdPrinter) -> Result<(), CommandError>,
}

impl Command {
    /// Such as "chessq gen".
    fn full_name(&self) -> String {
        format!("chessq {}", self.name).trim_end().into()
    }
}

const COMMANDS: &[Command] = &[check::COMMAND, bundle::COMMAND, generate::COMMAND, stress::COMMAND];

/// Why a command stops. Whatever it can carry on after, it tells the printer.
pub enum CommandError {
    Usage(String),
    /// Such as a file that cannot be read, or a program that cannot start.
    Failed(String),
    Write(io::Error),
}

impl<T: Into<String>> From<T> for CommandError {
    fn from(mistake: T) -> CommandError {
        CommandError::Usage(mistake.into())
    }
}

/// The program's `main`. It is public for the binary alone, and no part of the library.
pub fn command_line() -> ExitCode {
    let mut printer = Printer::new(files::stdout(), io::stderr());
    let words: Vec<OsString> = std::env::args_os().skip(1).collect();
    let (command, request) = read_request(&words);
    let outcome = match request {
        Ok(request) => run(command, request, &mut printer),
        Err(mistake) => Err(CommandError::Usage(mistake)),
    };
    let written = match outcome {
        Ok(()) => Ok(()),
        Err(CommandError::Write(error)) => Err(error),
        Err(CommandError::Usage(mistake)) => {
            printer.fail(&format!("{mistake}; see `{} --help`", command.full_name()));
            Ok(())
        }
        Err(CommandError::Failed(message)) => {
            printer.fail(&message);
            Ok(())
        }
    };
    ExitCode::from(printer.finish(written) as u8)
}

fn run(command: &Command, request: Request, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let text = match request {
        Request::Run(arguments) => return (command.run)(&arguments, printer),
        Request::Help => command
            .help
            .replace("{problems}", &problem::all_names())
            .replace("{languages}", &Language::names(|_| true)),
        Request::Version => format!("chessq {}\n", env!("CARGO_PKG_VERSION")),
    };
    printer.write(text.as_bytes()).map_err(CommandError::Write)
}

/// The command that `words` name, and what they ask of it or what is wrong with them.
fn read_request(words: &[OsString]) -> (&'static Command, Result<Request, String>) {
    let command_at = |place: usize| {
        let word = words.get(place)?;
        COMMANDS.iter().find(|command| word == command.name)
    };
    match (words.first(), command_at(0)) {
        (Some(word), _) if word == "help" => {
            (command_at(1).unwrap_or(&answer::COMMAND), Ok(Request::Help))
        }
        (_, Some(command)) => (command, arguments::parse(command, &words[1..])),
        (_, None) => (&answer::COMMAND, arguments::parse(&answer::COMMAND, words)),
    }
}
