//! `chessq gen`: prints valid input for a problem.

use crate::cli::arguments::{self, Arguments};
use crate::cli::flags::{self, Options};
use crate::cli::{Command, CommandError, StdPrinter};
use crate::problem::generate::{Generator, DEFAULT_SEED};
use crate::problem::Problem;

pub const COMMAND: Command =
    Command { name: "gen", flags: &[flags::SEED, flags::COUNT], yields_to_file: true, run };

const BYTES_A_WRITE: usize = 1 << 16;

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let problem = arguments::problem(arguments.operands.first())?;
    if arguments.operands.len() > 1 {
        return Err("`chessq gen` takes one problem and no file; it prints to stdout".into());
    }
    let generator = generator(problem, &arguments.options)?;
    let mut text = problem.header(generator.count);
    for query in generator.queries() {
        text.extend([&query, "\n"]);
        if text.len() >= BYTES_A_WRITE {
            printer.write(text.as_bytes()).map_err(CommandError::Write)?;
            text.clear();
        }
    }
    printer.write(text.as_bytes()).map_err(CommandError::Write)
}

pub fn generator(problem: &'static Problem, options: &Options) -> Result<Generator, String> {
    let count = match &options.count {
        None => problem.kind.default_count(),
        Some(value) => flags::whole_number(value, 1..=problem.case_count_limit.unwrap_or(u64::MAX))
            .map_err(|wanted| arguments::wrong_value("--count", &wanted, value))?,
    };
    Ok(Generator { problem, seed: options.seed.unwrap_or(DEFAULT_SEED), count })
}
