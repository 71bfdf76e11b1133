//! An AC says what it covers.

use super::{command, right, source};
use crate::stress::Calling;

#[test]
fn it_shows_the_word_that_it_took_beside_a_different_answer() {
    for filler in [0, 1, 20] {
        let outcome = source("colour").run(|run| {
            let is_light = right(run.argument.as_deref().unwrap_or("d3")) == "true";
            (0..filler).for_each(|_| run.print("thinking"));
            run.print(format!("Output: {}", !is_light));
            (0..filler).for_each(|_| run.print("thinking"));
            run.print(format!("parity = {}", u8::from(is_light)));
        });
        outcome.says(&["AC", "printed \"Output: false\", then", "\"parity = 1\".", "read as 1."]);
    }
}

#[test]
fn it_prefers_an_output_with_a_different_answer_however_late_that_comes() {
    let program = |rival: &'static str| {
        source("knight").run(move |run| {
            let prefix = |pair: &str| if pair == rival { "5 or" } else { "Output:" };
            run.answer_lines(|pair| format!("{} {}", prefix(pair), right(pair)))
        })
    };
    program("h8 g7").says(&["AC", "For h8 g7, mine printed \"5 or 4\".", "read as 4."]);
    program("none").says(&["AC", "printed \"Output: 1\".", "read as 1."]);
}

#[test]
fn bare_answers_need_no_example() {
    let outcome = source("colour").run(|run| run.answer_lines(right));
    assert_eq!(outcome.report, "AC: right on 64 squares, which covers all that there are.\n");
}

#[test]
fn its_own_line_says_if_each_run_had_one_query() {
    for test in [source("knight"), command("knight").called(Calling::Each)] {
        let outcome = test.run(|run| {
            run.lines.truncate(1);
            run.answer_lines(right);
        });
        let verdict = outcome.says(&["AC"]).report.lines().next().unwrap();
        assert!(verdict.contains("Each run had one query"), "{verdict}");
    }
}

#[test]
fn a_usage_message_from_another_way_of_calling_is_no_warning() {
    let outcome = source("colour").run(|run| match run.argument.clone() {
        Some(square) => run.print(right(&square)),
        None => (run.stdout, run.stderr) = ("say: true\n".into(), "usage".into()),
    });
    outcome.says(&["AC"]).never_says(&["usage", "say"]);
}

#[test]
fn given_queries_cover_the_domain_only_if_all_are_there() {
    let squares: Vec<String> =
        super::problems::cases("colour").into_iter().map(|(square, _)| square).collect();
    let program = |squares: &[String]| {
        command("colour").input(squares.iter().map(|it| &**it)).run(|run| run.answer_lines(right))
    };
    program(&squares).says(&["AC", "covers all"]);
    program(&[&squares[1..], &squares[1..]].concat()).says(&["AC"]).never_says(&["covers all"]);
}
