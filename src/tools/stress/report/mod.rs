//! Puts an outcome into words. Nothing here runs the solution.

mod acceptance;
mod case;
mod rejection;
mod untested;
mod words;

pub use self::untested::untested;
pub use self::words::method;

use crate::tools::explain::Style;
use crate::tools::stress::plan::Plan;
use crate::tools::stress::steps::Outcome;
use crate::tools::stress::tester::Tester;

pub fn verdict(tester: &Tester, plan: &Plan, outcome: &Outcome, style: Style) -> String {
    let place = |&file| plan.name_of(file).map_or(String::new(), |name| format!("{name}: "));
    match outcome {
        Outcome::Accepted(accepted) => acceptance::verdict(tester, plan, accepted),
        Outcome::Rejected(why, file) => rejection::verdict(tester, why, &place(file), style),
        Outcome::TooSlow(slowness, file) => rejection::too_slow(tester, slowness, &place(file)),
    }
}

pub fn warnings(tester: &Tester, outcome: &Outcome) -> Vec<String> {
    match outcome {
        Outcome::Accepted(accepted) => acceptance::warnings(tester.solution.name(), accepted),
        _ => Vec::new(),
    }
}
