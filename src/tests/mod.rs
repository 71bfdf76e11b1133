//! Tests of the library. Those of the whole program are in `process`.

mod answers;
mod colour;
mod engine;
mod forms;
mod library;
mod plain_lanes;
mod reading;
#[cfg(unix)]
mod reasoning;
mod testdata;
mod threads;
mod vector;
mod verdicts;
mod writing;

// Each test program uses its own share of it.
#[allow(dead_code)]
mod support;

use std::io::Read;

use crate::solver::engine::Engine;
use crate::solver::fast::{self, BackEnd, VectorSolver};
use crate::solver::printer::{Printer, Status};
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::error::StreamError;
use crate::solver::stream::{GrammarSolver, Pipeline, Solver};
pub(crate) use crate::tools::problem::random;

/// All that a run leaves behind.
#[derive(Debug, PartialEq)]
struct Run {
    answers: String,
    messages: String,
    status: Status,
}

type Capture<'a> = Printer<&'a mut Vec<u8>, &'a mut Vec<u8>>;

/// Runs `solve` on an input named `in`.
fn capture(
    format: Format,
    solve: impl FnOnce(&mut AnswerBuffer, &mut Capture) -> Result<(), StreamError>,
) -> Run {
    let (mut answers, mut messages) = (Vec::new(), Vec::new());
    let mut printer = Printer::new(&mut answers, &mut messages);
    let mut buffer = AnswerBuffer::new("in", format);
    let outcome = solve(&mut buffer, &mut printer);
    let written = printer.end_input(&buffer, outcome);
    let status = printer.finish(written);
    let [answers, messages] = [answers, messages].map(|text| String::from_utf8(text).unwrap());
    Run { answers, messages, status }
}

fn run_solver(solver: &mut dyn Solver, format: Format, input: impl Read) -> Run {
    capture(format, |buffer, printer| {
        Pipeline::new(solver).solve(Decoder::new(input), buffer, |buffer| printer.publish(buffer))
    })
}

fn run_on(engine: Engine, format: Format, input: impl Read) -> Run {
    run_solver(&mut *engine.solver(), format, input)
}

/// Keeps to one back end, where the engine would give up on it, and counts what it declines.
struct OnlyVectors {
    solver: Box<dyn VectorSolver>,
    declined: usize,
}

impl Solver for OnlyVectors {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        let (rest, counts) = self.solver.advance(text, answers);
        self.declined += counts.declined;
        rest
    }
}

/// An emulator is slow, and is needed only for the fastest back end. CI builds for one with this set.
const PATHS_TESTED: usize = if option_env!("TEST_ONLY_FASTEST").is_some() { 1 } else { usize::MAX };

/// Those that were compiled in, fastest first, and the plain one.
fn back_ends() -> impl Iterator<Item = BackEnd> {
    let built_in = fast::BACK_ENDS.iter().map(|back_end| back_end());
    built_in.chain([BackEnd::of::<plain_lanes::PlainLanes>()]).take(PATHS_TESTED)
}

/// One for each back end that this CPU can run.
fn vector_solvers() -> impl Iterator<Item = OnlyVectors> {
    let solvers = back_ends().filter_map(|back_end| (back_end.solver)());
    solvers.map(|solver| OnlyVectors { solver, declined: 0 })
}

/// Runs the grammar alone, both engines and each back end, which must all agree.
#[track_caller]
fn run_every_path_as(format: Format, input: &[u8]) -> Run {
    let expected = run_solver(&mut GrammarSolver, format, input);
    for engine in [Engine::Fastest, Engine::Portable].into_iter().take(PATHS_TESTED) {
        assert_same_run(&run_on(engine, format, input), &expected);
    }
    for mut solver in vector_solvers() {
        assert_same_run(&run_solver(&mut solver, format, input), &expected);
    }
    expected
}

#[track_caller]
fn run_every_path(input: impl AsRef<[u8]>) -> Run {
    run_every_path_as(Format::Plain, input.as_ref())
}

#[track_caller]
fn assert_same_run(actual: &Run, expected: &Run) {
    support::assert_same_lines(&actual.answers, &expected.answers);
    support::assert_same_lines(&actual.messages, &expected.messages);
    assert_eq!(actual.status, expected.status);
}

#[track_caller]
fn assert_answers(run: &Run, expected: &str) {
    support::assert_same_lines(&run.answers, expected);
    assert_eq!((run.messages.as_str(), run.status), ("", Status::Success));
}
