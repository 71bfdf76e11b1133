//! `chessq stress`: tests a solution, reports, and saves the failing case.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::{self, Arguments};
use crate::cli::progress::with_progress;
use crate::cli::{colour, files, flags, generate, Command, CommandError, StdPrinter};
use crate::stress::{Program, Stress};

pub const COMMAND: Command = Command {
    name: "stress",
    flags: &[flags::SEED, flags::COUNT, flags::TIME_LIMIT, flags::ARGS, flags::SAVE],
    yields_to_file: true,
    run,
};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let Arguments { options, operands } = arguments;
    let problem = arguments::problem(operands.first())?;
    let [_, path, words @ ..] = &operands[..] else {
        return Err(
            format!("a command is needed: `chessq stress {} -- ./mine`", problem.name()).into()
        );
    };
    let stress = Stress {
        generator: generate::generator(problem, options)?,
        program: Program { path, arguments: words },
        time_limit: options.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        as_arguments: options.as_arguments,
    };
    let outcome = match with_progress(|progress| stress.run(progress)) {
        Ok(outcome) => outcome,
        Err(message) => {
            printer.fail(&message);
            return Ok(());
        }
    };

    let written = printer.write_verdict(&stress.report(&outcome, colour::stdout_style()));
    outcome.warnings.iter().for_each(|warning| printer.say(warning));
    if let Some((input, output)) = stress.failing_case(&outcome) {
        printer.reject();
        if let Some(Err(message)) = options.save.as_ref().map(|name| save(name, &input, &output)) {
            printer.fail(&message);
        }
    }
    written.map_err(CommandError::Write)
}

fn save(name: &str, input: &str, output: &str) -> Result<(), String> {
    // The output goes first, so that a refusal leaves no input without it.
    for (path, contents) in [(format!("{name}.out"), output), (format!("{name}.in"), input)] {
        let path = Path::new(&path);
        // `--save a` would otherwise overwrite a compiler's `a.out`.
        if files::is_program(path) {
            return Err(format!("{}: cannot save: it is a program", files::name(path)));
        }
        fs::write(path, contents)
            .map_err(|error| format!("{}: cannot save: {error}", files::name(path)))?;
    }
    Ok(())
}
