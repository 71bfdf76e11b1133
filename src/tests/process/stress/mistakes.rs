//! The mistakes that public solutions make, planted in `mistakes.c`, are found
//! by `chessq stress` and by the test data.

use std::fs;
use std::process::{Command, Stdio};

use super::{assert_contains, LONG_LIMIT, NO_LIMIT};
use crate::compilers::{build, works};
use crate::support::own_cases::inputs;
use crate::support::{problems, Scratch};
use crate::{chessq_in, success, Run};

/// A write off the board then always ends in a signal.
const TRAPPING_C: &str = "cc -fsanitize=bounds -fsanitize-undefined-trap-on-error";

struct Solver {
    scratch: Scratch,
}

impl Solver {
    fn build() -> Option<Solver> {
        let scratch = Scratch::new();
        works(&scratch, TRAPPING_C).then(|| {
            build(&scratch, "solve", include_str!("mistakes.c"), TRAPPING_C);
            Solver { scratch }
        })
    }

    fn stress(&self, problem: &str, mistake: &str, options: &str) -> Run {
        let command = format!(
            "stress {problem} {NO_LIMIT} --save small {options} -- ./solve {problem} {mistake}"
        );
        chessq_in(&self.scratch.0, &command.split_whitespace().collect::<Vec<_>>())
    }

    /// Returns the saved queries, having checked the report and both saved files.
    #[track_caller]
    fn assert_found(
        &self,
        problem: &str,
        mistake: &str,
        options: &str,
        report: &[&str],
    ) -> Vec<String> {
        let run = self.stress(problem, mistake, options);
        assert!(run.status == 1 && run.stdout.starts_with(report[0]), "{mistake}: {run:?}");
        assert_contains(&run.stdout, report);
        assert_contains(&run.stdout, &["The smallest input that shows it"]);
        let has_wrong_number = run.stdout.starts_with("WA: wrong on");
        assert_eq!(run.stdout.contains("a b c d e f g h"), has_wrong_number, "{run:?}");
        let [input, output] = ["small.in", "small.out"]
            .map(|name| fs::read_to_string(self.scratch.0.join(name)).unwrap());
        assert_eq!(output, problems::solve(problem, &input));
        let queries = problems::queries(problem, &input);
        assert!(queries.iter().all(|query| run.stdout.contains(&format!("\n  {query}\n"))));
        queries.into_iter().map(String::from).collect()
    }

    fn passes_testdata(&self, problem: &str, mistake: &str) -> bool {
        inputs(problem).iter().all(|input| {
            let mut command = Command::new(self.scratch.0.join("solve"));
            command.args([problem, mistake]).stdin(fs::File::open(input).unwrap());
            let run = command.stderr(Stdio::null()).output().unwrap();
            run.status.success() && run.stdout == fs::read(input.with_extension("out")).unwrap()
        })
    }
}

fn pieces(boards: Vec<String>) -> Vec<usize> {
    boards.iter().map(|board| board.bytes().filter(u8::is_ascii_alphabetic).count()).collect()
}

#[test]
fn with_no_mistake_it_is_accepted() {
    let Some(solver) = Solver::build() else { return };
    assert_eq!(solver.stress("uva10284", "none", ""), success("AC: right on 10,000 boards.\n"));
    for problem in ["uva439", "nakanj", "knight"] {
        let whole = success("AC: right on 4,096 pairs, which covers all that there are.\n");
        assert_eq!(solver.stress(problem, "none", ""), whole);
        let part = success("AC: right on 9 pairs.\n");
        assert_eq!(solver.stress(problem, "none", "--count 9"), part);
    }
    assert_eq!(solver.stress("nakanj", "none", "--args --count 50").status, 0);
    assert!(!solver.scratch.0.join("small.in").exists());
}

