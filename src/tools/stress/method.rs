//! How a solution is called, and how its answers are read.

use crate::tools::stress::function::Step;
use crate::tools::stress::wording::Wording;

#[derive(Clone)]
pub struct Method {
    pub calling: Calling,
    pub reading: Reading,
    /// Only a free problem that is read loosely has one. Otherwise a line's last answer counts.
    pub wording: Option<Wording>,
    /// The solution is a function, and its file calls `exit` while it loads.
    pub exits_while_loading: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calling {
    /// Many queries in a run, on stdin. A function's driver gets them in this way too.
    Stdin,
    /// One run a query, on stdin.
    Each,
    /// One run a query, as arguments.
    Args,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// In the problem's own wording.
    Exact,
    /// In any wording.
    Loose,
    /// In any wording, from what each call of a function returns.
    Returned,
    /// In any wording, from what each call of a function prints.
    Printed,
}

impl Method {
    /// What the options give, before anything is settled.
    pub fn new(calling: Calling, reading: Reading) -> Method {
        Method { calling, reading, wording: None, exits_while_loading: false }
    }
}

impl Reading {
    /// The part of a reply that its answer is read from.
    pub fn part_of(self, reply: &str) -> &str {
        match self {
            Reading::Exact | Reading::Loose => reply,
            Reading::Returned => Step::of(reply).returned,
            Reading::Printed => Step::of(reply).printed,
        }
    }

    pub fn is_of_calls(self) -> bool {
        matches!(self, Reading::Returned | Reading::Printed)
    }
}
