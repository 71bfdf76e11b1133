//! Settles how a program takes its queries: by what it reads, and never by what it gets right.
//!
//! Stdin comes first, even if the program is right only in another way. Otherwise one that goes
//! wrong on its second line would pass.

use std::collections::HashMap;
use std::rc::Rc;
use std::slice;

use crate::stress::loose;
use crate::stress::method::{Calling, Method};
use crate::stress::plan::QueryLine;
use crate::stress::settle::settled::{Settled, Untested};
use crate::stress::tester::Tester;
use crate::stress::trial::Trial;

/// Output may change by itself, with a time or a route. So a difference between two queries counts
/// only if it comes this many times in a row. Tossing a coin does that less than once in 1,000 tries.
const REPEATS: usize = 7;

pub fn settle(tester: &Tester, may_choose: bool, probes: &[QueryLine]) -> Result<Settled, String> {
    let given = tester.method.calling;
    let ready = |found: Calling| {
        let calling = if may_choose { found } else { given };
        Ok(Settled::Ready(Method { calling, ..tester.method }))
    };
    let alone = if given == Calling::Stdin { Calling::Each } else { given };
    let mut ways = vec![Way::new(tester, alone, &probes[0])?];
    if given == Calling::Stdin && reads_later_lines(tester, &ways[0].first_runs[0], probes)? {
        return ready(Calling::Stdin);
    }
    if may_choose {
        ways.push(Way::new(tester, Calling::Args, &probes[0])?);
    }
    for probe in &probes[1..] {
        for way in &mut ways {
            if way.tells_from_first(probe)? {
                return ready(way.tester.method.calling);
            }
        }
    }
    // Nobody can tell what a run that was stopped would have printed, so it is tested.
    if let Some(way) = ways.iter().find(|way| way.was_stopped) {
        return ready(way.tester.method.calling);
    }
    let runs = ways.iter().map(|way| way.first_runs[0].clone());
    Ok(Settled::Untested(Untested::IgnoresQueries(runs.collect())))
}

/// `one` is a run of the first probe alone.
fn reads_later_lines(tester: &Tester, one: &Trial, probes: &[QueryLine]) -> Result<bool, String> {
    if one.was_stopped() {
        return Ok(false);
    }
    let many = tester.ask_patiently(probes)?;
    let answers =
        |run: &Trial| loose::answer_lines(&run.execution.stdout, run.problem.kind).count();
    // After a first answer, it may also run the others together, or word them as no answer.
    let more = many.execution.stdout.strip_prefix(&one.execution.stdout[..]);
    if answers(&many) >= answers(one) + probes.len() - 1
        || (answers(one) > 0 && more.is_some_and(|more| !more.is_empty()))
        || many.was_stopped()
    {
        return Ok(true);
    }
    // A crash on the later lines may have lost their answers. Or the program insists on exactly
    // one line, as a free problem allows. Then it also refuses an empty input.
    Ok(one.ended_well() && !many.ended_well() && tester.ask_patiently(&[])?.ended_well())
}

/// A way to give a program one query a run, and what has come of it.
struct Way<'a> {
    tester: Tester<'a>,
    /// The runs of the first probe. There is at least one.
    first_runs: Vec<Rc<Trial>>,
    /// Such runs take long, so this ends the probing.
    was_stopped: bool,
}

impl<'a> Way<'a> {
    fn new(tester: &Tester<'a>, calling: Calling, first: &QueryLine) -> Result<Way<'a>, String> {
        let tester = tester.with_calling(calling);
        let run = tester.ask_patiently(slice::from_ref(first))?;
        Ok(Way { tester, was_stopped: run.was_stopped(), first_runs: vec![run] })
    }

    /// Whether something in the output tells `probe` from the first probe, every time.
    fn tells_from_first(&mut self, probe: &QueryLine) -> Result<bool, String> {
        let mut runs: Vec<Rc<Trial>> = Vec::new();
        while !self.was_stopped {
            let run = self.tester.ask_patiently(slice::from_ref(probe))?;
            self.was_stopped = run.was_stopped();
            runs.push(run);
            if !always_differ(&self.first_runs, &runs) {
                break;
            }
            if runs.len() == REPEATS {
                return Ok(true);
            }
            let again = self.tester.ask_patiently(&self.first_runs[0].queries)?;
            self.first_runs.push(again);
        }
        Ok(false)
    }
}

/// What a run's output is made of. A whole line may hold a time, so its answers count apart too.
#[derive(PartialEq, Eq, Hash)]
enum Fragment<'a> {
    Line(&'a [u8]),
    Answer(&'a str),
    Ending { is_good: bool },
}

/// Whether some fragment comes more often in each run of one group than in any run of the other.
fn always_differ(some: &[Rc<Trial>], others: &[Rc<Trial>]) -> bool {
    let [some, others] =
        [some, others].map(|runs| Vec::from_iter(runs.iter().map(|run| fragments(run))));
    let has_more = |more: &[HashMap<Fragment, usize>], fewer: &[HashMap<Fragment, usize>]| {
        more[0].keys().any(|fragment| {
            let count = |fragments: &HashMap<Fragment, usize>| fragments.get(fragment).copied();
            more.iter().map(count).min() > fewer.iter().map(count).max()
        })
    };
    has_more(&some, &others) || has_more(&others, &some)
}

/// How often each fragment comes.
fn fragments(run: &Trial) -> HashMap<Fragment<'_>, usize> {
    let stdout = &run.execution.stdout;
    let lines = stdout.split(|&byte| byte == b'\n').map(Fragment::Line);
    let answers =
        loose::answers_in(stdout, run.problem.kind).map(|word| Fragment::Answer(word.text));
    let mut counts = HashMap::from([(Fragment::Ending { is_good: run.ended_well() }, 1)]);
    lines.chain(answers).for_each(|fragment| *counts.entry(fragment).or_default() += 1);
    counts
}
