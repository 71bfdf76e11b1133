//! Asks the solution some queries. Every run is made here, and added to the evidence.

use std::cell::{Ref, RefMut};
use std::convert::identity;
use std::rc::Rc;

use crate::stress::evidence::Seen;
use crate::stress::run::Limits;
use crate::stress::trial::Trial;
use crate::stress::{Calling, Line, Stress};

/// A run is stopped once its output is longer than both this and so many right outputs.
const LEAST_OUTPUT_LIMIT: usize = 1_000_000;
const RIGHT_OUTPUTS: usize = 5;

/// Changes valid input into another form.
pub type Rewrite = fn(String) -> String;

impl<'a> Stress<'a> {
    pub(super) fn called(&self, calling: Calling) -> Stress<'a> {
        Stress { calling, ..*self }
    }

    /// What the runs so far showed, of those that got their queries as this one would.
    pub(super) fn seen(&self) -> Ref<'a, Seen> {
        Ref::map(self.evidence.borrow(), |evidence| evidence.seen(self.calling))
    }

    pub(super) fn seen_mut(&self) -> RefMut<'a, Seen> {
        RefMut::map(self.evidence.borrow_mut(), |evidence| evidence.seen_mut(self.calling))
    }

    pub(super) fn ask(&self, queries: &[Line]) -> Result<Rc<Trial>, String> {
        self.ask_in_form(queries, identity)
    }

    pub(super) fn ask_one(&self, query: &str) -> Result<Rc<Trial>, String> {
        self.ask(&[query.into()])
    }

    /// The first timeout must come twice, since the machine may have been busy or asleep.
    pub(super) fn ask_in_form(&self, queries: &[Line], form: Rewrite) -> Result<Rc<Trial>, String> {
        let mut trial = self.run(queries, form)?;
        if trial.timed_out() && !self.seen().has_timed_out_twice {
            trial = self.run(queries, form)?;
            self.seen_mut().has_timed_out_twice = trial.timed_out();
        }
        Ok(trial)
    }

    /// For a run whose timeout is no verdict, and so need not come twice.
    pub(super) fn ask_once(&self, queries: &[Line]) -> Result<Rc<Trial>, String> {
        self.run(queries, identity)
    }

    fn run(&self, queries: &[Line], form: Rewrite) -> Result<Rc<Trial>, String> {
        let right: String = queries.iter().map(|query| self.problem.answer_line(query)).collect();
        let stdout_bytes = LEAST_OUTPUT_LIMIT.max(RIGHT_OUTPUTS * right.len());
        let limits = Limits { time: self.time_limit, stdout_bytes };
        let execution = if self.calling == Calling::Args {
            let words: Vec<&str> = queries.iter().flat_map(|query| query.split(' ')).collect();
            self.solution.run(&words, "", &limits)?
        } else {
            self.solution.run(&[], &form(self.problem.input(queries)), &limits)?
        };
        let trial = Rc::new(Trial::new(self, queries, &right, execution)?);
        self.evidence.borrow_mut().note(self, &trial);
        Ok(trial)
    }
}
