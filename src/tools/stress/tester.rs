//! Asks the solution some queries. A run leaves nothing behind but its `Trial`.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::tools::problem::Problem;
use crate::tools::stress::method::{Calling, Method};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::quote;
use crate::tools::stress::replies::Reader;
use crate::tools::stress::run::{Execution, Limits};
use crate::tools::stress::solution::Solution;
use crate::tools::stress::trial::Trial;

/// A run is stopped once its output is longer than both this and so many right outputs.
const LEAST_OUTPUT_LIMIT: usize = 32_000_000;
const RIGHT_OUTPUTS: usize = 5;

/// Asking fails, with a message, if the solution cannot start.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub problem: &'static Problem,
    pub solution: &'a dyn Solution,
    pub method: &'a Method,
    /// For a whole run of a judged problem. For a free one, it starts anew as `renewal` says.
    pub time_limit: Duration,
    pub(super) renewal: Renewal,
    pub(super) least_output_limit: usize,
    /// Changes valid input into the form that the solution gets.
    pub(super) form: fn(String) -> String,
    /// While a run goes on, this is told how many answers it has given.
    pub(super) on_answers: &'a dyn Fn(usize),
}

/// When an answer makes the time limit start anew.
#[derive(Clone, Copy)]
pub enum Renewal {
    Always,
    Until(Instant),
    Never,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'static Problem,
        solution: &'a dyn Solution,
        method: &'a Method,
        time_limit: Duration,
    ) -> Tester<'a> {
        Tester {
            problem,
            solution,
            method,
            time_limit,
            renewal: Renewal::Always,
            least_output_limit: LEAST_OUTPUT_LIMIT,
            form: |input| input,
            on_answers: &|_| {},
        }
    }

    pub fn with_method(&self, method: &'a Method) -> Tester<'a> {
        Tester { method, ..*self }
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
        let right = self.right_output(queries);
        let seen: Cell<usize> = Cell::new(0);
        let limits = Limits {
            time: time_limit,
            stdout_bytes: self.least_output_limit.max(RIGHT_OUTPUTS * right.len()),
            renews_time: &|piece| self.earns_time(piece, &seen, queries.len()),
        };
        let execution = if method.calling() == Calling::Args {
            let words: Vec<&str> = queries.iter().flat_map(|query| query.split(' ')).collect();
            self.solution.run(&words, "", &limits)?
        } else {
            self.solution.run(&[], &(self.form)(problem.input(queries)), &limits)?
        };
        Ok(self.read(queries, &right, execution))
    }

    /// What another `method` makes of a run that has been made already.
    pub(super) fn read_again(&self, run: &Trial, method: &Method) -> Rc<Trial> {
        let right = self.right_output(&run.queries);
        Tester { method, ..*self }.read(&run.queries, &right, run.execution.clone())
    }

    fn read(&self, queries: &[QueryLine], right: &str, execution: Execution) -> Rc<Trial> {
        let text = quote::plain_text(&execution.stdout);
        let (replies, surplus) = self.reader().cut(&text, execution.ending, right);
        let mut trial = Trial {
            problem: self.problem,
            method: self.method.clone(),
            time_limit: self.time_limit,
            queries: queries.to_vec(),
            execution,
            text,
            replies,
            surplus,
            fault: None,
        };
        trial.fault = trial.find_fault(right);
        Rc::new(trial)
    }

    fn right_output(&self, queries: &[QueryLine]) -> String {
        queries.iter().map(|query| self.problem.answer_line(query)).collect()
    }

    fn reader(&self) -> Reader<'a> {
        Reader { kind: self.problem.kind, method: self.method }
    }

    /// Adds what `piece` holds to `seen`. Surplus answers earn nothing, so every run ends.
    fn earns_time(&self, piece: &[u8], seen: &Cell<usize>, asked: usize) -> bool {
        let earlier = self.reader().answers_in(seen.get());
        if earlier > asked {
            return false;
        }
        seen.set(seen.get() + self.reader().size_of(&quote::plain_text(piece)));
        let answers = self.reader().answers_in(seen.get());
        (self.on_answers)(answers.min(asked));
        let may_renew = match self.renewal {
            Renewal::Always => true,
            Renewal::Until(deadline) => self.now() < deadline,
            Renewal::Never => false,
        };
        !self.problem.is_judged && may_renew && answers > earlier
    }
}
