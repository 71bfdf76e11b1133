//! Tests of the library. Those of the whole program are in `process`.

mod answers;
mod colour;
mod forms;
mod library;
mod reading;
mod testdata;
mod threads;
mod vector;
mod writing;

// Each test program uses its own share of it.
#[allow(dead_code)]
mod support;

use std::io::Read;

use crate::engine::Engine;
use crate::printer::{Printer, Status};
pub(crate) use crate::problem::random;
use crate::query::answer::Format;
use crate::stream::answer_buffer::AnswerBuffer;
use crate::stream::decode::Decoder;
use crate::stream::error::StreamError;
use crate::stream::{Pipeline, Solver};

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

/// Runs both paths, which must agree.
#[track_caller]
fn run_both_paths_as(format: Format, input: &[u8]) -> Run {
    let portable = run_on(Engine::Portable, format, input);
    assert_same_run(&run_on(Engine::Fastest, format, input), &portable);
    portable
}

#[track_caller]
fn run_both_paths(input: impl AsRef<[u8]>) -> Run {
    run_both_paths_as(Format::Plain, input.as_ref())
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
