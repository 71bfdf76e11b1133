//! Every fixed wait of `stress`. The limit on a run of the solution is `--time-limit`.

use std::time::Duration;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// The limit on one start of a compiler.
pub const BUILD: Duration = Duration::from_secs(120);

/// After a timeout, a further probe gets a fifth of the time limit, but at least this long.
pub const BRIEF_PROBE: Duration = Duration::from_secs(1);

/// How long the search goes on counting wrong answers after the first.
pub const COUNTING: Duration = Duration::from_millis(1_500);

/// How much longer than before a program may take to start, by chance.
pub const START_SLACK: Duration = Duration::from_millis(100);

pub const SHRINKING: Duration = Duration::from_secs(30);

/// How long a failure is repeated before it is called steady.
pub const REPEATING: Duration = Duration::from_secs(1);

/// A sanitized build gets at least this long to start, and at most that long for a run.
pub const SANITIZED_START: Duration = Duration::from_secs(3);
pub const SANITIZED_RUN: Duration = Duration::from_secs(60);
