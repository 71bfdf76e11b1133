//! `chessq stress`: tests a solution, reports, and saves the failing case.

use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::{self, Arguments};
use crate::cli::flags::{self, Options};
use crate::cli::progress::with_progress;
use crate::cli::save::save;
use crate::cli::{colour, generate, query_file, Command, CommandError, StdPrinter};
use crate::problem::Problem;
use crate::stress::source::{self, Build, Language};
use crate::stress::{Calling, Plan, Program, Scratch, Stress};

pub const COMMAND: Command = Command {
    name: "stress",
    flags: &[
        flags::SEED,
        flags::COUNT,
        flags::INPUT,
        flags::TIME_LIMIT,
        flags::ARGS,
        flags::EACH,
        flags::LOOSE,
        flags::SAVE,
    ],
    help: include_str!("help/stress.txt"),
    yields_to_file: true,
    run,
};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let options = &arguments.options;
    let problem = arguments::problem(arguments.operands.first())?;
    if arguments.operands.len() < 2 {
        let example = format!("`chessq stress {} mine.cpp`", problem.name());
        return Err(format!("a source file or a command is needed, as in {example}").into());
    }
    if options.as_arguments && options.each {
        return Err("give `--args` or `--each`, but not both".into());
    }
    let plan = plan(problem, options, printer)?;
    let scratch = Scratch::new().map_err(CommandError::Failed)?;

    let (program, built_as) = match source_file(arguments) {
        None => (Program::exactly(&arguments.operands[1..]), None),
        Some((file, language)) => match build(file, language, &scratch)? {
            Build::Ready { program, how } => (program, Some(how)),
            Build::Failed(report) => {
                printer.reject();
                return printer.write_verdict(&report).map_err(CommandError::Write);
            }
        },
    };
    let mut stress = Stress {
        problem,
        program: &program,
        scratch: &scratch,
        time_limit: options.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        calling: given_calling(options).unwrap_or(Calling::Stdin),
        is_loose: options.is_loose,
    };
    if let Some(how) = built_as {
        if !problem.is_judged {
            follow_the_author(&mut stress, options)?;
        }
        let wording = if stress.is_loose { "any wording" } else { "exact wording" };
        printer.say(&format!("{}: {how}; {}; {wording}", program.name, stress.calling.in_words()));
    }

    let outcome = with_progress(|progress| stress.test(plan, colour::stdout_style(), progress))
        .map_err(CommandError::Failed)?;
    let written = printer.write_verdict(&outcome.report);
    outcome.warnings.iter().for_each(|warning| printer.say(warning));
    if let Some(queries) = outcome.failing_queries {
        printer.reject();
        if let Some(name) = &options.save {
            save(name, problem, queries.len() as u64, queries.into_iter(), printer);
        }
    }
    written.map_err(CommandError::Write)
}

fn plan(
    problem: &'static Problem,
    options: &Options,
    printer: &mut StdPrinter,
) -> Result<Plan, CommandError> {
    let Some(path) = &options.input else {
        return Ok(Plan::generated(generate::generator(problem, options)?));
    };
    if options.seed.is_some() || options.count.is_some() {
        return Err("`--input` gives the queries, so leave out `--seed` and `--count`".into());
    }
    let (queries, warning) = query_file::read(path, problem).map_err(CommandError::Failed)?;
    warning.iter().for_each(|warning| printer.say(warning));
    Ok(Plan::given(queries, problem))
}

/// A lone operand after the problem, with no `--` before it and a known extension.
fn source_file(arguments: &Arguments) -> Option<(&Path, &'static Language)> {
    match &arguments.operands[..] {
        [_, file] if arguments.operands_after_dashes == 0 => {
            Some((Path::new(file), Language::of(Path::new(file))?))
        }
        _ => None,
    }
}

fn build(file: &Path, language: &Language, scratch: &Scratch) -> Result<Build, CommandError> {
    with_progress(|progress| {
        progress("building".into());
        source::build(file, language, scratch).map_err(CommandError::Failed)
    })
}

fn given_calling(options: &Options) -> Option<Calling> {
    options.as_arguments.then_some(Calling::Args).or(options.each.then_some(Calling::Each))
}

/// A free problem leaves the input and the wording to the program's author.
fn follow_the_author(stress: &mut Stress, options: &Options) -> Result<(), CommandError> {
    stress.is_loose = true;
    if given_calling(options).is_none() {
        stress.calling = with_progress(|progress| {
            progress("finding out how it takes its queries".into());
            Calling::choose(stress).map_err(CommandError::Failed)
        })?;
    }
    Ok(())
}
