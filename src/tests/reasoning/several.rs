//! A program gets many queries in a run only if, given two, it prints a second answer.

use super::{right, source, Run};
use crate::tools::stress::method::Calling;

const PROMPTS: [&str; 4] = ["", "Square (1-8): ", "Round #\n", "1 is light, 0 is dark, 2 quits: "];

/// As a bit, where it is a truth value, so that it may equal a number of the prompt.
fn answer(query: &str) -> String {
    right(query).replace("true", "1").replace("false", "0")
}

fn prompt(run: &mut Run, text: &str, round: usize) {
    run.write(&text.replace('#', &round.to_string()));
}

#[test]
fn a_program_that_asks_whether_to_go_on_gets_one_query_a_run() {
    for problem in ["colour", "knight", "pixels"] {
        for (text, goes_on_unless_told) in
            PROMPTS.into_iter().flat_map(|it| [(it, false), (it, true)])
        {
            let outcome = source(problem).drawn(1, 20).run(|run| {
                let mut lines = run.lines.clone().into_iter();
                for round in 1.. {
                    prompt(run, text, round);
                    let Some(query) = lines.next() else { return run.status = 1 };
                    run.write(&format!("{}\nAgain? (y/n) ", answer(&query)));
                    match lines.next() {
                        None => return run.status = 1,
                        Some(_) if goes_on_unless_told => {}
                        Some(_) => return run.print("Thanks for playing!"),
                    }
                }
            });
            outcome.says(&["AC", "Each run had one query"]);
        }
    }
}

#[test]
fn a_loop_gets_many_even_if_its_answers_equal_numbers_of_its_prompt() {
    for problem in ["colour", "knight"] {
        for text in PROMPTS {
            let outcome = source(problem).drawn(1, 20).run(|run| {
                for (round, query) in (1..).zip(run.lines.clone()) {
                    prompt(run, text, round);
                    run.print(answer(&query));
                }
            });
            assert_eq!(outcome.says(&["AC"]).calling, Calling::Stdin, "{problem} {text}");
        }
    }
}

#[test]
fn answers_that_run_together_or_a_refusal_are_no_second_answer() {
    let programs: [fn(&mut Run); 3] = [
        |run| run.lines.clone().iter().for_each(|query| run.write(&answer(query))),
        |run| match run.lines.len() {
            1 => run.answer_lines(answer),
            lines => {
                run.print(format!("expected 1 line of 2 words, but got {lines} of {}", 2 * lines))
            }
        },
        |run| run.print(answer(run.lines.last().unwrap())),
    ];
    for problem in ["colour", "knight"] {
        for program in programs {
            source(problem).drawn(1, 20).run(program).says(&["AC", "Each run had one query"]);
        }
    }
}

#[test]
fn a_second_answer_counts_even_if_it_is_always_the_same() {
    let outcome = source("knight").run(|run| {
        for (place, pair) in run.lines.clone().iter().enumerate() {
            run.print(if place == 0 { right(pair) } else { "-1".into() });
        }
    });
    outcome.says(&["WA", "right alone, but not together"]);
}

#[test]
fn a_second_answer_counts_even_if_it_is_stuck_at_a_number_of_the_prompt() {
    for text in PROMPTS {
        for stuck_at in ["0", "1"] {
            let outcome = source("colour").run(|run| {
                let mut is_stuck = false;
                for (round, square) in (1..).zip(run.lines.clone()) {
                    is_stuck |= answer(&square) == stuck_at;
                    prompt(run, text, round);
                    run.print(if is_stuck { stuck_at.into() } else { answer(&square) });
                }
            });
            outcome.says(&["WA", "right alone, but not together"]);
        }
    }
}

#[test]
fn a_number_in_what_is_said_to_a_second_line_is_no_answer() {
    for (problem, reply) in [("colour", "Please type 1 or 0"), ("knight", "Closing in 3 seconds")] {
        let outcome = source(problem).drawn(1, 20).run(|run| {
            run.print(answer(&run.lines[0]));
            (1..run.lines.len()).for_each(|_| run.print(reply));
        });
        outcome.says(&["AC", "Each run had one query"]);
    }
}

#[test]
fn a_counter_in_the_next_prompt_is_no_second_answer() {
    let outcome = source("knight").drawn(1, 20).run(|run| {
        run.print(format!("Pair 1: {}\nAgain?", right(&run.lines[0])));
        if run.lines.len() > 1 {
            run.write("Pair 2: ");
        }
    });
    outcome.says(&["AC", "Each run had one query"]);
}

#[test]
fn a_loop_gets_many_though_it_crashes_on_the_first_probes() {
    let outcome = source("knight").input(["a1 h8", "a1 a2"]).run(|run| {
        for (place, pair) in run.lines.clone().iter().enumerate() {
            if ["d4 e6", "f3 d5"].contains(&&**pair) {
                return run.status = 1;
            }
            run.print(if place == 0 { right(pair) } else { "9".into() });
        }
    });
    outcome.says(&["WA", "right alone, but not together"]);
}

#[test]
fn a_slow_loop_gets_many_though_it_prints_nothing_until_it_ends() {
    let outcome = source("colour").drawn(1, 4).run(|run| {
        (run.is_buffered, run.seconds) = (true, 3.0 * run.lines.len() as f64);
        run.answer_lines(right);
    });
    assert_eq!(outcome.says(&["AC"]).calling, Calling::Stdin);
}
