//! Settles whether a program that reads stdin takes many queries. It does if, given two, it
//! prints a second answer. More text, a crash or a hang shows nothing.
//!
//! ```text
//! given one query     given two
//! 1-8: 4              1-8: 4  1-8: 2        many: the 2 is a second answer
//! 1-8: 4  Again?      1-8: 4  Again?  1-8:  one: the 1 and the 8 are wording
//! ```

use std::rc::Rc;
use std::time::Duration;

use crate::tools::stress::method::{Calling, Method};
use crate::tools::stress::plan::{simplest_part, QueryLine};
use crate::tools::stress::settle::settled::{Settled, MOST_STOPPED};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::wording::Wording;

/// `alone` has a run for each probe, and `method` is how those are read. It says `Stdin` already
/// if the user wants that.
pub fn settle(tester: &Tester, mut method: Method, alone: &[Rc<Trial>]) -> Result<Settled, String> {
    let is_right = |run: &Trial| tester.with_method(&method).read_again(run).fault.is_none();
    let are_all_right = alone.iter().all(|run| is_right(run));
    // A large answer is the least likely to stand in a message such as "expected 1 line, got 2".
    let answer = |run: &Trial| tester.problem.answer_line(&run.queries[0]);
    let one = alone.iter().max_by_key(|run| (is_right(run), answer(run))).unwrap_or(&alone[0]);
    // A slow program may buffer its output, and then its answers earn no time.
    let time: Duration = alone.iter().map(|run| run.execution.time).sum();
    let patient = tester.with_limit(tester.time_limit + 2 * time);

    let wording = method.wording.as_mut().expect("it is read loosely");
    let mut probes: Vec<QueryLine> = alone.iter().map(|run| run.queries[0].clone()).collect();
    let mut runs = ask_two_at_a_time(&patient, one, &probes, wording)?;
    if !has_second_answer(one, &runs, wording) && method.calling != Calling::Stdin {
        return Ok(Settled::Ready(method));
    }
    probes.sort_by_key(|probe| *probe != one.queries[0]);
    runs.push(patient.ask_patiently(&probes)?);
    for run in &runs {
        let added = run.words().len().saturating_sub(wording.length) / (run.queries.len() - 1);
        wording.step = wording.step.max(added);
    }
    method.calling = Calling::Stdin;
    // A wrong answer also unsettles these runs, and the search will show it.
    Ok(Settled::unless_unclear(tester, method, if are_all_right { &runs } else { &[] }))
}

/// Each run starts with the query of `one`. A loop with a bug may answer only some second lines,
/// so a few are tried.
fn ask_two_at_a_time(
    tester: &Tester,
    one: &Trial,
    probes: &[QueryLine],
    wording: &Wording,
) -> Result<Vec<Rc<Trial>>, String> {
    let first = &one.queries[0];
    let mut runs: Vec<Rc<Trial>> = Vec::new();
    for second in probes.iter().take(2).cloned().chain([simplest_part(first)]).rev() {
        let stopped = runs.iter().filter(|run| run.was_stopped()).count();
        if stopped < MOST_STOPPED && !has_second_answer(one, &runs, wording) {
            runs.push(tester.ask(&[first.clone(), second])?);
        }
    }
    Ok(runs)
}

/// Whether one of the `runs` gives the answer of `one`, and then another.
fn has_second_answer(one: &Trial, runs: &[Rc<Trial>], wording: &Wording) -> bool {
    let first_answer = |run: &Trial| run.words().get(wording.places_of(0).next()?)?.value;
    let is_longer = |run: &&Rc<Trial>| {
        run.words().len() > one.words().len() && first_answer(run) == first_answer(one)
    };
    let longer: Vec<&Rc<Trial>> = runs.iter().filter(is_longer).collect();
    let count = |run: &Trial| {
        run.words().iter().filter(|word| word.value.is_some() && !wording.has(word)).count()
    };
    // An answer may equal a number of the wording. Then it shows by changing with the query.
    longer.iter().any(|run| count(run) > count(one) || run.answers() != longer[0].answers())
}
