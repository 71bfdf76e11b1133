//! What `stress` concludes, tested on made-up programs with a made-up clock.

mod acceptance;
mod blame;
mod calling;
mod limits;
mod sanitizers;
mod timeouts;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use crate::explain::Style;
use crate::problem::generate::Generator;
use crate::problem::Problem;
use crate::stress::conclude::Conclusion;
use crate::stress::run::{Ending, Execution, Limits};
use crate::stress::sanitizers::Sanitizers;
use crate::stress::solution::Solution;
use crate::stress::{report, Calling, Plan, Reading, Stress};
use crate::tests::support::problems;

const FOR_EVER: f64 = 1e6;

/// One run of a made-up program, which reads and changes these fields.
#[derive(Default)]
struct Run {
    /// How many runs came before it.
    number: usize,
    /// The query, if it was given as arguments.
    argument: Option<String>,
    /// The lines of stdin.
    lines: Vec<String>,
    stdout: String,
    stderr: String,
    status: i32,
    seconds: f64,
    time_limit: f64,
}

impl Run {
    fn print(&mut self, line: impl ToString) {
        if self.seconds < self.time_limit {
            self.stdout += &(line.to_string() + "\n");
        }
    }

    /// Prints what `answer` makes of each line.
    fn answer_lines(&mut self, mut answer: impl FnMut(&str) -> String) {
        self.lines.clone().iter().for_each(|line| self.print(answer(line)));
    }

    fn has(&self, query: &str) -> bool {
        self.lines.iter().any(|line| line == query)
    }
}

/// The oracle's answer to a square, a pair or a piece query.
fn right(query: &str) -> String {
    thread_local! {
        static ANSWERS: HashMap<String, String> =
            ["colour", "knight", "pixels"].into_iter().flat_map(problems::cases).collect();
    }
    ANSWERS.with(|answers| answers[query].clone())
}

fn sentence(pair: &str, moves: &str) -> String {
    format!("To get from {} to {} takes {moves} knight moves.", &pair[..2], &pair[3..])
}

type Program<'a> = &'a dyn Fn(&mut Run);

struct MadeUp<'a> {
    program: Program<'a>,
    runs: Cell<usize>,
    clock: &'a Cell<Instant>,
}

impl Solution for MadeUp<'_> {
    fn name(&self) -> &str {
        "mine"
    }

    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String> {
        let mut run = Run {
            number: self.runs.replace(self.runs.get() + 1),
            argument: (!arguments.is_empty()).then(|| arguments.join(" ")),
            lines: stdin
                .lines()
                .map(|it| it.trim().to_string())
                .filter(|it| !it.is_empty())
                .collect(),
            seconds: 0.002,
            time_limit: limits.time.as_secs_f64(),
            ..Run::default()
        };
        (self.program)(&mut run);
        let ending = match run.status {
            _ if run.stdout.len() > limits.stdout_bytes => Ending::Flooded,
            _ if run.seconds >= run.time_limit => Ending::TimedOut,
            0 => Ending::Success,
            status => Ending::Failure(ExitStatus::from_raw(status << 8)),
        };
        run.stdout.truncate(limits.stdout_bytes);
        let time = limits.time.min(Duration::from_secs_f64(run.seconds));
        self.clock.set(self.clock.get() + time);
        Ok(Execution { ending, time, stdout: run.stdout.into(), stderr: run.stderr.into() })
    }

    fn now(&self) -> Instant {
        self.clock.get()
    }
}

/// A test to run, with a time limit of 5 seconds.
struct Test {
    problem: &'static Problem,
    plan: Plan,
    /// If there is none, it is found out.
    calling: Option<Calling>,
    reading: Reading,
}

#[derive(Debug)]
struct Outcome {
    /// The verdict, and then any warnings.
    report: String,
    calling: Calling,
    blamed: Vec<String>,
    runs: usize,
    seconds: f64,
}

/// As `chessq stress PROBLEM -- COMMAND` would test it.
fn command(problem: &str) -> Test {
    let problem = Problem::named(problem).unwrap();
    let plan = Plan::Generated(Generator { problem, seed: 1, count: problem.kind.default_count() });
    Test { problem, plan, calling: Some(Calling::Stdin), reading: Reading::Exact }
}

/// As `chessq stress PROBLEM FILE` would test it, for a free problem.
fn source(problem: &str) -> Test {
    Test { calling: None, reading: Reading::Loose, ..command(problem) }
}

impl Test {
    fn called(self, calling: Calling) -> Test {
        Test { calling: Some(calling), ..self }
    }

    fn input<'a>(self, queries: impl IntoIterator<Item = &'a str>) -> Test {
        Test { plan: Plan::Given(queries.into_iter().map(Into::into).collect()), ..self }
    }

    fn run(&self, program: impl Fn(&mut Run)) -> Outcome {
        self.run_builds(&program, Sanitizers::NotUsed)
    }

    fn run_builds(&self, plain: Program, sanitized: Sanitizers<Program>) -> Outcome {
        let clock = Cell::new(Instant::now());
        let made_up = |program| MadeUp { program, runs: Cell::new(0), clock: &clock };
        let (solution, sanitized) = (made_up(plain), sanitized.map(|program| made_up(*program)));
        let start = solution.now();
        let mut stress = Stress {
            problem: self.problem,
            solution: &solution,
            evidence: &RefCell::default(),
            time_limit: Duration::from_secs(5),
            calling: Calling::Stdin,
            reading: self.reading,
            takes_function: false,
        };
        stress.calling = self.calling.unwrap_or_else(|| Calling::choose(&stress).unwrap());
        let conclusion = stress.test(&self.plan, &sanitized, &|_| {}).unwrap();
        let report = report::report(&stress, &conclusion, Style::Plain);
        Outcome {
            report: report.verdict + &report.warnings.join("\n"),
            calling: stress.calling,
            blamed: match conclusion {
                Conclusion::Rejected(it) => it.queries().iter().map(|it| it.to_string()).collect(),
                Conclusion::Accepted(_) => Vec::new(),
            },
            runs: solution.runs.get(),
            seconds: (solution.now() - start).as_secs_f64(),
        }
    }
}

impl Outcome {
    /// The report starts with the first of `parts`, and has the others.
    #[track_caller]
    fn says(&self, parts: &[&str]) -> &Outcome {
        assert!(self.report.starts_with(parts[0]), "{}", self.report);
        for part in parts {
            assert!(self.report.contains(part), "no {part:?} in\n{}", self.report);
        }
        self
    }

    #[track_caller]
    fn never_says(&self, parts: &[&str]) -> &Outcome {
        for part in parts {
            assert!(!self.report.contains(part), "{part:?} in\n{}", self.report);
        }
        self
    }
}
