//! Each sentence of a rejection is true of the run that is shown.

use std::collections::HashSet;

use super::{command, right, sentence};

#[test]
fn a_file_is_suspected_only_if_a_judged_program_ends_well_and_prints_nothing_at_all() {
    command("uva439").run(|_| {}).says(&["WA", "may be reading or writing a file"]);
    command("uva439").run(|run| run.status = 139).says(&["RE"]).never_says(&["a file"]);
    let explained = command("uva439").run(|run| run.stderr = "no input".into());
    explained.says(&["WA", "no input"]).never_says(&["a file"]);
    let skips_one = command("uva439").run(|run| {
        run.lines.retain(|pair| pair[..2] != pair[3..]);
        run.answer_lines(|pair| sentence(pair, &right(pair)));
    });
    skips_one.says(&["WA", "printed nothing"]).never_says(&["a file"]);
}

#[test]
fn a_fault_of_white_space_is_shrunk_like_any_other() {
    let outcome = command("nakanj").input(["a1 h8"]).run(|run| {
        run.stdout = run.lines[1..].iter().map(|pair| format!("\n{}", right(pair))).collect();
    });
    assert_eq!(right(&outcome.says(&["PE", "The smallest input"]).blamed[0]), "0");
}

#[test]
fn a_wrong_answer_before_a_crash_is_shown_with_no_count_and_no_cause_for_the_crash() {
    let outcome = command("colour").run(|run| {
        run.status = i32::from(run.has("h8"));
        let before_crash = run.lines.iter().position(|it| it == "h8").unwrap_or(usize::MAX);
        run.lines.truncate(before_crash);
        run.answer_lines(|square| (right(square) == "false").to_string());
    });
    outcome
        .says(&["WA: mine gives a wrong answer.", "chessq says"])
        .never_says(&["status", " of 1"]);
}

#[test]
fn a_wrong_answer_before_a_timeout_is_shown() {
    let outcome = command("uva439").run(|run| {
        for pair in run.lines.clone() {
            run.seconds += 1.0;
            run.print(sentence(&pair, "1"));
        }
    });
    assert!(outcome.says(&["WA", "takes 0 knight"]).seconds < 10.0, "{outcome:?}");
}

#[test]
fn a_wrong_answer_takes_few_runs_to_show() {
    let outcome = command("knight").run(|run| {
        run.seconds = 0.3;
        run.answer_lines(|pair| right(pair).replace('4', "5"));
    });
    assert!(outcome.says(&["WA", "says \"4\""]).runs <= 10, "{outcome:?}");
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
        assert_eq!(outcome.says(&["WA", "right alone, but not together"]).blamed, [first, second]);
    }
}

#[test]
fn a_timeout_while_shrinking_does_not_make_a_steady_failure_unsteady() {
    for asleep in 0..20 {
        let outcome = command("uva439").run(|run| {
            run.seconds += if run.number == asleep { 6.0 } else { 0.0 };
            run.answer_lines(|it| {
                sentence(it, &if it == "c3 c3" { "2".into() } else { right(it) })
            });
        });
        assert_eq!(outcome.says(&["WA", "The smallest input that shows it"]).blamed, ["c3 c3"]);
    }
}

#[test]
fn queries_are_called_right_alone_only_if_each_is() {
    let program = |is_wrong_alone: bool| {
        command("uva439").input(["a1 a1", "h8 h8"]).run(move |run| match run.lines.len() {
            1 if is_wrong_alone && run.has("h8 h8") => run.print(sentence("h8 h8", "2")),
            1 => run.answer_lines(|pair| sentence(pair, &right(pair))),
            _ => run.status = 1,
        })
    };
    program(false).says(&["RE", "Each of these is right alone", "all queries in one run"]);
    program(true).says(&["RE"]).never_says(&["alone"]);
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
fn empty_lines_are_called_that() {
    for (printed, said) in [("\n", "an empty line"), ("\n\n\n\n\n\n", "empty lines")] {
        let outcome = command("nakanj").run(|run| run.write(printed));
        outcome.says(&["WA", &format!("mine printed {said}\n")]);
    }
}

#[test]
fn the_headline_fits_the_input_that_is_shown() {
    for lines in [1, 5000] {
        let outcome = command("uva439").run(|run| {
            let first = sentence(&run.lines[0], "0");
            (0..if run.lines.len() == 1 { 1 } else { lines }).for_each(|_| run.print(&first));
        });
        outcome.says(&["WA", "takes 0 knight"]);
        let shows_one_pair = outcome.blamed.len() == 1;
        assert_eq!(outcome.report.contains("gives a wrong answer"), shows_one_pair, "{outcome:?}");
    }
}
