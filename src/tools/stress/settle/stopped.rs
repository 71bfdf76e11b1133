//! Tells a solution that has to be stopped on some queries from one that never ends. That one may
//! be right, but slow or waiting for a `q`.

use std::rc::Rc;

use crate::tools::stress::plan::simplest_part;
use crate::tools::stress::settle::probes::probes;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;
use crate::tools::stress::waits;

/// After a run is stopped, this many more probes get a brief look, and so does the simplest query.
const MORE_PROBES: usize = 4;

/// Whether one of the `runs` was stopped, while another query gets an answer of its own and ends.
pub fn is_stopped_on_only_some(tester: &Tester, runs: &[Rc<Trial>]) -> Result<bool, String> {
    let Some(stopped) = runs.iter().find(|run| run.was_stopped()) else { return Ok(false) };
    let answers_and_ends = |run: &Trial| {
        !run.was_stopped() && !run.answers().is_empty() && run.answers() != stopped.answers()
    };
    if runs.iter().any(|run| answers_and_ends(run)) {
        return Ok(true);
    }
    let brief =
        tester.with_limit((tester.time_limit / 5).max(waits::BRIEF_PROBE).min(tester.time_limit));
    let probes = probes(tester.problem);
    for probe in probes.iter().rev().take(MORE_PROBES).cloned().chain([simplest_part(&probes[0])]) {
        if answers_and_ends(&*brief.ask(&[probe])?) {
            return Ok(true);
        }
    }
    Ok(false)
}
