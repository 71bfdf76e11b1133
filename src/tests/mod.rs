//! Tests of the library. Those of the whole program are in `process`.

mod answers;
mod forms;
mod library;
mod messy;
mod reading;
mod threads;
mod vector;
mod writing;

// Each test program uses its own share of it.
#[allow(dead_code)]
mod support;

use std::io::Read;

use crate::engine::Engine;
use crate::query::answer::Format;
use crate::stream::decode::Decoder;
use crate::stream::report::{Report, Status};
use crate::stream::sheet::Sheet;
use crate::stream::{self, stop::Stop};

/// All that a run leaves behind.
#[derive(Debug, PartialEq)]
struct Run {
    answers: String,
    messages: String,
    status: Status,
}

type Capture<'a> = Report<&'a mut Vec<u8>, &'a mut Vec<u8>>;

/// Runs `solve` on an input named `in`.
fn capture(
    format: Format,
    solve: impl FnOnce(&mut Sheet, &mut Capture) -> Result<(), Stop>,
) -> Run {
    let (mut answers, mut messages) = (Vec::new(), Vec::new());
    let mut report = Report::new(&mut answers, &mut messages);
    let mut sheet = Sheet::new("in", format);
    let outcome = solve(&mut sheet, &mut report);
    let written = report.end_input(&sheet, outcome);
    let status = report.finish(written);
    let [answers, messages] = [answers, messages].map(|text| String::from_utf8(text).unwrap());
    Run { answers, messages, status }
}

fn run_on(engine: Engine, format: Format, input: impl Read) -> Run {
    capture(format, |sheet, report| {
        stream::solve(Decoder::new(input), &mut *engine.solver(), sheet, report)
    })
}

/// Runs both paths, which must agree.
#[track_caller]
fn run_as(format: Format, input: &[u8]) -> Run {
    let portable = run_on(Engine::Portable, format, input);
    assert_same_run(&run_on(Engine::Fastest, format, input), &portable);
    portable
}

#[track_caller]
fn run(input: impl AsRef<[u8]>) -> Run {
    run_as(Format::Plain, input.as_ref())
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
