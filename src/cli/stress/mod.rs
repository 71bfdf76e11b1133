//! `chessq stress`: tests a solution, reports, and saves the failing case.

mod usage;

use std::path::Path;
use std::time::Duration;

use crate::cli::arguments::{self, Arguments};
use crate::cli::flags::{self, Options};
use crate::cli::progress::with_progress;
use crate::cli::save::save;
use crate::cli::stress::usage::{given_calling, source_file};
use crate::cli::{colour, generate, query_file, Command, CommandError, StdPrinter};
use crate::solver::engine::parallel::cores;
use crate::tools::problem::Problem;
use crate::tools::scratch::Scratch;
use crate::tools::stress::function::Function;
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::Plan;
use crate::tools::stress::run::Program;
use crate::tools::stress::settle::{settle, Settled};
use crate::tools::stress::solution::{Process, Solution};
use crate::tools::stress::source::{self, Build, Language};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::{report, steps, waits};

pub const COMMAND: Command = Command {
    name: "stress",
    flags: &[
        flags::SEED,
        flags::COUNT,
        flags::INPUT,
        flags::THREADS,
        flags::TIME_LIMIT,
        flags::ARGS,
        flags::EACH,
        flags::LOOSE,
        flags::FUNCTION,
        flags::SAVE,
    ],
    help: include_str!("../help/stress.txt"),
    run,
};

/// For a solution that gives no answer that depends on the query.
const COMMAND_HINT: &str = "If it takes one query a run, use `--args` or `--each`.";
const FUNCTION_HINT: &str = "To test a function that it defines, add `--function NAME`.";

/// A test to run, whatever its solution is.
struct Job<'a> {
    problem: &'static Problem,
    options: &'a Options,
    plan: Plan,
    time_limit: Duration,
    threads: usize,
    scratch: Scratch,
}

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let options = &arguments.options;
    let problem = arguments::problem(arguments.operands.first())?;
    usage::check(problem, arguments)?;
    let source = source_file(arguments);
    // A command runs among the user's files, which two runs at once could damage.
    let is_alone = source.is_none() && options.threads.is_none();
    let job = Job {
        problem,
        options,
        plan: plan(problem, options, printer)?,
        time_limit: options.time_limit.unwrap_or(waits::DEFAULT_TIME_LIMIT),
        threads: if is_alone { 1 } else { options.most_threads().min(cores()) },
        scratch: Scratch::new().map_err(CommandError::Failed)?,
    };
    match source {
        Some((file, language)) => job.test_source(file, language, printer),
        None => job.test_command(&Program::exactly(&arguments.operands[1..]), printer),
    }
}

impl Job<'_> {
    /// A command is called as the options say, and no other way is tried.
    fn test_command(
        &self,
        program: &Program,
        printer: &mut StdPrinter,
    ) -> Result<(), CommandError> {
        let solution = self.process(program);
        let settled =
            self.settle(&solution, &self.as_program(self.options.is_loose), false, COMMAND_HINT)?;
        self.test(&solution, &settled, None, COMMAND_HINT, printer).map(drop)
    }

    fn test_source(
        &self,
        file: &Path,
        language: &Language,
        printer: &mut StdPrinter,
    ) -> Result<(), CommandError> {
        let Job { problem, options, .. } = *self;
        let build =
            with_progress("building", |_| source::build(file, problem, language, &self.scratch));
        let built = match build.map_err(CommandError::Failed)? {
            Build::Ready(built) => built,
            Build::Failed(report) => {
                printer.reject();
                return printer.write_verdict(&report).map_err(CommandError::Write);
            }
        };
        let (driver, function, program);
        let (solution, settled): (&dyn Solution, Settled) = if let Some(name) = &options.function {
            driver = built.driver().map_err(CommandError::Failed)?;
            function = Function { driver: self.process(&driver), name, kind: problem.kind };
            (&function, self.settle(&function, &Method::of_function(name), false, "")?)
        } else {
            program = self.process(&built.program);
            let given = self.as_program(options.is_loose || !problem.is_judged);
            let hint = if language.driver.is_some() { FUNCTION_HINT } else { "" };
            (&program, self.settle(&program, &given, given_calling(options).is_none(), hint)?)
        };
        let method = &settled.method;
        printer.say(&format!("{}: {}; {}", built.program.name, built.how, report::method(method)));

        let sanitized = built.sanitized.as_ref().map(|program| self.process(program));
        let sanitized = sanitized.as_ref().map(|it| it as &dyn Solution);
        let is_accepted = self.test(solution, &settled, sanitized, "", printer)?;
        if is_accepted && problem.is_at_uva && method.calling() == Calling::Stdin {
            let warnings = with_progress("building as UVa does", |_| {
                built.uva_warnings(problem, self.time_limit)
            });
            warnings.map_err(CommandError::Failed)?.iter().for_each(|warning| printer.say(warning));
        }
        Ok(())
    }

    fn process<'a>(&'a self, program: &'a Program) -> Process<'a> {
        Process::new(program, &self.scratch)
    }

    /// The method that the options give, before anything is settled.
    fn as_program(&self, is_loose: bool) -> Method {
        let reading = if is_loose { Reading::LastInLine } else { Reading::Exact };
        Method::Program(given_calling(self.options).unwrap_or(Calling::Stdin), reading)
    }

    /// Fails with the message for a solution that cannot be tested, which ends in `hint`.
    fn settle(
        &self,
        solution: &dyn Solution,
        given: &Method,
        may_choose_calling: bool,
        hint: &str,
    ) -> Result<Settled, CommandError> {
        let tester = Tester::new(self.problem, solution, given, self.time_limit);
        let task = "finding out how it takes its queries";
        with_progress(task, |_| settle(&tester, may_choose_calling))
            .map_err(|why| CommandError::Failed(report::untested(&tester, &why, hint)))
    }

    /// Reports, saves, and returns whether the verdict is AC.
    fn test(
        &self,
        solution: &dyn Solution,
        Settled { method, probes }: &Settled,
        sanitized: Option<&dyn Solution>,
        hint: &str,
        printer: &mut StdPrinter,
    ) -> Result<bool, CommandError> {
        let tester = &Tester::new(self.problem, solution, method, self.time_limit);
        let outcome = with_progress("testing", |progress| {
            steps::test(tester, probes, &self.plan, sanitized, self.threads, progress)
        })
        .map_err(|why| CommandError::Failed(report::untested(tester, &why, hint)))?;
        let verdict = report::verdict(tester, &self.plan, &outcome, colour::stdout_style());
        let written = printer.write_verdict(&verdict);
        report::warnings(tester, &outcome).iter().for_each(|warning| printer.say(warning));
        if let Some(queries) = outcome.failing_input() {
            printer.reject();
            if let Some(name) = &self.options.save {
                let lines = queries.iter().map(|query| query.to_string());
                save(name, self.problem, queries.len() as u64, lines, printer);
            }
        }
        written.map_err(CommandError::Write)?;
        Ok(outcome.failing_input().is_none())
    }
}

fn plan(
    problem: &'static Problem,
    options: &Options,
    printer: &mut StdPrinter,
) -> Result<Plan, CommandError> {
    if options.inputs.is_empty() {
        return Ok(Plan::Generated(generate::generator(problem, options)?));
    }
    if options.seed.is_some() || options.count.is_some() {
        return Err("`--input` gives the queries, so leave out `--seed` and `--count`".into());
    }
    query_file::read_all(&options.inputs, problem, printer)
        .map(Plan::Given)
        .map_err(CommandError::Failed)
}
