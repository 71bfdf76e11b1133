//! Any number of threads, on segments of any size, leave what one thread does.

use std::fs::File;

use super::support::messy;
use super::support::random::Random;
use super::support::Scratch;
use super::{assert_same_run, capture, run_every_path};
use crate::solver::engine::parallel::ParallelRun;
use crate::solver::engine::segments::Segments;
use crate::solver::engine::Engine;
use crate::solver::query::answer::Format;
use crate::solver::stream::Pipeline;

/// Returns the answers.
#[track_caller]
fn assert_threads_agree(text: &str, segment_sizes: &[u64]) -> String {
    let scratch = Scratch::new();
    let file = File::open(scratch.write("in", text)).unwrap();
    let expected = run_every_path(text);
    for &segment_bytes in segment_sizes {
        for (threads, engine) in [(1, Engine::Fastest), (2, Engine::Portable), (5, Engine::Fastest)]
        {
            let segments = Segments::new(&file, 0..text.len() as u64, segment_bytes);
            let parallel = ParallelRun { segments, threads };
            let actual = capture(Format::Plain, |answers, printer| {
                parallel.solve(engine, &mut Pipeline::new(&mut *engine.solver()), answers, printer)
            });
            assert_same_run(&actual, &expected);
        }
    }
    expected.answers
}

#[test]
fn messy_input_cut_anywhere() {
    for seed in 0..12 {
        assert_threads_agree(&messy::text(&mut Random(seed), 80), &[1, 3, 50]);
    }
    let answers = assert_threads_agree(&messy::text(&mut Random(12), 20_000), &[999, 100_000]);
    assert!(answers.contains("error") && answers.lines().count() > 10_000);
}

#[test]
fn a_case_count_after_segments_of_comments() {
    let text = "# note\r\n".repeat(100) + "299\n" + &"d3\n7\n\n".repeat(150);
    assert_eq!(assert_threads_agree(&text, &[20]), "true\nerror\n".repeat(150));
}

#[test]
fn a_line_at_or_over_the_limit() {
    for length in [65_535, 65_536, 65_537, 65_539, 300_000] {
        let lines = "d3\nx\r\n".repeat(50);
        let text = format!("{lines}{}\r\n{}", "#".repeat(length), lines.repeat(500));
        let answered = if length <= 65_536 { 50 + 50 * 500 } else { 50 };
        let answers = assert_threads_agree(&text, &[300, 301, 70_000]);
        assert!(answers == "true\nerror\n".repeat(answered), "{length}");
    }
}
