//! What settling hands on, and what its parts share.

use std::rc::Rc;

use crate::tools::stress::method::Method;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

pub type Runs = Vec<Rc<Trial>>;

/// A run that has to be stopped takes long, so probing ends after two.
pub fn has_waited_enough(runs: &[Rc<Trial>]) -> bool {
    runs.iter().filter(|run| run.was_stopped()).count() >= 2
}

pub struct Settled {
    pub method: Method,
    /// The runs that showed it, as it reads them.
    pub probes: Runs,
}

/// Why a solution gets no verdict. It may well be right.
pub enum Untested {
    /// No answer depends on the query. Here are runs to show of each way that was tried.
    NoAnswer(Runs),
    /// In this run, nothing tells which of several answers is meant.
    Unclear(Rc<Trial>),
    /// The file of a function failed before the first call.
    DoesNotLoad(Rc<Trial>),
    /// This run failed beside others, and its query passes alone.
    OnlyBesideOthers(Rc<Trial>),
    /// A whole message, such as that it cannot start.
    Error(String),
}

impl From<String> for Untested {
    fn from(message: String) -> Untested {
        Untested::Error(message)
    }
}

impl Settled {
    /// `method`, if it can read all the `runs`.
    pub fn unless_unclear(tester: &Tester, method: Method, runs: &Runs) -> Result<Self, Untested> {
        let probes: Runs = runs.iter().map(|run| tester.read_again(run, &method)).collect();
        let unclear = probes.iter().filter(|run| run.ended_well() && run.unclear_reply().is_some());
        // The shortest run is the easiest to follow in the message.
        match unclear.min_by_key(|run| run.queries.len()) {
            Some(run) => Err(Untested::Unclear(run.clone())),
            None => Ok(Settled { method, probes }),
        }
    }
}
