//! Tells a solution that hangs on some queries from one that never gets as far as its query.

use std::rc::Rc;

use crate::tools::stress::plan::simplest_part;
use crate::tools::stress::settle::probes::probes;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};
use crate::tools::stress::waits;

/// After a timeout, this many more probes get a brief look, and so does the simplest query.
const MORE_PROBES: usize = 4;

/// Whether one of the `runs` printed without end, or one timed out while another query gets other
/// answers.
pub fn is_stopped_by_its_own_fault(tester: &Tester, runs: &[Rc<Trial>]) -> Result<bool, String> {
    let Some(stopped) = runs.iter().find(|run| run.was_stopped()) else { return Ok(false) };
    let differs = |run: &Trial| {
        // Two runs of the same examples may be stopped at different places.
        let goes_on_alike = run.was_stopped() && run.answers().starts_with(&stopped.answers());
        !goes_on_alike && !stopped.answers().starts_with(&run.answers())
    };
    if runs.iter().any(|run| run.fault == Some(Fault::Flood) || differs(run)) {
        return Ok(true);
    }
    let brief =
        tester.with_limit((tester.time_limit / 5).max(waits::BRIEF_PROBE).min(tester.time_limit));
    let probes = probes(tester.problem);
    for probe in probes.iter().rev().take(MORE_PROBES).cloned().chain([simplest_part(&probes[0])]) {
        if differs(&*brief.ask(&[probe])?) {
            return Ok(true);
        }
    }
    Ok(false)
}
