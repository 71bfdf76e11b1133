//! Tests a user's solution. It gathers evidence first, and then says only what that shows.
//!
//! ```text
//! source    builds a source file          search    finds a run that fails
//! solution  runs it, or its `function`    shrink    makes that run's input smaller
//! trial     judges one run                conclude  draws every conclusion, as a value
//! evidence  sums up all the runs          report    puts those values into words
//! ```

mod ask;
pub mod conclude;
mod evidence;
pub mod function;
mod loose;
mod plan;
mod quote;
pub mod report;
pub mod run;
pub mod sanitizers;
mod search;
mod shrink;
pub mod solution;
pub mod source;
mod start_error;
mod trial;

pub use self::evidence::Evidence;
pub use self::plan::Plan;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use crate::problem::Problem;
use crate::stress::solution::Solution;

/// A query as valid input, without its line end. Runs share it, since there may be millions.
pub type Line = Rc<str>;

/// A solution, and how it is tested. Whatever runs it fails, with a message, if it cannot start.
#[derive(Clone, Copy)]
pub struct Stress<'a> {
    pub problem: &'static Problem,
    pub solution: &'a dyn Solution,
    pub evidence: &'a RefCell<Evidence>,
    pub time_limit: Duration,
    pub calling: Calling,
    pub reading: Reading,
    /// `--function` could be added.
    pub takes_function: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Calling {
    /// Many queries in a run, on stdin.
    Stdin,
    /// One run a query, on stdin.
    Each,
    /// One run a query, as arguments.
    Args,
}

/// How answers are found in an output.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    /// In the problem's own wording.
    Exact,
    /// In any wording.
    Loose,
    /// In any wording, one for each call of a function.
    Calls,
}