#[test]
fn board_mistakes_shrink_to_the_pieces_that_they_need() {
    let Some(solver) = Solver::build() else { return };
    for options in ["", "--count 40 --seed 5"] {
        let found =
            |mistake, report| pieces(solver.assert_found("uva10284", mistake, options, report));
        assert_eq!(found("through-pieces", &["WA: wrong on ", "chessq says"]), [2]);
        assert_eq!(found("edge-square", &["WA"]), [1]);
        assert_eq!(found("writes-off-board", &["RE", "signal"]), [1]);
        assert_eq!(
            found("keeps-state", &["WA", "for 8/8/8/8/8/8/8/8, chessq says \"64\""]),
            [1, 0]
        );

        assert_eq!(
            found("debug-line", &["WA", "only the wording differs", "printed \"read 8/8/"]),
            [0]
        );
        assert_eq!(found("white-space", &["PE", "a line ends in a blank", "\"64 \""]), [0]);
    }
}

#[test]
fn mistakes_that_no_query_causes_are_shown_on_any() {
    let Some(solver) = Solver::build() else { return };
    let report = |mistake| solver.stress("uva10284", mistake, "").stdout;
    assert_contains(&report("opens-file"), &["WA: ", "may be reading or writing a file"]);
    let crash = ["RE: ", "exit status: 3", "answered rightly", "giving up"];
    assert_contains(&report("exit-status"), &crash);
}

#[test]
fn a_program_may_map_its_stdin() {
    let Some(solver) = Solver::build() else { return };
    assert_eq!(
        solver.stress("knight", "maps-stdin", "--count 99"),
        success("AC: right on 99 pairs.\n")
    );
}

#[test]
fn a_short_buffer_keeps_a_long_line() {
    let Some(solver) = Solver::build() else { return };
    let boards = solver.assert_found("uva10284", "short-buffer", "", &["WA"]);
    assert!(boards.len() == 1 && boards[0].len() >= 69, "{boards:?}");
}

#[test]
fn an_endless_loop_shrinks_to_its_one_input() {
    let Some(solver) = Solver::build() else { return };
    let run = solver.stress("uva10284", "endless-loop", &format!("--time-limit {LONG_LIMIT}"));
    let limit = format!("limit of {LONG_LIMIT} s");
    assert_contains(&run.stdout, &["TLE: ", &limit, "shows it:\n  8/8/5n2/8/8/8/8/8\n"]);
}

#[test]
fn knight_mistakes_shrink_to_one_pair() {
    let Some(solver) = Solver::build() else { return };
    // How many pairs are counted depends on the time, so `reasoning` tests the counts.
    for problem in ["uva439", "nakanj", "knight"] {
        let pairs = solver.assert_found(problem, "knight-formula", "", &["WA: wrong on "]);
        assert!(["b2 a1", "g2 h1", "b7 a8", "g7 h8"].contains(&&*pairs.concat()));
        let pairs = solver.assert_found(problem, "same-square", "", &["WA: wrong on "]);
        assert_eq!(pairs.concat()[..2], pairs.concat()[3..]);
    }
    let pairs =
        solver.assert_found("knight", "same-square", "--args --count 400", &["WA: wrong on "]);
    assert_eq!(pairs.concat()[..2], pairs.concat()[3..]);
}

#[test]
fn a_missing_knight_direction_shrinks_to_one_move() {
    let Some(solver) = Solver::build() else { return };
    solver.scratch.write("far.in", "h8 a2\n");
    for options in ["", "--count 30", "--input far.in", "--args --input far.in"] {
        let pairs = solver.assert_found("knight", "missing-direction", options, &["WA"]);
        assert_eq!(problems::solve("knight", &(pairs.concat() + "\n")), "1\n", "{options}");
    }
}

#[test]
fn the_test_data_passes_a_right_solution_and_exposes_each_mistake() {
    let Some(solver) = Solver::build() else { return };
    for problem in ["uva10284", "uva439", "nakanj", "knight"] {
        assert!(solver.passes_testdata(problem, "none"), "{problem}");
        let own: &[&str] = match problem {
            "uva10284" => &[
                "through-pieces",
                "edge-square",
                "short-buffer",
                "writes-off-board",
                "keeps-state",
            ],
            _ => &["knight-formula", "same-square"],
        };
        for mistake in own.iter().chain(&["opens-file", "debug-line", "white-space"]) {
            assert!(!solver.passes_testdata(problem, mistake), "{problem} {mistake}");
        }
    }
}
