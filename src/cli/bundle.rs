//! `chessq bundle`: prints a judge submission.

use crate::cli::arguments::{self, Arguments};
use crate::cli::{flags, Command, CommandError, StdPrinter};
use crate::solver::query::answer::Format;
use crate::submission;
use crate::tools::problem::SubmissionLanguage;

pub const COMMAND: Command = Command {
    name: "bundle",
    flags: &[flags::LANGUAGE, flags::FORMAT],
    help: include_str!("help/bundle.txt"),
    run,
};

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let Arguments { options, operands, .. } = arguments;
    let source = match (&operands[..], options.format) {
        ([], format) => submission::all_in_one(
            format.unwrap_or(Format::Plain),
            options.language.unwrap_or(SubmissionLanguage::Rust),
        ),
        ([name], None) => {
            let problem = arguments::problem(Some(name))?;
            match options.language.unwrap_or(problem.language) {
                SubmissionLanguage::C => problem.in_c.into(),
                SubmissionLanguage::Rust => problem.in_rust.into(),
            }
        }
        ([_], Some(_)) => return Err("a problem has its own wording; leave out `--format`".into()),
        _ => return Err("`chessq bundle` takes no file; it prints to stdout".into()),
    };
    printer.write(source.as_bytes()).map_err(CommandError::Write)
}
