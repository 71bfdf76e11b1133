//! Makes runs of one query on several cores at once.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::tools::stress::plan::Round;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Summary, Trial};

/// There may be many cores, so each run gets less memory than it does alone.
const OUTPUT_LIMIT: usize = 4_000_000;

/// Asks the `rounds` until one cannot start, or goes in none of the `usual` ways. Gives the place of
/// each that was asked, with its run if that was unusual. `on_run` is told how many have ended.
pub fn ask_until_unusual(
    tester: &Tester,
    threads: usize,
    rounds: &[Round],
    usual: &[Summary],
    on_run: impl Fn(usize),
) -> BTreeMap<usize, Option<Trial>> {
    let Tester { problem, method, time_limit, .. } = *tester;
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        for lane in tester.solution.lanes(threads) {
            let sender = sender.clone();
            let ask_in_turn = move || {
                let tester = Tester::new(problem, &*lane, method, time_limit);
                let tester = Tester { least_output_limit: OUTPUT_LIMIT, ..tester };
                let mut is_usual = true;
                while is_usual {
                    let place = next.fetch_add(1, Ordering::Relaxed);
                    let Some(round) = rounds.get(place) else { break };
                    let Ok(trial) = tester.ask(&round.queries) else { break };
                    is_usual = usual.contains(&trial.summary());
                    sender.send((place, Rc::into_inner(trial).filter(|_| !is_usual))).ok();
                }
                next.store(rounds.len(), Ordering::Relaxed);
            };
            // If a thread cannot start, the other lanes take its rounds.
            drop(thread::Builder::new().spawn_scoped(scope, ask_in_turn));
        }
        drop(sender);
        (1..).zip(receiver).inspect(|&(ended, _)| on_run(ended)).map(|(_, run)| run).collect()
    })
}
