//! How a program takes its queries is found from its answers, whatever its bugs.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::{command, right, sentence, source, Run, FOR_EVER, PROBES};
use crate::tests::random::Random;
use crate::tools::stress::method::Calling;

/// The query of a program that takes one a run. It has a default, as many scripts do.
fn only_query(run: &Run, calling: Calling, default: &str) -> String {
    let given = if calling == Calling::Args { run.argument.as_ref() } else { run.lines.first() };
    given.map_or(default, |query| query).into()
}

#[test]
fn a_typo_in_any_file_or_rank_is_blamed_on_a_square_there() {
    for typo in "abcdefgh12345678".chars() {
        for (calling, wrong) in [(Calling::Args, "true"), (Calling::Each, "false")] {
            for test in [source("colour"), command("colour").called(calling)] {
                let outcome = test.run(|run| {
                    let square = only_query(run, calling, "d3");
                    run.print(if square.contains(typo) { wrong.into() } else { right(&square) });
                });
                outcome.says(&["WA: wrong on 4 of 64"]);
                assert!(outcome.blamed[0].contains(typo), "{outcome:?}");
                assert_eq!(outcome.calling, calling);
            }
        }
    }
}

#[test]
fn output_that_changes_by_itself_does_not_depend_on_the_query() {
    let noises: [fn(&mut Random) -> String; 4] = [
        |random| format!("Output: 1\ntook 0.{} s", random.below(1000)),
        |random| format!("4: {}\n3: {}", random.pick(&["c4", "d5"]), random.pick(&["e3", "e1"])),
        |random| random.pick(&["true 4\nfalse 3", "false 3\ntrue 4"]).into(),
        |random| format!("Finished in {} s\n0 failures", u8::from(random.one_in(10))),
    ];
    for problem in ["colour", "knight"] {
        for (seed, noise) in noises.iter().cycle().take(200).enumerate() {
            let outcome = source(problem)
                .run(|run| run.print(noise(&mut Random((seed * 1000 + run.number) as u64))));
            outcome.says(&["not tested", "on stdin", "as arguments"]);
        }
    }
}

#[test]
fn a_test_runner_that_lists_its_arguments_is_not_tested() {
    let outcome = source("colour").run(|run| {
        run.print(format!("Run options: {:?} --seed {}", run.argument, run.number));
        run.print("1 runs, 0 failures");
        run.stderr = format!("no test is called {:?}", run.argument);
    });
    outcome.says(&["not tested"]);
}

#[test]
fn a_program_that_fails_alike_whatever_it_is_asked_is_not_tested() {
    let outcome = source("knight").run(|run| (run.stderr, run.status) = ("usage".into(), 2));
    outcome.says(&["not tested", "exit status: 2", "usage"]);
}

#[test]
fn only_an_answer_that_follows_the_query_earns_a_verdict() {
    let echoes = source("colour").run(|run| run.print(format!("{:?}: true", run.argument)));
    echoes.says(&["not tested"]);
    let in_words = source("colour").run(|run| {
        run.answer_lines(|square| if right(square) == "true" { "light" } else { "dark" }.into());
    });
    in_words.says(&["not tested: mine gives no `true`, `false`, `1` or `0`", "prints \"light\""]);
    let as_php_does =
        |run: &mut Run| run.answer_lines(|it| right(it).replace("true", "1").replace("false", ""));
    source("colour")
        .run(as_php_does)
        .says(&["not tested", "Given g5 on stdin, it prints an empty line"]);
    command("colour").run(as_php_does).says(&["WA"]);
    let crashes_on_dark =
        source("colour").run(|run| match &*right(&only_query(run, Calling::Args, "d3")) {
            "true" => run.print(true),
            _ => run.status = 1,
        });
    crashes_on_dark.says(&["RE"]);
}

#[test]
fn not_tested_is_said_only_after_many_different_answers_were_due() {
    for (problem, query, different) in [("colour", "d3", 2), ("knight", "a1 a2", 4)] {
        let due = RefCell::new(HashMap::new());
        let outcome = command(problem).called(Calling::Args).input([query]).run(|run| {
            due.borrow_mut().extend(run.argument.iter().map(|it| (it.clone(), right(it))));
            run.print("Example\n7");
        });
        outcome.says(&["not tested", "\"7\""]);
        let due = due.into_inner();
        let answers: HashSet<&String> = due.values().collect();
        assert!(due.len() >= 10 && answers.len() >= different, "{due:?}");
    }
}

#[test]
fn output_that_varies_by_itself_is_passed_over_unless_it_holds_answers() {
    type Noise = fn(&mut Random) -> String;
    let noises: [(Noise, &str); 4] = [
        (|random| "g2 -> ".repeat(random.below(9)), "AC"),
        (|random| format!("took {}ms", random.below(2000)), "AC"),
        (|random| format!("took {} ms", random.below(3)), "not tested"),
        (|random| "step 1\n".repeat(random.below(9)), "not tested"),
    ];
    for (problem, default) in [("colour", "d3"), ("pixels", "wRa1")] {
        for calling in [Calling::Args, Calling::Each] {
            for (seed, (noise, verdict)) in noises.iter().cycle().take(12).enumerate() {
                let test = |label: &str| {
                    source(problem).run(|run| {
                        run.print(noise(&mut Random((seed * 1000 + run.number) as u64)));
                        run.print(format!("{label}{}", right(&only_query(run, calling, default))));
                    })
                };
                test("").says(&[verdict]);
                assert_eq!(test("Output: ").says(&["AC"]).calling, calling);
            }
        }
    }
}

