//! What stays the same whichever query is asked is the template, and no verdict rests on a guess.

use super::{command, right, source, Outcome, Run};
use crate::tests::random::Random;
use crate::tests::support::problems;
use crate::tools::stress::method::Calling;

/// What a program prints around its answers. In these, `@` stands for the answer, `?` for the
/// query, and `#` for how many queries it has read. `~` stands for numbers that follow the query.
#[derive(Debug)]
struct Style {
    opening: String,
    each: String,
    closing: String,
    calling: Calling,
    status: i32,
}

impl Style {
    fn random(random: &mut Random) -> Style {
        let mut some_of = |texts: &[&str]| -> String {
            let text: String = texts.iter().filter(|_| random.one_in(4)).copied().collect();
            text.replace('%', &random.below(7).to_string())
        };
        let prompt = some_of(&["Square (a-h, 1-8): ", "Enter 0 to quit\n> "]);
        let opening = some_of(&["Task %\n", "\x1b[1mChallenge 281\x1b[0m\n", "debug = false\n"]);
        let before = some_of(&["8 . .\n1 . N\n", "Case #: ", "Input: ?\n", "\x1b[32m"]);
        let after = some_of(&["\x1b[0m", " of at most %", " (?)", "\nAgain: @", "\n----"]);
        let closing = some_of(&["Processed # queries\n", "% errors\n", "Done\n"]);
        let answer = random.pick(&["@", "@", "@", "is @.", "\nOutput: @", "~@", "@\n~"]);
        let calling = random.pick(&[Calling::Stdin, Calling::Stdin, Calling::Each, Calling::Args]);
        Style {
            opening,
            each: format!("{prompt}{before}{answer}{after}\n"),
            closing: if calling == Calling::Stdin { prompt + &closing } else { closing },
            calling,
            status: i32::from(random.one_in(5)),
        }
    }

    fn of(each: &str) -> Style {
        let (opening, closing) = Default::default();
        Style { opening, each: format!("{each}\n"), closing, calling: Calling::Stdin, status: 0 }
    }

    fn test(&self, problem: &str, queries: &[&str], answer: impl Fn(&str) -> String) -> Outcome {
        source(problem).input(queries.iter().copied()).run(|run| self.print(run, &answer))
    }

    fn print(&self, run: &mut Run, answer: impl Fn(&str) -> String) {
        let queries = match self.calling {
            Calling::Stdin => run.lines.clone(),
            Calling::Each => Vec::from_iter(run.lines.first().cloned()),
            Calling::Args => Vec::from_iter(run.argument.clone()),
        };
        run.write(&self.opening);
        for (count, query) in (1..).zip(&queries) {
            let steps = query.bytes().map(usize::from).sum::<usize>() % 4;
            let trace: String = (0..steps).map(|step| format!("step {step}\n")).collect();
            let text = self.each.replace('#', &count.to_string()).replace('~', &trace);
            run.write(&text.replace('?', query).replace('@', &answer(query)));
        }
        run.write(&self.closing.replace('#', &queries.len().to_string()));
        run.status = self.status;
    }
}

fn queries_of(problem: &str) -> Vec<String> {
    problems::cases(problem).into_iter().map(|(query, _)| query).collect()
}

fn changed(answer: String, random: &mut Random) -> String {
    match answer.parse::<usize>() {
        Ok(number) => {
            ((number + 1 + random.below(6)) % if number < 7 { 7 } else { 99 }).to_string()
        }
        Err(_) => (answer == "false").to_string(),
    }
}

