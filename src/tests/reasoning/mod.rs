//! What `stress` concludes, tested on made-up programs with a made-up clock.

mod acceptance;
mod blame;
mod calling;
mod files;
mod function;
mod limits;
mod order;
mod sanitizers;
mod several;
mod side_by_side;
mod slowness;
mod stopping;
mod template;
mod timeouts;

use std::cell::RefCell;
use std::collections::HashMap;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::tests::support::problems;
use crate::tools::explain::Style;
use crate::tools::problem::generate::Generator;
use crate::tools::problem::Problem;
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::{Plan, QueryFile};
use crate::tools::stress::run::{Ending, Execution, Limits};
use crate::tools::stress::settle::{settle, Settled};
use crate::tools::stress::solution::{Lane, Solution};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::{report, steps};

const FOR_EVER: f64 = 1e6;

/// The statuses of a run that cannot start, and of one that goes on printing for ever.
const CANNOT_START: i32 = 1000;
const PRINTS_ON: i32 = 1001;

/// On a free problem, so many runs of one query come before the test.
const PROBES: usize = 12;

/// One run of a made-up program, which reads and changes these fields.
struct Run<'a> {
    /// How many runs came before it.
    number: usize,
    is_beside_others: bool,
    /// The query, if it was given as arguments.
    argument: Option<String>,
    /// The lines of stdin.
    lines: Vec<String>,
    stdout: String,
    stderr: String,
    /// A negative one is a signal.
    status: i32,
    seconds: f64,
    /// Nothing that it prints is seen until it ends.
    is_buffered: bool,
    limits: &'a Limits<'a>,
    /// In seconds from its start.
    deadline: f64,
}

impl Run<'_> {
    fn print(&mut self, line: impl ToString) {
        self.write(&(line.to_string() + "\n"));
    }

    fn write(&mut self, text: &str) {
        if self.seconds < self.deadline {
            self.stdout += text;
            if !self.is_buffered && (self.limits.renews_time)(text.as_bytes()) {
                self.deadline = self.seconds + self.limits.time.as_secs_f64();
            }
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

/// Answers pairs, in UVa 439's wording, which a free problem's source file may use too.
fn answer_slowly(run: &mut Run, start: f64, per_query: f64) {
    run.seconds += start;
    for pair in run.lines.clone() {
        run.seconds += per_query;
        run.print(sentence(&pair, &right(&pair)));
    }
}

type Program<'a> = &'a dyn Fn(&mut Run);
type SharedProgram<'a> = &'a (dyn Fn(&mut Run) + Sync);
/// A program, and the same for its lanes if it has any.
type Build<'a> = (Program<'a>, Option<SharedProgram<'a>>);

struct MadeUp<'a, Code> {
    program: Code,
    in_lanes: Option<SharedProgram<'a>>,
    is_a_lane: bool,
    runs: &'a AtomicUsize,
    clock: &'a Mutex<Instant>,
}

impl<Code: Fn(&mut Run)> Solution for MadeUp<'_, Code> {
    fn name(&self) -> &str {
        "mine"
    }

    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String> {
        let mut run = Run {
            number: self.runs.fetch_add(1, Ordering::Relaxed),
            is_beside_others: self.is_a_lane,
            argument: (!arguments.is_empty()).then(|| arguments.join(" ")),
            lines: stdin
                .lines()
                .map(|it| it.trim().to_string())
                .filter(|it| !it.is_empty())
                .collect(),
            seconds: 0.002,
            stdout: String::new(),
            stderr: String::new(),
            status: 0,
            is_buffered: false,
            limits,
            deadline: limits.time.as_secs_f64(),
        };
        (self.program)(&mut run);
        let ending = match run.status {
            CANNOT_START => return Err("mine: cannot start".into()),
            PRINTS_ON => Ending::Flooded(limits.stdout_bytes),
            _ if run.stdout.len() > limits.stdout_bytes => Ending::Flooded(limits.stdout_bytes),
            _ if run.seconds >= run.deadline => Ending::TimedOut,
            0 => Ending::Success,
            signal if signal < 0 => Ending::Failure(ExitStatus::from_raw(-signal)),
            status => Ending::Failure(ExitStatus::from_raw(status << 8)),
        };
        let is_lost = run.is_buffered && matches!(ending, Ending::TimedOut);
        run.stdout.truncate(if is_lost { 0 } else { limits.stdout_bytes });
        let time = Duration::from_secs_f64(run.seconds.min(run.deadline));
        *self.clock.lock().unwrap() += time;
        Ok(Execution { ending, time, stdout: run.stdout.into(), stderr: run.stderr.into() })
    }

    fn lanes(&self, count: usize) -> Vec<Lane<'_>> {
        let MadeUp { in_lanes, runs, clock, .. } = *self;
        let program = in_lanes.unwrap();
        let lane = || MadeUp { program, in_lanes, is_a_lane: true, runs, clock };
        (0..count).map(|_| Box::new(lane()) as Lane).collect()
    }

    fn now(&self) -> Instant {
        *self.clock.lock().unwrap()
    }
}

