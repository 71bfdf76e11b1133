//! Settles what a program that reads stdin does with several queries: whether it goes on to a
//! second line, and how many words each further query adds.

use std::rc::Rc;
use std::time::Duration;

use crate::stress::method::{Calling, Method};
use crate::stress::plan::{simplest_part, QueryLine};
use crate::stress::run::Ending;
use crate::stress::settle::settled::{Settled, REPEATS};
use crate::stress::tester::Tester;
use crate::stress::trial::Trial;
use crate::stress::wording::Wording;

/// `alone` has a run for each probe, and `method` is how those are read.
pub fn settle(tester: &Tester, mut method: Method, alone: &[Rc<Trial>]) -> Result<Settled, String> {
    let is_right = |run: &&Rc<Trial>| tester.with_method(&method).read_again(run).fault.is_none();
    let (one, are_all_right) = (alone.iter().find(is_right), alone.iter().all(|it| is_right(&it)));
    let one = one.unwrap_or(&alone[0]);
    let runs = ask_several(tester, one, alone)?;
    let wording = method.wording.as_mut().expect("it is read loosely");
    for run in &runs {
        let added = run.words().len().saturating_sub(wording.length) / (run.queries.len() - 1);
        wording.step = wording.step.max(added);
    }
    let first_line = first_line(one, wording);
    if goes_on(tester, one, &runs, first_line)? || is_a_loop(tester, one, &runs[0])? {
        method.calling = Calling::Stdin;
    }
    // A wrong answer also unsettles these runs, and the search will show it.
    let telling = if are_all_right && method.calling == Calling::Stdin { &runs[..] } else { &[] };
    Ok(Settled::unless_unclear(tester, method, telling))
}

/// Each run starts with the query of `one`. The first has all the probes. The others have two
/// queries, since a faulty program may answer only some second lines.
fn ask_several(
    tester: &Tester,
    one: &Trial,
    alone: &[Rc<Trial>],
) -> Result<Vec<Rc<Trial>>, String> {
    // A slow program may buffer its output, and then its answers earn no time.
    let time: Duration = alone.iter().map(|run| run.execution.time).sum();
    let tester = tester.with_limit(tester.time_limit + 2 * time);
    let mut all: Vec<QueryLine> = alone.iter().map(|run| run.queries[0].clone()).collect();
    all.sort_by_key(|query| *query != one.queries[0]);
    let mut runs = vec![tester.ask_patiently(&all)?];
    for second in [all[1].clone(), simplest_part(&all[0])] {
        if !runs.iter().any(|run| run.was_stopped()) {
            runs.push(tester.ask_patiently(&[all[0].clone(), second])?);
        }
    }
    Ok(runs)
}

/// The line of `one` that has its answer.
fn first_line<'a>(one: &'a Trial, wording: &Wording) -> Option<&'a str> {
    let words = one.words();
    let answer = wording.places_of(0).find_map(|place| words.get(place))?;
    Some(&one.text[answer.line.clone()])
}

/// Whether the `runs` show that later lines are read.
fn goes_on(
    tester: &Tester,
    one: &Trial,
    runs: &[Rc<Trial>],
    first_line: Option<&str>,
) -> Result<bool, String> {
    let further = runs[0].queries.len() - 1;
    // Later answers may be run together, or be such as `None`.
    let does_more = |one: &Trial, run: &Trial| {
        let fails_anew = !has_failed(one) || run.execution.stderr != one.execution.stderr;
        run.text.len() >= one.text.len() + further || (has_failed(run) && fails_anew)
    };
    for run in runs {
        // A program that refuses a second line may print a message, but not its first answer.
        let answers_first =
            first_line.is_some_and(|first| run.text.lines().any(|line| line.starts_with(first)));
        let more_answers = run.answers().len().saturating_sub(one.answers().len());
        if run.was_stopped() || more_answers >= further || (answers_first && more_answers > 0) {
            return Ok(true);
        }
        let mut is_steady = answers_first && does_more(one, run);
        for _ in 0..REPEATS {
            is_steady = is_steady
                && does_more(&*tester.ask(&one.queries)?, &*tester.ask_patiently(&run.queries)?);
        }
        if is_steady {
            return Ok(true);
        }
    }
    Ok(false)
}

/// If `all` the probes fail with no answer, a crash on a later line may have lost the answers. Or
/// the program insists on one line. A loop shows by taking no line at all without a word.
fn is_a_loop(tester: &Tester, one: &Trial, all: &Trial) -> Result<bool, String> {
    if has_failed(one) || !has_failed(all) {
        return Ok(false);
    }
    let none = tester.ask_patiently(&[])?;
    Ok(!has_failed(&none) && none.text != one.text && one.text.starts_with(none.text.trim()))
}

fn has_failed(run: &Trial) -> bool {
    !matches!(run.execution.ending, Ending::Success)
}
