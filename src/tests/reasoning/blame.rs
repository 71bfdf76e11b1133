//! Each sentence of a rejection is true of the run that is shown.

use std::collections::HashSet;

use super::{command, right, sentence, source};

#[test]
fn a_file_is_suspected_only_if_nothing_at_all_was_printed() {
    for status in [0, 1] {
        let silent = source("colour").run(|run| run.status = status);
        silent.says(&[["WA", "RE"][status as usize], "may be reading or writing a file"]);
        let explained = source("colour").run(|run| {
            run.stderr = "Traceback (most recent call last):\nNameError\n".into();
            run.status = status;
        });
        explained.says(&["", "NameError"]).never_says(&["a file"]);
    }
}

#[test]
fn wording_is_faulted_only_on_the_query_that_is_shown() {
    let program = |misworded: &'static str| {
        command("uva439").run(move |run| {
            run.answer_lines(|pair| {
                let moves = if pair == "c3 c3" { "2".into() } else { right(pair) };
                let line = sentence(pair, &moves);
                line.replace("moves", if moves == misworded { "move" } else { "moves" })
            })
        })
    };
    program("1").says(&["WA: wrong on 1 of", "c3 c3"]).never_says(&["wording"]);
    program("2").says(&["WA: wrong on 1 of", "c3 c3", "Its wording differs too"]);
}

#[test]
fn any_two_lines_that_fail_together_are_found() {
    for (first, second) in [("a1", "h8"), ("h8", "a1"), ("d3", "g5"), ("c2", "c2")] {
        let outcome = command("colour").input([first, "b7", "e4", "f1", second, "a3"]).run(|run| {
            let mut is_primed = false;
            run.answer_lines(|square| {
                let is_wrong = is_primed && square == second;
                is_primed |= square == first;
                ((right(square) == "true") != is_wrong).to_string()
            })
        });
        assert_eq!(outcome.says(&["WA", "keeps state"]).blamed, [first, second]);
    }
}

#[test]
fn a_timeout_while_shrinking_does_not_make_a_steady_failure_unsteady() {
    for asleep in 0..20 {
        let outcome = command("knight").run(|run| {
            run.seconds += if run.number == asleep { 6.0 } else { 0.0 };
            run.answer_lines(|pair| if pair == "c3 c3" { "2".into() } else { right(pair) });
        });
        assert_eq!(outcome.says(&["WA", "The smallest input that shows it"]).blamed, ["c3 c3"]);
    }
}

#[test]
fn an_output_that_changes_is_not_called_the_same() {
    let outcome = source("colour").run(|run| run.print(format!("{:?}: true", run.argument)));
    outcome.says(&["WA: wrong on 32 of 64"]).never_says(&["same output"]);
}

#[test]
fn later_queries_are_called_unanswered_only_if_the_first_were_answered() {
    let outcome = command("uva439").run(|run| {
        if run.lines.len() == 1 {
            run.answer_lines(|pair| sentence(pair, &right(pair)));
        }
    });
    outcome.says(&["WA", "Each of these is right alone"]).never_says(&["later"]);
}

#[test]
fn a_wrong_answer_on_a_repeat_comes_before_wrong_wording() {
    let outcome = command("knight").run(|run| {
        let mut seen = HashSet::new();
        run.answer_lines(|pair| {
            format!("is {}", if seen.insert(pair.to_string()) { right(pair) } else { "9".into() })
        });
    });
    outcome.says(&["WA: wrong on", "asks queries twice"]);
}

#[test]
fn fixed_examples_with_a_timing_are_blamed_on_no_query() {
    for problem in ["colour", "knight"] {
        let outcome = source(problem).run(|run| {
            run.print("Output: 1");
            run.print(format!("took 0.{}1 s", run.number));
        });
        outcome.says(&["WA", "do not follow its queries", "read as"]).never_says(&["chessq says"]);
    }
}

#[test]
fn answers_that_share_a_line_are_not_called_unanswered() {
    let outcome = command("uva439").run(|run| {
        run.stdout = run.lines.iter().map(|pair| sentence(pair, &right(pair))).collect();
    });
    outcome.says(&["WA"]).never_says(&["later queries"]);
}
