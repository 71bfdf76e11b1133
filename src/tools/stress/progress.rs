//! Says what is going on, and how long it will still take.

use std::time::Duration;

use crate::tools::stress::plan::Plan;
use crate::tools::stress::tester::Tester;

/// It is told the task, and the time left if that is known.
pub type Progress<'a> = &'a dyn Fn(&'static str, Option<Duration>);

/// Gives a function that is told how many queries are done, and works out the time left from the
/// pace so far.
pub fn meter<'a>(
    tester: &'a Tester,
    plan: &Plan,
    task: &'static str,
    progress: Progress<'a>,
) -> impl Fn(u64) + 'a {
    let total = plan.count_with_extras(tester.problem, tester.method.calling()) as f64;
    let start = tester.now();
    move |done: u64| {
        let seconds_each = (tester.now() - start).as_secs_f64() / done as f64;
        progress(task, Duration::try_from_secs_f64(seconds_each * (total - done as f64)).ok());
    }
}
