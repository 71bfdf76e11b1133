//! An AC says what it covers.

use super::{command, right, sentence, source, Run};
use crate::tools::stress::method::Calling;

#[test]
fn the_line_that_starts_with_output_holds_the_answer() {
    for (is_right, verdict) in [(true, "AC"), (false, "WA")] {
        for calling in [Calling::Stdin, Calling::Args] {
            let outcome = source("colour").run(|run| {
                let squares = match calling {
                    Calling::Args => Vec::from_iter(run.argument.clone()),
                    _ => run.lines.clone(),
                };
                for square in squares {
                    let answer = (right(&square) == "true") == is_right;
                    run.print(format!("Input: 1\n  Output: {answer}\nparity = {}", !answer));
                }
            });
            assert_eq!(outcome.says(&[verdict, "That is read as"]).calling, calling);
        }
    }
}

#[test]
fn the_label_may_follow_a_prompt_whose_numbers_do_not_count() {
    for calling in [Calling::Stdin, Calling::Each] {
        let outcome = source("knight").drawn(1, 80).run(|run| {
            run.lines.truncate(if calling == Calling::Each { 1 } else { usize::MAX });
            run.answer_lines(|it| {
                format!("{} squares: Output: {}\n{}", &it[1..2], right(it), &it[4..])
            });
        });
        assert_eq!(outcome.says(&["AC"]).calling, calling);
    }
}

#[test]
fn the_word_output_with_no_colon_is_no_label() {
    for title in ["Enter a square. Output is 1 for light.", "Output is 1 or 0", "Output 1"] {
        let outcome = source("colour").run(|run| {
            run.print(title);
            run.answer_lines(right);
        });
        outcome.says(&["AC"]);
    }
}

#[test]
fn a_message_says_if_only_what_follows_the_label_was_read() {
    let with = |title: &str, each: &str| {
        source("colour").run(|run| {
            run.print(title);
            run.answer_lines(|square| each.replace('@', &right(square)));
        })
    };
    let only_label = "Only what follows `Output:` was read";
    let in_a_title = with("Input: a square, Output: true or false", "@");
    in_a_title.says(&["not tested: after the label `Output:`, mine gives no", only_label]);
    with("Output: light or dark", "@ish").says(&["not tested"]).never_says(&["`Output:`"]);
    let unclear = source("knight").run(|run| {
        run.answer_lines(|pair| format!("Output: {} from rank {}", right(pair), &pair[1..2]))
    });
    unclear.says(&["not tested: nothing tells", only_label]);
}

#[test]
fn a_wrong_answer_in_any_one_run_never_ends_in_ac() {
    for calling in [Calling::Stdin, Calling::Each] {
        let test = source("colour").called(calling);
        let runs = test.run(|run| run.answer_lines(right)).says(&["AC"]).runs;
        for faulty in 0..runs {
            let outcome = test.run(|run| {
                let is_right = run.number != faulty;
                run.answer_lines(|square| ((right(square) == "true") == is_right).to_string());
            });
            assert!(!outcome.report.starts_with("AC"), "run {faulty} of {runs}: {outcome:?}");
        }
    }
}

#[test]
fn a_wrong_answer_to_a_probe_counts_only_if_its_query_is_to_be_asked() {
    let wrong_on_d3 = |run: &mut Run| run.answer_lines(|it| right(&it.replace("d3", "d4")));
    source("colour").input(["a1"]).run(wrong_on_d3).says(&["AC"]);
    let wrong_at_first = source("colour").input(["a1", "d3"]).run(|run| {
        run.lines[0] = run.lines[0].replace("d3", "d4");
        run.answer_lines(right);
    });
    assert_eq!(wrong_at_first.says(&["WA"]).blamed, ["d3"]);
}

#[test]
fn an_output_label_with_no_answer_hides_none() {
    let outcome =
        source("knight").run(|run| run.answer_lines(|it| format!("Output:\n{}", right(it))));
    outcome.says(&["AC"]);
}

#[test]
fn output_that_a_judge_would_fail_fails_only_at_a_judge() {
    type Encode = fn(&str) -> String;
    let with_bom: Encode = |text| format!("\u{feff}{text}");
    let cases: [(Encode, &[&str]); 3] = [
        (with_bom, &["WA", "the output has a byte-order mark"]),
        (|text| text.replace('\n', "\r"), &["PE", "lone CR", "moves.\\r\""]),
        (|text| text.replace('\n', "\r\n"), &["AC"]),
    ];
    for (encode, parts) in cases {
        let outcome = command("uva439").run(|run| {
            run.answer_lines(|pair| sentence(pair, &right(pair)));
            run.stdout = encode(&run.stdout);
        });
        assert!(outcome.says(parts).never_says(&["warning", "no line end"]).blamed.len() <= 1);
    }
    let free = command("knight").run(|run| {
        run.answer_lines(right);
        run.stdout = with_bom(&run.stdout);
    });
    free.says(&["AC"]).never_says(&["warning"]);
}

#[test]
fn it_shows_an_output_in_which_the_choice_can_be_seen() {
    for constant in 0..=6 {
        let outcome =
            source("knight").run(|run| run.answer_lines(|it| format!("{} {constant}", right(it))));
        let answer = outcome.says(&["AC"]).report.split("read as ").nth(1).unwrap();
        let answer: usize = answer[..1].parse().unwrap();
        assert_ne!(answer, constant);
        outcome.says(&["AC", &format!("mine printed \"{answer} {constant}\"")]);
    }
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
