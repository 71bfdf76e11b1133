//! Takes a solution through the rounds of a plan.
//!
//! Runs of one query go side by side, and those that tell nothing new are passed over. Each other
//! one is repeated alone. If it then ends differently, the rest go one at a time.

use std::cell::Cell;
use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::rc::Rc;

use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::{Plan, Round};
use crate::tools::stress::side_by_side::ask_until_unusual;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Summary, Trial, CLEAN};

/// A plan may be huge, so the cores share out this many rounds at a time.
const ROUNDS_AHEAD: usize = 4_096;

pub struct Course<'a> {
    tester: &'a Tester<'a>,
    /// The most runs at once. If it falls to 1, that holds for a later course too.
    threads: &'a Cell<usize>,
    /// It is told how many queries are done.
    meter: &'a dyn Fn(u64),
    asked: u64,
    ahead: VecDeque<Round>,
    later: Box<dyn Iterator<Item = Round> + 'a>,
    /// A clean run, and those that the caller has seen and gone on from.
    usual: Vec<Summary>,
    /// The runs beside others that are still to be repeated alone, by their places in the course.
    pub unusual: BTreeMap<u64, Rc<Trial>>,
}

/// A round that is worth a look.
pub struct Turn {
    pub round: Round,
    pub alone: Rc<Trial>,
    /// Its earlier run, if that was unusual.
    pub beside_others: Option<Rc<Trial>>,
}

impl<'a> Course<'a> {
    pub fn new(
        tester: &'a Tester<'a>,
        plan: &'a Plan,
        threads: &'a Cell<usize>,
        meter: &'a dyn Fn(u64),
    ) -> Course<'a> {
        let later = Box::new(plan.rounds(tester.problem, tester.method.calling()));
        let (ahead, usual, unusual) = (VecDeque::new(), vec![CLEAN], BTreeMap::new());
        Course { tester, threads, meter, asked: 0, ahead, later, usual, unusual }
    }

    pub fn next_turn(&mut self) -> Result<Option<Turn>, String> {
        self.pass_over_usual_runs();
        let Some(round) = self.ahead.pop_front().or_else(|| self.later.next()) else {
            return Ok(None);
        };
        self.show(0);
        let tester = Tester { on_answers: &|answers| self.show(answers), ..*self.tester };
        let alone = tester.ask(&round.queries)?;
        let beside_others = self.unusual.remove(&self.asked);
        self.asked += round.queries.len() as u64;
        match &beside_others {
            Some(run) if run.summary() != alone.summary() => self.threads.set(1),
            Some(run) if run.has_right_answers() => self.usual.push(run.summary()),
            _ => {}
        }
        Ok(Some(Turn { round, alone, beside_others }))
    }

    pub fn rounds_left(self) -> impl Iterator<Item = Round> + 'a {
        self.ahead.into_iter().chain(self.later)
    }

    /// Runs the rounds ahead side by side, and drops those before the first unusual one.
    fn pass_over_usual_runs(&mut self) {
        let is_one_a_run = self.tester.method.calling() != Calling::Stdin;
        while is_one_a_run && self.unusual.is_empty() && self.threads.get() > 1 {
            let mut rounds = Vec::from(mem::take(&mut self.ahead));
            rounds.extend(self.later.by_ref().take(ROUNDS_AHEAD - rounds.len()));
            if rounds.is_empty() {
                return;
            }
            let show = |ended: usize| self.show(ended);
            let runs =
                ask_until_unusual(self.tester, self.threads.get(), &rounds, &self.usual, show);
            let passed = (0..).take_while(|place| matches!(runs.get(place), Some(None))).count();
            // A run that could not start, as on a full machine, may start alone.
            if passed < rounds.len() && !runs.contains_key(&passed) {
                self.threads.set(1);
            }
            for (place, run) in runs {
                self.unusual.extend(run.map(|run| (self.asked + place as u64, Rc::new(run))));
            }
            self.ahead.extend(rounds.drain(passed..));
            self.asked += passed as u64;
        }
    }

    fn show(&self, more_answers: usize) {
        (self.meter)(self.asked + more_answers as u64);
    }
}