#[test]
fn in_any_wording_right_answers_never_fail_and_a_wrong_one_never_passes() {
    const STYLES: u64 = 250;
    for problem in ["colour", "knight", "pixels"] {
        let (all, mut tested) = (queries_of(problem), 0);
        for seed in 0..STYLES {
            let mut random = Random(seed);
            let style = Style::random(&mut random);
            let queries = Vec::from_iter((0..30).map(|_| &*all[random.below(all.len())]));
            let faulty = random.pick(&queries);
            let wrong = changed(right(faulty), &mut random);
            let as_it_is = style.test(problem, &queries, right);
            let with_fault =
                style.test(
                    problem,
                    &queries,
                    |it| if it == faulty { wrong.clone() } else { right(it) },
                );

            let context = format!("{style:?}, {wrong} for {faulty}:\n{as_it_is:?}\n{with_fault:?}");
            let is_tested = as_it_is.report.starts_with("AC");
            assert!(is_tested || as_it_is.report.starts_with("not tested"), "{context}");
            assert!(!with_fault.report.starts_with("AC"), "{context}");
            if !style.each.contains('~') {
                assert!(is_tested && as_it_is.calling == style.calling, "{context}");
                assert!(with_fault.report.starts_with("WA"), "{context}");
                assert_eq!(with_fault.blamed, [faulty], "{context}");
            }
            tested += u64::from(is_tested);
        }
        assert!(3 * tested > 2 * STYLES, "{problem}: only {tested} of {STYLES} were tested");
    }
}

#[test]
fn a_count_among_numbered_steps_is_tested_only_with_its_label() {
    for calling in [Calling::Args, Calling::Stdin] {
        for (label, error, verdict) in [
            ("Moves", 0, "not tested"),
            ("Moves", 1, "not tested"),
            ("Output", 0, "AC"),
            ("Output", 1, "WA"),
        ] {
            let style = Style { calling, ..Style::of(&format!("{label}: @")) };
            let outcome = source("knight").drawn(1, 70).run(|run| {
                style.print(run, |pair| {
                    let moves: usize = right(pair).parse().unwrap();
                    let steps: String = (1..=moves).map(|it| format!("\nMove {it}: a1")).collect();
                    format!("{}{steps}", moves + error)
                })
            });
            outcome.says(&[verdict]);
            assert_eq!(outcome.report.contains("starts with `Output:`"), label == "Moves");
        }
    }
}

#[test]
fn numbers_that_can_be_no_answer_may_come_and_go() {
    let outcome = source("colour").run(|run| {
        run.answer_lines(|square| right(square).replace("false", "FALSE (8 by 8)"));
    });
    outcome.says(&["AC"]);
}

#[test]
fn a_program_that_goes_on_to_a_second_line_gets_many_however_it_then_fails() {
    for closing in ["", "Done", "Processed 1"] {
        let outcome = source("knight").run(|run| {
            // After its first pair, it answers only a square to itself.
            let later = run.lines.split_off(1);
            run.lines.extend(later.into_iter().filter(|pair| pair[..2] == pair[3..]));
            run.answer_lines(right);
            run.print(closing);
        });
        assert_eq!(outcome.says(&["WA", "right alone"]).blamed.len(), 2);
    }
}

#[test]
fn a_program_that_insists_on_one_line_is_given_one() {
    for default in [None, Some("d3")] {
        let outcome = source("colour").run(|run| match (&run.lines.clone()[..], default) {
            ([square], _) => run.print(right(square)),
            ([], Some(square)) => run.print(right(square)),
            _ => (run.stderr, run.status) = ("too many values".into(), 1),
        });
        assert_eq!(outcome.says(&["AC"]).calling, Calling::Each);
    }
}

#[test]
fn an_exit_status_is_excused_only_after_every_answer_in_any_wording() {
    let ends_with = |status: i32| {
        move |run: &mut Run| {
            run.answer_lines(right);
            run.status = status;
        }
    };
    source("colour").run(ends_with(1)).says(&["AC"]);
    source("colour").run(ends_with(-11)).says(&["RE", "signal"]);
    command("colour").run(ends_with(1)).says(&["RE", "exit status: 1"]);
    let fails_on_h8 = source("colour").run(|run| {
        run.lines = run.lines.iter().take_while(|it| *it != "h8").cloned().collect();
        ends_with(1)(run);
    });
    assert_eq!(fails_on_h8.says(&["RE"]).blamed, ["h8"]);
}

#[test]
fn a_program_may_draw_much_for_each_query() {
    let style = Style::of(&format!("{}@", "+---+---+\n".repeat(60)));
    source("knight").run(|run| style.print(run, right)).says(&["AC: right on 4,096"]);
}
