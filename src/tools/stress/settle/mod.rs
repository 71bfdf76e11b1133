//! Settles how a solution is called and read, before it is tested.
//!
//! A free problem leaves both to the author, so a dozen queries, the *probes*, find them out. If no
//! answer depends on the query, or nothing tells which is meant, a verdict would be a guess. So the
//! solution is not tested.
//!
//! ```text
//! program    stdin or arguments?
//! probes     which of the printed numbers is the answer?
//! several    one query a run, or many?
//! function   is the answer returned or printed?
//! stopped    does it have to be stopped on some queries, or on all?
//! ```

mod function;
mod probes;
mod program;
mod settled;
mod several;
mod stopped;

pub use self::program::check_that_command_answers;
pub use self::settled::{Runs, Settled, Untested};

use crate::tools::stress::method::{Method, Reading};
use crate::tools::stress::tester::Tester;

/// `tester` has the method that the options give. Its calling is kept unless `may_choose_calling`.
pub fn settle(tester: &Tester, may_choose_calling: bool) -> Result<Settled, Untested> {
    match tester.method {
        Method::Function(calls) => function::settle(tester, calls),
        // At a judge this reading stays. On a free problem, a template takes its place.
        Method::Program(_, Reading::LastInLine) if !tester.problem.is_judged => {
            program::settle(tester, may_choose_calling)
        }
        method => Ok(Settled { method: method.clone(), probes: Vec::new() }),
    }
}
