//! Makes runs of one query on several cores at once. A run that passes here counts. One that fails
//! is repeated alone before anything is made of it.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::tools::stress::solution::Lane;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

/// There may be many cores, so each run gets less memory than it does alone.
const OUTPUT_LIMIT: usize = 4_000_000;

/// How a run went, in brief.
#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    Ran { fault: Option<Fault>, has_stderr: bool },
    CannotStart,
}

impl Summary {
    pub const CLEAN: Summary = Summary::Ran { fault: None, has_stderr: false };

    pub fn of(trial: &Trial) -> Summary {
        Summary::Ran { fault: trial.fault, has_stderr: !trial.execution.stderr.is_empty() }
    }
}

/// The place of the first of `queries` whose run goes in none of the `usual` ways, and how it went.
/// `on_run` is told how many runs have ended.
pub fn first_unusual(
    tester: &Tester,
    lanes: Vec<Lane>,
    queries: &[&str],
    usual: &[Summary],
    on_run: impl Fn(usize),
) -> Option<(usize, Summary)> {
    let Tester { problem, method, time_limit, .. } = *tester;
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
                    let trial = tester.ask(&[query.into()]);
                    let summary = trial.map_or(Summary::CannotStart, |trial| Summary::of(&trial));
                    if !usual.contains(&summary) {
                        next.store(queries.len(), Ordering::Relaxed);
                    }
                    sender.send((place, summary)).ok();
                }
            });
        }
        drop(sender);
        let runs = (1..).zip(receiver).inspect(|&(ended, _)| on_run(ended)).map(|(_, run)| run);
        runs.filter(|(_, summary)| !usual.contains(summary)).min_by_key(|&(place, _)| place)
    })
}