#[test]
fn a_default_that_is_drawn_at_random_is_no_sign_of_reading_stdin() {
    for seed in 0..200 {
        let outcome = source("colour").input(["a1"]).run(|run| {
            let default = Random(seed * 1000 + run.number as u64).pick(&["a1", "a2"]);
            run.print(right(&only_query(run, Calling::Args, default)));
        });
        assert_eq!(outcome.says(&["AC"]).calling, Calling::Args);
    }
}

#[test]
fn a_program_that_hangs_without_arguments_gets_them() {
    let outcome = source("colour").run(|run| match run.argument.clone() {
        Some(square) => run.print(right(&square)),
        None => run.seconds = FOR_EVER,
    });
    assert!(outcome.says(&["AC"]).seconds < 11.0, "{outcome:?}");
}

#[test]
fn a_program_that_wants_a_pair_on_two_lines_does_not_read_many_queries() {
    let from_two_lines = |run: &mut Run| {
        run.write("Start: End: ");
        match &run.lines[..] {
            [start, end, ..] => run.print(right(&format!("{} {}", &start[..2], &end[..2]))),
            _ => run.status = 1,
        }
    };
    source("knight").run(from_two_lines).says(&["not tested", "a whole query from one line"]);
    let outcome = source("knight").drawn(1, 70).run(|run| match run.argument.clone() {
        Some(pair) => run.print(right(&pair)),
        None => from_two_lines(run),
    });
    assert_eq!(outcome.says(&["AC"]).calling, Calling::Args);
}

#[test]
fn a_colour_code_is_no_part_of_an_answer() {
    let painted = |answer: String| format!("\x1b[1;32m{answer}\x1b[0m");
    for problem in ["colour", "knight"] {
        source(problem).run(|run| run.answer_lines(|it| painted(right(it)))).says(&["AC"]);
    }
    let negated = |pair: &str| painted(format!("-{}", right(pair)));
    source("knight").run(|run| run.answer_lines(negated)).says(&["WA", "printed \"-1\""]);
}

#[test]
fn a_program_that_is_always_wrong_still_gets_its_arguments() {
    let outcome = source("colour").run(|run| {
        run.print(right(&only_query(run, Calling::Args, "a1")) == "false");
    });
    assert_eq!(outcome.says(&["WA: wrong on 64 of 64"]).calling, Calling::Args);
}

#[test]
fn finding_out_takes_few_runs() {
    let one = source("knight").input(["a1 h8"]);
    assert!(one.run(|run| run.answer_lines(right)).says(&["AC"]).runs <= PROBES + 7);
    let outcome = one.run(|run| run.argument.clone().iter().for_each(|it| run.print(right(it))));
    assert!(outcome.says(&["AC"]).runs <= 2 * PROBES + 3, "{outcome:?}");
}

#[test]
fn at_a_judge_answering_only_the_first_lines_is_a_bug_and_no_way_of_calling() {
    for answered in [1, 2, 5] {
        let outcome = command("uva439").run(|run| {
            run.lines.truncate(answered);
            run.answer_lines(|pair| sentence(pair, &right(pair)));
        });
        let parts = ["WA: no answer to", "Each of these is right alone"];
        outcome.says(&parts).says(&["WA", "all queries in one run"]).never_says(&["--"]);
        assert_eq!(outcome.blamed.len(), answered + 1);
    }
    let outcome = command("uva439").run(|run| {
        run.argument.clone().iter().for_each(|pair| run.print(sentence(pair, &right(pair))));
    });
    outcome.says(&["WA: no answer to"]).never_says(&["--"]);
}

#[test]
fn a_log_of_varying_length_is_no_sign_of_reading_later_lines() {
    for seed in 0..100 {
        let outcome = source("colour").input(["a1"]).run(|run| {
            let steps = Random(seed * 1000 + run.number as u64).below(4);
            (2..2 + steps).for_each(|step| run.print(format!("step {step} is done")));
            run.print(right(&only_query(run, Calling::Each, "d3")));
        });
        assert_eq!(outcome.says(&["AC"]).calling, Calling::Each);
    }
}

#[test]
fn a_hang_on_a_second_line_is_no_sign_of_taking_many() {
    let outcome = source("colour").run(|run| match run.lines.len() {
        1 => run.answer_lines(right),
        _ => run.seconds = FOR_EVER,
    });
    assert!(outcome.says(&["AC", "Each run had one query"]).seconds < 11.0, "{outcome:?}");
}

#[test]
fn a_hang_on_some_arguments_shows_where_the_queries_are_read() {
    let outcome = source("colour").run(|run| match run.argument.clone() {
        None => run.print("usage: mine SQUARE"),
        Some(square) if square.ends_with(['1', '3', '5', '7']) => run.seconds = FOR_EVER,
        Some(square) => run.print(right(&square)),
    });
    assert_eq!(outcome.says(&["TLE"]).calling, Calling::Args);
}

#[test]
fn a_plain_command_is_probed_only_if_it_lacks_a_line_for_each_query() {
    for calling in [Calling::Stdin, Calling::Each] {
        let test = command("colour").called(calling);
        test.run(|run| run.answer_lines(|_| "true".into())).says(&["WA: wrong on 32 of 64"]);
        test.run(|run| run.print("true\nfalse")).says(&["not tested"]);
        let asked = RefCell::new(HashSet::new());
        let outcome = test.input(["h1"]).run(|run| {
            asked.borrow_mut().extend(run.lines.clone());
            run.answer_lines(right);
        });
        outcome.says(&["AC"]);
        assert_eq!(Vec::from_iter(asked.take()), ["h1"]);
    }
}

#[test]
fn a_program_that_is_often_wrong_at_random_is_told_what_it_lacks() {
    let outcome = source("colour").run(|run| {
        let is_right = run.number % 3 != 0;
        run.answer_lines(|square| ((right(square) == "true") == is_right).to_string());
    });
    outcome.says(&["not tested", "that reliably depends on the query", "the same one every time"]);
}
