//! Settles how a solution is called and read, before it is tested.
//!
//! A free problem leaves both to the author, so a few queries, the *probes*, find them out. If no
//! answer depends on the query, or nothing tells which is meant, a verdict would be a guess. So the
//! solution is not tested.

mod function;
mod program;
mod settled;
mod several;
mod stopped;

pub use self::settled::{Settled, Untested};

use crate::tools::problem::generate::{Generator, DEFAULT_SEED};
use crate::tools::problem::Problem;
use crate::tools::stress::method::Reading;
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

const PROBES: usize = 12;

/// `tester` has the method that the options give. Its calling is kept unless `may_choose_calling`.
pub fn settle(tester: &Tester, may_choose_calling: bool) -> Result<Settled, String> {
    match tester.solution.function() {
        _ if tester.problem.is_judged || tester.method.reading == Reading::Exact => {
            Ok(Settled::Ready(tester.method.clone()))
        }
        Some(name) => function::settle(tester, name, &probes(tester.problem)),
        None => program::settle(tester, may_choose_calling, &probes(tester.problem)),
    }
}

/// A plain command leaves nothing to settle, so it is asked first. But if the run that `failed`
/// has no line for each query, the command may never have seen them. Only then is it probed.
pub fn excuse_for_command(tester: &Tester, failed: &Trial) -> Result<Option<Untested>, String> {
    let has_its_lines =
        !failed.was_stopped() && failed.text.lines().count() == failed.queries.len();
    if tester.problem.is_judged || tester.method.reading != Reading::Exact || has_its_lines {
        return Ok(None);
    }
    Ok(match program::settle(tester, false, &probes(tester.problem))? {
        Settled::Ready(_) => None,
        Settled::Untested(why) => Some(why),
    })
}

/// The probes have many different answers, and the first two already differ.
fn probes(problem: &'static Problem) -> Vec<QueryLine> {
    let examples = problem.kind.examples();
    let drawn = Generator { problem, seed: DEFAULT_SEED, count: PROBES as u64 }.queries();
    let others = drawn.filter(|query| !examples.contains(&&**query)).map(QueryLine::from);
    examples.into_iter().map(QueryLine::from).chain(others).take(PROBES).collect()
}
