//! `chessq gen`: prints valid input for a problem, or saves it with its answers.

use crate::cli::arguments::{self, Arguments};
use crate::cli::flags::{self, Options};
use crate::cli::save::save;
use crate::cli::{Command, CommandError, StdPrinter};
use crate::tools::problem::generate::{Generator, DEFAULT_SEED};
use crate::tools::problem::Problem;

pub const COMMAND: Command = Command {
    name: "gen",
    flags: &[flags::SEED, flags::COUNT, flags::SAVE],
    help: include_str!("help/gen.txt"),
    run,
};

const BYTES_A_WRITE: usize = 1 << 16;

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let problem = arguments::problem(arguments.operands.first())?;
    if arguments.operands.len() > 1 {
        return Err(
            "`chessq gen` takes one problem and no file; to write files, use `--save`".into()
        );
    }
    let generator = generator(problem, &arguments.options)?;
    if let Some(name) = &arguments.options.save {
        save(name, problem, generator.count, generator.queries(), printer);
        return Ok(());
    }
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
