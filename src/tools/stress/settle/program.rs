//! Settles how a program takes its queries, and how its answers are worded.
//!
//! ```text
//! for each way to give it one query, stdin before arguments:
//!     ask each probe alone; what all the outputs share is the wording
//!     if no answer is left, or the answers change by themselves, try the next way
//!     if a probe is left with two different answers, it is not tested
//!     on stdin, ask two probes at once; if it prints a second answer, it gets many
//! if no way shows an answer, it is not tested
//! ```
//!
//! Stdin comes first, even if the program is right only in another way. Otherwise one that goes
//! wrong on its second line would pass.

use std::rc::Rc;
use std::slice;

use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::settle::settled::{Settled, Untested, MOST_STOPPED, REPEATS};
use crate::tools::stress::settle::several;
use crate::tools::stress::settle::stopped::is_stopped_by_its_own_fault;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::wording::Wording;

pub fn settle(tester: &Tester, may_choose: bool, probes: &[QueryLine]) -> Result<Settled, String> {
    let given = tester.method.calling;
    let is_loose = tester.method.reading == Reading::Loose;
    let method = |calling: Calling, wording: Wording| Method {
        calling: if may_choose { calling } else { given },
        wording: is_loose.then_some(wording),
        ..tester.method.clone()
    };
    let alone = if given == Calling::Stdin { Calling::Each } else { given };
    let mut tried: Vec<Vec<Rc<Trial>>> = Vec::new();
    for calling in [alone].into_iter().chain(may_choose.then_some(Calling::Args)) {
        let probing = Method { calling, ..tester.method.clone() };
        let runs = ask_each_alone(&tester.with_method(&probing), probes)?;
        let Some(wording) = wording_of(&tester.with_method(&probing), &runs)? else {
            tried.push(runs);
            continue;
        };
        let method = method(calling, wording);
        return match Settled::unless_unclear(tester, method, &runs) {
            Settled::Ready(method) if is_loose && given == Calling::Stdin && calling == alone => {
                several::settle(tester, method, &runs)
            }
            settled => Ok(settled),
        };
    }
    for runs in &tried {
        let calling = runs[0].method.calling;
        if is_stopped_by_its_own_fault(&tester.with_method(&runs[0].method), runs, probes)? {
            return Ok(Settled::Ready(method(calling, Wording::none())));
        }
    }
    // A command that loses its first or its last line prints nothing for one query alone.
    let is_silent_alone = !may_choose
        && given == Calling::Stdin
        && !tried[0][0].was_stopped()
        && tried[0][0].words().is_empty();
    if is_silent_alone && tester.ask(probes)?.words().len() >= probes.len() - 1 {
        return Ok(Settled::Ready(method(Calling::Stdin, Wording::none())));
    }
    let emptiest = |runs: Vec<Rc<Trial>>| {
        runs.into_iter().min_by_key(|run| (!run.timed_out(), run.answers().len()))
    };
    Ok(Settled::Untested(Untested::NoAnswer(tried.into_iter().filter_map(emptiest).collect())))
}

fn ask_each_alone(tester: &Tester, probes: &[QueryLine]) -> Result<Vec<Rc<Trial>>, String> {
    let mut runs: Vec<Rc<Trial>> = Vec::new();
    for probe in probes {
        if runs.iter().filter(|run| run.was_stopped()).count() < MOST_STOPPED {
            runs.push(tester.ask(slice::from_ref(probe))?);
        }
    }
    Ok(runs)
}

/// Gives `None` if no answer in `runs` depends on the query.
fn wording_of(tester: &Tester, runs: &[Rc<Trial>]) -> Result<Option<Wording>, String> {
    let ended: Vec<&Trial> = runs.iter().map(|run| &**run).filter(|it| !it.was_stopped()).collect();
    let wording = Wording::of(&Vec::from_iter(ended.iter().map(|run| run.words())));
    // Being right on every probe is no chance, so it saves the repeats.
    let method = Method { wording: wording.clone(), ..tester.method.clone() };
    let is_right =
        |run: &Rc<Trial>| tester.with_method(&method).read_again(run).printed_right_answers();
    let is_steady =
        wording.is_some() && (runs.iter().all(is_right) || differs_steadily(tester, &ended)?);
    Ok(wording.filter(|_| is_steady))
}

/// Whether two of the `runs` have different answers at some place, and have them every time.
fn differs_steadily(tester: &Tester, runs: &[&Trial]) -> Result<bool, String> {
    let fullest = runs.iter().max_by_key(|run| run.answers().len()).expect("there is a wording");
    let some = fullest.answers();
    let differs = |run: &&&Trial| match tester.method.reading {
        // Perl and PHP print nothing for false, so just leaving an answer out is no difference.
        Reading::Loose if run.ended_well() == fullest.ended_well() => {
            !some.starts_with(&run.answers())
        }
        _ => run.answers() != some,
    };
    let Some(other) = runs.iter().find(differs) else { return Ok(false) };
    let others = other.answers();
    let mut places: Vec<usize> = (0..some.len()).collect();
    places.retain(|&place| some.get(place) != others.get(place));
    for (run, before) in [(fullest, &some), (other, &others)].repeat(REPEATS) {
        let again = tester.ask_patiently(&run.queries)?.answers();
        places.retain(|&place| again.get(place) == before.get(place));
        if places.is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}
