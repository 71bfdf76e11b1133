//! What is built on the solver: explaining, checking, generating and stress testing.

pub mod explain;
pub mod layout;
pub mod problem;
pub mod scratch;
pub mod stress;
pub mod verdict;
#[cfg(unix)]
mod watchdog;
