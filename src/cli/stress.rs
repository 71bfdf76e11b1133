//! `chessq stress`: tests a solution, reports, and saves the failing case.

use std::cell::{Cell, RefCell};
use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::{self, Arguments};
use crate::cli::flags::{self, Options};
use crate::cli::progress::with_progress;
use crate::cli::save::save;
use crate::cli::{colour, generate, query_file, Command, CommandError, StdPrinter};
use crate::problem::Problem;
use crate::stress::conclude::Conclusion;
use crate::stress::function::Function;
use crate::stress::run::{Program, Scratch};
use crate::stress::sanitizers::Sanitizers;
use crate::stress::solution::{Process, Solution};
use crate::stress::source::{self, Build, Language};
use crate::stress::{report, Calling, Evidence, Plan, Reading, Stress};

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
        flags::FUNCTION,
        flags::SAVE,
    ],
    help: include_str!("help/stress.txt"),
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
    if options.function.is_some() {
        check_function(problem, arguments)?;
    }
    let plan = plan(problem, options, printer)?;
    let scratch = Scratch::new().map_err(CommandError::Failed)?;

    let Some((file, language)) = source_file(arguments) else {
        let program = Program::exactly(&arguments.operands[1..]);
        let (solution, evidence) =
            (Process { program: &program, scratch: &scratch }, RefCell::default());
        let stress = as_given(problem, &solution, &evidence, options);
        return test(&stress, &plan, &Sanitizers::NotUsed, options, printer).map(drop);
    };

    let built = match with_status("building", || source::build(file, language, &scratch))? {
        Build::Ready(built) => built,
        Build::Failed(report) => {
            printer.reject();
            return printer.write_verdict(&report).map_err(CommandError::Write);
        }
    };
    let process = |program| Process { program, scratch: &scratch };
    let (solution, evidence) = (process(&built.program), RefCell::default());
    let mut stress = as_given(problem, &solution, &evidence, options);
    let function;
    if let Some(name) = &options.function {
        let driver = built.driver().map_err(CommandError::Failed)?;
        function = Function {
            driver,
            name,
            kind: problem.kind,
            scratch: &scratch,
            exits_while_loading: Cell::new(false),
        };
        stress = Stress { solution: &function, reading: Reading::Calls, ..stress };
    } else if !problem.is_judged {
        stress.takes_function = language.driver.is_some();
        follow_the_author(&mut stress, options)?;
    }
    printer.say(&format!("{}: {}; {}", solution.name(), built.how, report::method(&stress)));
    let is_accepted = test(&stress, &plan, &built.sanitizers.map(process), options, printer)?;
    if is_accepted && stress.calling == Calling::Stdin {
        let warning =
            with_status("building as UVa does", || built.uva_warning(problem, stress.time_limit))?;
        warning.iter().for_each(|warning| printer.say(warning));
    }
    Ok(())
}

/// Reports, saves, and returns whether the verdict is AC.
fn test(
    stress: &Stress,
    plan: &Plan,
    sanitizers: &Sanitizers<Process>,
    options: &Options,
    printer: &mut StdPrinter,
) -> Result<bool, CommandError> {
    let conclusion = with_progress(|progress| stress.test(plan, sanitizers, progress))
        .map_err(CommandError::Failed)?;
    let report = report::report(stress, &conclusion, colour::stdout_style());
    let written = printer.write_verdict(&report.verdict);
    report.warnings.iter().for_each(|warning| printer.say(warning));
    if let Conclusion::Rejected(rejection) = &conclusion {
        printer.reject();
        if let Some(name) = &options.save {
            let queries = rejection.queries().iter().map(|query| query.to_string());
            save(name, stress.problem, queries.len() as u64, queries, printer);
        }
    }
    written.map_err(CommandError::Write)?;
    Ok(matches!(conclusion, Conclusion::Accepted(_)))
}

fn plan(
    problem: &'static Problem,
    options: &Options,
    printer: &mut StdPrinter,
) -> Result<Plan, CommandError> {
    let Some(path) = &options.input else {
        return Ok(Plan::Generated(generate::generator(problem, options)?));
    };
    if options.seed.is_some() || options.count.is_some() {
        return Err("`--input` gives the queries, so leave out `--seed` and `--count`".into());
    }
    let (plan, warning) = query_file::read(path, problem).map_err(CommandError::Failed)?;
    warning.iter().for_each(|warning| printer.say(warning));
    Ok(plan)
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

fn check_function(problem: &Problem, arguments: &Arguments) -> Result<(), String> {
    let has_driver = |language: &Language| language.driver.is_some();
    let languages = Language::names(has_driver);
    Err(match source_file(arguments) {
        _ if problem.is_judged => format!(
            "`--function` is not for {}, since its judge runs a whole program",
            problem.name()
        ),
        _ if given_calling(&arguments.options).is_some() => {
            "`--function` makes all its calls in one run, so leave out `--args` and `--each`".into()
        }
        Some((_, language)) if has_driver(language) => return Ok(()),
        _ => format!(
            "`--function` can load only a source file, given with no `--`, in one of: {languages}"
        ),
    })
}

/// Tests as the options say, and guesses nothing.
fn as_given<'a>(
    problem: &'static Problem,
    solution: &'a dyn Solution,
    evidence: &'a RefCell<Evidence>,
    options: &Options,
) -> Stress<'a> {
    Stress {
        problem,
        solution,
        evidence,
        time_limit: options.time_limit.unwrap_or(DEFAULT_TIME_LIMIT),
        calling: given_calling(options).unwrap_or(Calling::Stdin),
        takes_function: false,
        reading: if options.is_loose { Reading::Loose } else { Reading::Exact },
    }
}

fn given_calling(options: &Options) -> Option<Calling> {
    options.as_arguments.then_some(Calling::Args).or(options.each.then_some(Calling::Each))
}

/// A free problem leaves the input and the wording to the program's author.
fn follow_the_author(stress: &mut Stress, options: &Options) -> Result<(), CommandError> {
    stress.reading = Reading::Loose;
    if given_calling(options).is_none() {
        let status = "finding out how it takes its queries";
        stress.calling = with_status(status, || Calling::choose(stress))?;
    }
    Ok(())
}

fn with_status<R>(
    status: &str,
    work: impl FnOnce() -> Result<R, String>,
) -> Result<R, CommandError> {
    with_progress(|progress| {
        progress(status.into());
        work().map_err(CommandError::Failed)
    })
}
