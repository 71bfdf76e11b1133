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

/// Fails with the message for a solution that gets no verdict, which may end in `hint`.
pub fn verdict(
    tester: &Tester,
    plan: &Plan,
    outcome: &Outcome,
    hint: &str,
    style: Style,
) -> Result<String, String> {
    let place =
        |file: Option<usize>| plan.name_of(file).map_or(String::new(), |name| format!("{name}: "));
    match outcome {
        Outcome::Accepted(accepted) => Ok(acceptance::verdict(tester, plan, accepted)),
        Outcome::Rejected(rejected, file) => {
            Ok(rejection::verdict(tester, rejected, &place(*file), style))
        }
        Outcome::TooSlow(slowness, file) => {
            Ok(rejection::too_slow(tester, slowness, &place(*file)))
        }
        Outcome::Untested(why) => Err(untested(tester, why, hint)),
    }
}

pub fn warnings(tester: &Tester, outcome: &Outcome) -> Vec<String> {
    match outcome {
        Outcome::Accepted(accepted) => acceptance::warnings(tester.solution.name(), accepted),
        _ => Vec::new(),
    }
}
