//! Puts an outcome into words. Nothing here runs the solution.

mod acceptance;
mod case;
mod rejection;
mod untested;
mod words;

pub use self::untested::untested;
pub use self::words::method;

use crate::explain::Style;
use crate::stress::plan::Plan;
use crate::stress::steps::Outcome;
use crate::stress::tester::Tester;

pub fn verdict(tester: &Tester, plan: &Plan, outcome: &Outcome, style: Style) -> String {
    match outcome {
        Outcome::Accepted(accepted) => acceptance::verdict(tester, plan, accepted),
        Outcome::Rejected(rejected) => rejection::verdict(tester, rejected, style),
        Outcome::TooSlow(slowness) => rejection::too_slow(tester, slowness),
    }
}

pub fn warnings(tester: &Tester, outcome: &Outcome) -> Vec<String> {
    match outcome {
        Outcome::Accepted(accepted) => acceptance::warnings(tester.solution.name(), accepted),
        _ => Vec::new(),
    }
}
