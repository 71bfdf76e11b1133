//! Says what is going on, and how long it will still take.

use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::tools::stress::plan::{Plan, QueryLine};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

/// It is told the task, and the time left if that is known.
pub type Progress<'a> = &'a dyn Fn(&'static str, Option<Duration>);

/// Asks the rounds of a plan, and works out the time left from the pace so far.
pub struct Meter<'a> {
    tester: Tester<'a>,
    pub progress: Progress<'a>,
    pub task: &'static str,
    start: Instant,
    pub asked: u64,
    total: u64,
}

impl<'a> Meter<'a> {
    pub fn new(
        tester: &Tester<'a>,
        plan: &Plan,
        task: &'static str,
        progress: Progress<'a>,
    ) -> Self {
        let total = plan.count_with_extras(tester.problem, tester.method.calling());
        Meter { tester: *tester, progress, task, start: tester.now(), asked: 0, total }
    }

    pub fn ask(&mut self, queries: &[QueryLine]) -> Result<Rc<Trial>, String> {
        self.show(0);
        let trial =
            Tester { on_answers: &|answers| self.show(answers), ..self.tester }.ask(queries);
        self.asked += queries.len() as u64;
        trial
    }

    /// `answers` come on top of the queries that have been asked.
    pub fn show(&self, answers: usize) {
        let done = (self.asked + answers as u64) as f64;
        let seconds_each = (self.tester.now() - self.start).as_secs_f64() / done;
        let left = Duration::try_from_secs_f64(seconds_each * (self.total as f64 - done));
        (self.progress)(self.task, left.ok());
    }
}
