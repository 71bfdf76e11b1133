//! Messages, and how output is held and written.

use std::fs;
use std::io::{self, Write};

use super::run_every_path;
use super::support::assert_same_lines;
use super::support::own_cases::all_inputs;
use crate::solver::engine::Engine;
use crate::solver::printer::{Printer, Status};
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::{GrammarSolver, Pipeline, Solver};

#[test]
fn cases_get_the_messages_kept_beside_them_and_no_others() {
    for input in all_inputs() {
        println!("{}", input.display());
        let expected = fs::read_to_string(input.with_extension("err")).unwrap_or_default();
        let messages = run_every_path(fs::read(input).unwrap()).messages;
        assert_same_lines(&messages, &expected.replace("<stdin>", "in"));
    }
}

#[test]
fn a_total_stands_for_the_messages_after_the_hundredth() {
    assert_eq!(run_every_path("x\n".repeat(100)).messages.lines().count(), 100);
    for bad_lines in [101, 1_000_000] {
        let run = run_every_path("x\n".repeat(bad_lines));
        assert_eq!((run.answers, run.status), ("error\n".repeat(bad_lines), Status::Rejected));
        let messages: Vec<&str> = run.messages.lines().collect();
        assert!(messages[99].starts_with("chessq: in:100:1: "));
        let total = format!("chessq: {bad_lines} bad lines in all; only the first 100 are shown");
        assert_eq!(messages[100..], [total]);
    }
}

#[test]
#[ignore = "a thousand long lines on every path"]
fn messages_are_short_and_printable_whatever_the_line_holds() {
    for byte in (0..=255).filter(|byte| !b"\r\n".contains(byte)) {
        for start in ["x", "d3 x", "wRx", "8/8/8/8/8/8/8/8 x", "8/8/8/8/8/x"] {
            let messages =
                run_every_path([start.as_bytes(), &[byte; 3000], b"x"].concat()).messages;
            assert!((20..400).contains(&messages.len()), "{messages}");
            assert!(messages.trim_end().bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        }
    }
}

#[test]
fn answers_are_written_in_pieces_of_moderate_size() {
    struct Sizes(Vec<usize>);
    impl Write for Sizes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.len());
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let input = "g2a8\n".repeat(50_000);
    // The vector path adds a whole chunk's answers at a time.
    for (solver, limit) in [
        (&mut GrammarSolver as &mut dyn Solver, 200_000),
        (&mut *Engine::Fastest.solver(), 400_000),
    ] {
        let mut sizes = Sizes(Vec::new());
        let mut printer = Printer::new(&mut sizes, io::sink());
        let mut answers = AnswerBuffer::new("in", Format::Uva439);
        Pipeline::new(solver)
            .solve(input.as_bytes(), &mut answers, |answers| printer.publish(answers))
            .unwrap();
        assert!(sizes.0.len() < 50 && sizes.0.iter().all(|&size| size < limit), "{:?}", sizes.0);
    }
}
