//! What settling hands on.

use std::rc::Rc;

use crate::stress::method::Method;
use crate::stress::trial::Trial;

pub enum Settled {
    Ready(Method),
    Untested(Untested),
}

/// Why a solution gets no verdict. It may well be right.
pub enum Untested {
    /// Nothing in its output depends on the query. Here is a run for each way that was tried.
    IgnoresQueries(Vec<Rc<Trial>>),
    /// The file of a function failed before the first call.
    DoesNotLoad(Rc<Trial>),
}
