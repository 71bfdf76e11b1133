//! Asks the solution some queries. A run leaves nothing behind but its `Trial`.

use std::cell::Cell;
use std::convert::identity;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::problem::Problem;
use crate::stress::method::{Calling, Method};
use crate::stress::plan::QueryLine;
use crate::stress::replies;
use crate::stress::run::Limits;
use crate::stress::solution::Solution;
use crate::stress::trial::Trial;

/// A run is stopped once its output is longer than both this and so many right outputs.
const LEAST_OUTPUT_LIMIT: usize = 1_000_000;
const RIGHT_OUTPUTS: usize = 5;

/// Asking fails, with a message, if the solution cannot start.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub problem: &'static Problem,
    pub solution: &'a dyn Solution,
    pub method: Method,
    /// For a whole run of a judged problem. For a free one, it starts anew at each answer.
    pub time_limit: Duration,
    /// From this moment on, an answer earns no more time.
    pub(super) deadline: Option<Instant>,
    /// Changes valid input into the form that the solution gets.
    pub(super) form: fn(String) -> String,
    /// While a run goes on, this is told how many answers it has given.
    pub(super) on_answers: &'a dyn Fn(usize),
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'static Problem,
        solution: &'a dyn Solution,
        method: Method,
        time_limit: Duration,
    ) -> Tester<'a> {
        let (deadline, form, on_answers) = (None, identity, &|_| {});
        Tester { problem, solution, method, time_limit, deadline, form, on_answers }
    }

    pub fn with_method(&self, method: Method) -> Tester<'a> {
        Tester { method, ..*self }
    }

    pub(super) fn with_calling(&self, calling: Calling) -> Tester<'a> {
        self.with_method(Method { calling, ..self.method })
    }

    pub(super) fn with_limit(&self, time_limit: Duration) -> Tester<'a> {
        Tester { time_limit, ..*self }
    }

    pub(super) fn now(&self) -> Instant {
        self.solution.now()
    }

    /// Asks again after a timeout, since the machine may have been busy or asleep.
    pub(super) fn ask_patiently(&self, queries: &[QueryLine]) -> Result<Rc<Trial>, String> {
        match self.ask(queries)? {
            trial if trial.timed_out() => self.ask(queries),
            trial => Ok(trial),
        }
    }

    pub(super) fn ask(&self, queries: &[QueryLine]) -> Result<Rc<Trial>, String> {
        let Tester { problem, method, time_limit, .. } = *self;
        let right: String = queries.iter().map(|query| problem.answer_line(query)).collect();
        let answers: Cell<usize> = Cell::new(0);
        let limits = Limits {
            time: time_limit,
            stdout_bytes: LEAST_OUTPUT_LIMIT.max(RIGHT_OUTPUTS * right.len()),
            renews_time: &|piece| self.earns_time(piece, &answers, queries.len()),
        };
        let execution = if method.calling == Calling::Args {
            let words: Vec<&str> = queries.iter().flat_map(|query| query.split(' ')).collect();
            self.solution.run(&words, "", &limits)?
        } else {
            self.solution.run(&[], &(self.form)(problem.input(queries)), &limits)?
        };
        let (replies, surplus) = replies::cut(&execution, &right, problem.kind, method);
        let queries = queries.to_vec();
        let mut trial = Trial {
            problem,
            method,
            time_limit,
            queries,
            execution,
            replies,
            surplus,
            fault: None,
        };
        trial.fault = trial.find_fault();
        Ok(Rc::new(trial))
    }

    /// Adds the answers in `piece` to `answers`. Surplus ones earn nothing, so every run ends.
    fn earns_time(&self, piece: &[u8], answers: &Cell<usize>, asked: usize) -> bool {
        let new = replies::count_in_piece(piece, self.problem.kind, self.method.reading);
        let earlier = answers.replace(answers.get() + new);
        (self.on_answers)(answers.get().min(asked));
        let is_overdue = self.deadline.is_some_and(|deadline| self.now() >= deadline);
        !self.problem.is_judged && new > 0 && earlier <= asked && !is_overdue
    }
}
