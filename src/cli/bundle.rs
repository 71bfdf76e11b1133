//! `chessq bundle`: prints a judge submission.

use crate::cli::arguments::Arguments;
use crate::cli::{flags, Command, CommandError, StdPrinter};
use crate::query::answer::Format;
use crate::submission::{self, Language};

pub const COMMAND: Command =
    Command { name: "bundle", flags: &[flags::LANGUAGE, flags::FORMAT], run };

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let Arguments { options, operands } = arguments;
    if !operands.is_empty() {
        return Err(CommandError::Usage(
            "`chessq bundle` takes no file; it prints to stdout".into(),
        ));
    }
    let source = submission::source(
        options.language.unwrap_or(Language::Rust),
        options.format.unwrap_or(Format::Plain),
    );
    printer.write(source.as_bytes()).map_err(CommandError::Write)
}
