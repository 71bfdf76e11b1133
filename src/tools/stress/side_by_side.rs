//! Makes runs of one query on several cores at once. It is only a short cut past runs that pass:
//! no verdict rests on a run that was made here.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::tools::stress::solution::Lane;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

/// There may be many cores, so each run gets less memory than it does alone.
const OUTPUT_LIMIT: usize = 4_000_000;

/// All that the steps want to know of a run before they look at it.
#[derive(Clone, Copy, PartialEq)]
pub struct Sign {
    fault: Option<Fault>,
    has_stderr: bool,
}

impl Sign {
    pub const CLEAN: Sign = Sign { fault: None, has_stderr: false };

    pub fn of(trial: &Trial) -> Sign {
        Sign { fault: trial.fault, has_stderr: !trial.execution.stderr.is_empty() }
    }
}

/// Finds the first of `queries` whose run has none of the `usual` signs. Gives its place, and its
/// sign if it could start. `on_run` is told how many runs have ended.
pub fn first_unusual(
    tester: &Tester,
    lanes: Vec<Lane>,
    queries: &[&str],
    usual: &[Sign],
    on_run: impl Fn(usize),
) -> Option<(usize, Option<Sign>)> {
    let Tester { problem, method, time_limit, .. } = *tester;
    let is_usual = |sign: Option<Sign>| sign.is_some_and(|sign| usual.contains(&sign));
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for lane in lanes {
            let sender = sender.clone();
            scope.spawn(move || {
                let tester = Tester::new(problem, &*lane, method, time_limit);
                let tester = Tester { least_output_limit: OUTPUT_LIMIT, ..tester };
                loop {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let Some(&query) = queries.get(place) else { break };
                    let sign = tester.ask(&[query.into()]).ok().map(|trial| Sign::of(&trial));
                    if !is_usual(sign) {
                        next.store(queries.len(), Ordering::Relaxed);
                    }
                    sender.send((place, sign)).ok();
                }
            });
        }
        drop(sender);
        let runs = (1..).zip(receiver).inspect(|&(ended, _)| on_run(ended)).map(|(_, run)| run);
        runs.filter(|&(_, sign)| !is_usual(sign)).min_by_key(|&(place, _)| place)
    })
}
