//! How a solution is called, and how its answers are read.

#[derive(Clone, Copy)]
pub struct Method {
    pub calling: Calling,
    pub reading: Reading,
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

impl Reading {
    pub fn is_of_calls(self) -> bool {
        matches!(self, Reading::Returned | Reading::Printed)
    }
}
