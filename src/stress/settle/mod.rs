//! Settles how a solution is called and read, before it is tested.
//!
//! A free problem leaves both to the author, so a few queries, the *probes*, find them out. If
//! nothing in the output depends on the query, no test could show anything, and there is none.

mod function;
mod program;
mod settled;

pub use self::settled::{Settled, Untested};

use crate::problem::generate::{Generator, DEFAULT_SEED};
use crate::problem::Problem;
use crate::stress::plan::QueryLine;
use crate::stress::tester::Tester;

const PROBES: usize = 12;

/// `tester` has the method that the options give. Its calling is kept unless `may_choose_calling`.
pub fn settle(tester: &Tester, may_choose_calling: bool) -> Result<Settled, String> {
    match tester.solution.function() {
        _ if tester.problem.is_judged => Ok(Settled::Ready(tester.method)),
        Some(name) => function::settle(tester, name, &probes(tester.problem)),
        None => program::settle(tester, may_choose_calling, &probes(tester.problem)),
    }
}

/// They have many different answers, the first two among them.
fn probes(problem: &'static Problem) -> Vec<QueryLine> {
    let examples = problem.kind.examples();
    let drawn = Generator { problem, seed: DEFAULT_SEED, count: PROBES as u64 }.queries();
    let others = drawn.filter(|query| !examples.contains(&&**query)).map(QueryLine::from);
    examples.into_iter().map(QueryLine::from).chain(others).take(PROBES).collect()
}
