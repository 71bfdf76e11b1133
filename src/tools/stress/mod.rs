//! Tests a user's solution. It goes one way: each step hands a value to the next, and no later
//! run changes how the solution is called or read.
//!
//! ```text
//! step            gives         by
//! source          Build         building a source file
//! settle          Settled       finding out how the solution is called and read
//! search          Found         asking the rounds of a `plan`; `hang` looks into a timeout
//! shrink          Shrunk        making a failing input smaller
//! second_opinion  Found         asking a build with `sanitizers`
//! accept          Acceptance    trying other forms of input, once all has passed
//! report          text          putting the outcome into words
//! source::uva     warnings      building an accepted file as UVa would
//! ```
//!
//! `steps` runs those from `search` to `accept`, and is the place to start reading. `cli::stress`
//! runs the others. The steps share:
//!
//! ```text
//! course     goes through the rounds of a plan, `side_by_side` where it can
//! tester     asks the solution some queries, in the way that a `method` says
//! trial      what is wrong with that one run
//! replies    which part of an output answers which query
//! loose      finds the numbers and truth values in an output
//! template   which of those are a program's constant words, and so no answers
//! solution   what is tested: a program, or a `function` under its driver
//! run        starts a process, and leaves nothing of it behind
//! quote      shortens and escapes the user's own text
//! progress   says what is going on, and how long is left
//! waits      every fixed wait
//! ```

mod accept;
mod course;
pub mod function;
mod hang;
mod loose;
pub mod method;
pub mod plan;
pub mod progress;
mod quote;
mod replies;
pub mod report;
pub mod run;
mod sanitizers;
mod search;
mod second_opinion;
pub mod settle;
mod shrink;
mod side_by_side;
pub mod solution;
pub mod source;
pub mod steps;
mod template;
pub mod tester;
mod trial;
pub mod waits;
