//! Takes a solution through the rounds of a plan, and shows the time left.
//!
//! Runs of one query go side by side, and those that tell nothing new are passed over. Any other
//! is repeated alone. If it then ends differently, the runs have disturbed each other, as through a
//! file of a fixed name. So the course starts again, with one run at a time.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::{Plan, Round};
use crate::tools::stress::progress::{Meter, Progress};
use crate::tools::stress::side_by_side::{first_unusual, Summary};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

/// A plan may be huge, so the cores share out this many rounds at a time.
const ROUNDS_AHEAD: usize = 4_096;

pub struct Course<'a> {
    tester: &'a Tester<'a>,
    plan: &'a Plan,
    /// The most runs at once. If it falls to 1, that holds for a later course too.
    threads: &'a Cell<usize>,
    meter: Meter<'a>,
    ahead: VecDeque<Round>,
    later: Box<dyn Iterator<Item = Round> + 'a>,
    /// A clean run, and those that the caller has seen and gone on from.
    usual: Vec<Summary>,
}

impl<'a> Course<'a> {
    pub fn new(
        tester: &'a Tester<'a>,
        plan: &'a Plan,
        threads: &'a Cell<usize>,
        task: &'static str,
        progress: Progress<'a>,
    ) -> Course<'a> {
        let meter = Meter::new(tester, plan, task, progress);
        let later = Box::new(plan.rounds(tester.problem, tester.method.calling()));
        Course {
            tester,
            plan,
            threads,
            meter,
            ahead: VecDeque::new(),
            later,
            usual: vec![Summary::CLEAN],
        }
    }

    /// The next round that is worth a look, and its run, which was made alone.
    pub fn next_run(&mut self) -> Result<Option<(Round, Rc<Trial>)>, String> {
        let beside_others = self.pass_over_usual_runs();
        let Some(round) = self.ahead.pop_front().or_else(|| self.later.next()) else {
            return Ok(None);
        };
        let trial = self.meter.ask(&round.queries)?;
        match beside_others {
            Some(summary) if summary != Summary::of(&trial) => {
                self.threads.set(1);
                *self = Course::new(
                    self.tester,
                    self.plan,
                    self.threads,
                    self.meter.task,
                    self.meter.progress,
                );
                return self.next_run();
            }
            Some(summary) if trial.has_right_answers() => self.usual.push(summary),
            _ => {}
        }
        Ok(Some((round, trial)))
    }

    pub fn rounds_left(self) -> impl Iterator<Item = Round> + 'a {
        self.ahead.into_iter().chain(self.later)
    }

    /// Runs the rounds ahead side by side, and drops those that go as usual. The first that does not
    /// stays at the front, and this gives its summary.
    fn pass_over_usual_runs(&mut self) -> Option<Summary> {
        if self.tester.method.calling() == Calling::Stdin || self.threads.get() < 2 {
            return None;
        }
        loop {
            let lanes = self.tester.solution.lanes(self.threads.get());
            self.ahead.extend(self.later.by_ref().take(ROUNDS_AHEAD - self.ahead.len()));
            if lanes.is_empty() || self.ahead.is_empty() {
                return None;
            }
            let queries: Vec<&str> = self.ahead.iter().map(|round| &*round.queries[0]).collect();
            let unusual = first_unusual(self.tester, lanes, &queries, &self.usual, |ended| {
                self.meter.show(ended)
            });
            let passed = unusual.map_or(queries.len(), |(place, _)| place);
            self.ahead.drain(..passed);
            self.meter.asked += passed as u64;
            if let Some((_, summary)) = unusual {
                return Some(summary);
            }
        }
    }
}