/// A test to run, with a time limit of 5 seconds.
struct Test {
    problem: &'static Problem,
    plan: Plan,
    /// What the options give.
    given: Method,
    may_choose_calling: bool,
}

#[derive(Debug)]
struct Outcome {
    /// The verdict and then any warnings, or why there is none.
    report: String,
    calling: Calling,
    blamed: Vec<String>,
    runs: usize,
    seconds: f64,
    /// Each time that the progress gave a time left: the seconds so far, and those left.
    estimates: Vec<(f64, f64)>,
}

/// As `chessq stress PROBLEM -- COMMAND` would test it.
fn command(problem: &str) -> Test {
    let problem = Problem::named(problem).unwrap();
    let plan = Plan::Generated(Generator { problem, seed: 1, count: problem.kind.default_count() });
    Test {
        problem,
        plan,
        given: Method::Program(Calling::Stdin, Reading::Exact),
        may_choose_calling: false,
    }
}

/// As `chessq stress PROBLEM FILE` would test it, for a free problem.
fn source(problem: &str) -> Test {
    let given = Method::Program(Calling::Stdin, Reading::LastInLine);
    Test { given, may_choose_calling: true, ..command(problem) }
}

/// As `chessq stress PROBLEM FILE --function f` would test it.
fn function(problem: &str) -> Test {
    Test { given: Method::of_function("f"), ..command(problem) }
}

impl Test {
    fn called(self, calling: Calling) -> Test {
        let Method::Program(_, reading) = self.given else { panic!("a function has one way") };
        Test { given: Method::Program(calling, reading), may_choose_calling: false, ..self }
    }

    fn input<'a>(self, queries: impl IntoIterator<Item = &'a str>) -> Test {
        self.files(&[&Vec::from_iter(queries)])
    }

    /// They are called `1.in` and so on.
    fn files(self, files: &[&[&str]]) -> Test {
        let file = |(number, queries): (usize, &&[&str])| QueryFile {
            name: (files.len() > 1).then(|| format!("{number}.in")),
            queries: queries.iter().map(|&query| query.into()).collect(),
            is_tidied: false,
        };
        Test { plan: Plan::Given((1..).zip(files).map(file).collect()), ..self }
    }

    fn drawn(self, seed: u64, count: u64) -> Test {
        Test { plan: Plan::Generated(Generator { problem: self.problem, seed, count }), ..self }
    }

    fn run(&self, program: impl Fn(&mut Run)) -> Outcome {
        self.run_builds(&program, None)
    }

    fn run_builds(&self, plain: Program, sanitized: Option<Program>) -> Outcome {
        self.run_with(1, (plain, None), sanitized.map(|program| (program, None)))
    }

    fn run_in_three_lanes(
        &self,
        plain: SharedProgram,
        sanitized: Option<SharedProgram>,
    ) -> Outcome {
        let sanitized = sanitized.map(|program| (program as Program, Some(program)));
        self.run_with(3, (plain, Some(plain)), sanitized)
    }

    fn run_with<'a>(
        &self,
        threads: usize,
        plain: Build<'a>,
        sanitized: Option<Build<'a>>,
    ) -> Outcome {
        let (clock, runs) = (&Mutex::new(Instant::now()), [0, 0].map(AtomicUsize::new));
        let made_up =
            |(program, in_lanes), runs| MadeUp { program, in_lanes, is_a_lane: false, runs, clock };
        let solution = made_up(plain, &runs[0]);
        let sanitized = sanitized.map(|build| made_up(build, &runs[1]));
        let start = solution.now();
        let seconds = || (solution.now() - start).as_secs_f64();
        let estimates = RefCell::new(Vec::new());
        let progress = |_, left: Option<Duration>| {
            estimates.borrow_mut().extend(left.map(|left| (seconds(), left.as_secs_f64())));
        };

        let mut calling = self.given.calling();
        let tester = Tester::new(self.problem, &solution, &self.given, Duration::from_secs(5));
        let test = |Settled { method, probes }| {
            calling = method.calling();
            let tester = tester.with_method(&method);
            let sanitized = sanitized.as_ref().map(|it| it as &dyn Solution);
            let outcome = steps::test(&tester, &probes, &self.plan, sanitized, threads, &progress)?;
            let verdict = report::verdict(&tester, &self.plan, &outcome, Style::Plain);
            let blamed = outcome.failing_input().unwrap_or_default().iter();
            Ok((
                verdict + &report::warnings(&tester, &outcome).join("\n"),
                blamed.map(|query| query.to_string()).collect(),
            ))
        };
        let (report, blamed) = settle(&tester, self.may_choose_calling)
            .and_then(test)
            .unwrap_or_else(|why| (report::untested(&tester, &why, ""), Vec::new()));
        let (runs, estimates) = (solution.runs.load(Ordering::Relaxed), estimates.take());
        Outcome { report, calling, blamed, runs, seconds: seconds(), estimates }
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
