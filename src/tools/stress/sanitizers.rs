//! The address and undefined-behaviour sanitizers, and which of their reports count.

use std::ops::Deref;
use std::time::Instant;

use crate::tools::stress::run::{Ending, Execution, Limits};
use crate::tools::stress::solution::{Lane, Solution};

/// The first fault that they find ends the run, so that its input can be shrunk. A shift into the
/// sign, as in `1LL << 63`, is no fault: GCC and C++20 define it.
pub const FLAGS: &str =
    "-O1 -g -fsanitize=address,undefined -fno-sanitize=shift-base -fno-sanitize-recover=all";

pub const VARIABLES: [(&str, &str); 5] = [
    // The first three are no fault at a judge. The last lets them start after a system's preloads.
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:verify_asan_link_order=0",
    ),
    // The user's own values could hide a fault.
    ("UBSAN_OPTIONS", ""),
    ("LSAN_OPTIONS", ""),
    ("LD_PRELOAD", ""),
    // Otherwise macOS complains at every start.
    ("MallocNanoZone", "0"),
];

/// On some Linux kernels, older sanitizers print this for ever, at some starts and not others.
pub const SIGN_OF_HANG: &str =
    "DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL";

/// A sanitized build. A run that is stopped at a fault of the program's own ends as
/// [`Ending::Caught`], and its stderr is that report.
pub struct Sanitized<Build>(pub Build);

impl<Build: Deref> Solution for Sanitized<Build>
where
    Build::Target: Solution,
{
    fn name(&self) -> &str {
        self.0.name()
    }

    fn run(&self, arguments: &[&str], stdin: &str, limits: &Limits) -> Result<Execution, String> {
        let execution = self.0.run(arguments, stdin, limits)?;
        let stderr = String::from_utf8_lossy(&execution.stderr).into_owned();
        Ok(match (execution.ending, own_fault(&stderr, self.name())) {
            (Ending::Failure(_), Some(report)) => {
                Execution { ending: Ending::Caught, stderr: report.into(), ..execution }
            }
            _ => execution,
        })
    }

    fn lanes(&self, count: usize) -> Vec<Lane<'_>> {
        self.0.lanes(count).into_iter().map(|lane| Box::new(Sanitized(lane)) as Lane).collect()
    }

    fn now(&self) -> Instant {
        self.0.now()
    }
}

fn own_fault<'a>(stderr: &'a str, source_file: &str) -> Option<&'a str> {
    let start = stderr.find("ERROR: AddressSanitizer: ").or(stderr.find(": runtime error: "))?;
    let report = &stderr[stderr[..start].rfind('\n').map_or(0, |end| end + 1)..];
    // The sanitizers may crash by themselves, so a signal must come from the user's code.
    let is_theirs = stderr.contains("DEADLYSIGNAL") && !report.contains(&format!("{source_file}:"));
    // Their frames are larger, so a plain build may need far less stack.
    let is_out_of_stack = report.contains("Sanitizer: stack-overflow");
    (!is_theirs && !is_out_of_stack).then_some(report)
}
