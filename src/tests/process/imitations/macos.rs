//! Starting programs from several threads, where there is no `pipe2`.

use super::preloaded;
use crate::support::has_one_core;

#[test]
fn no_program_starts_while_another_thread_makes_a_pipe() {
    if has_one_core() {
        return;
    }
    let script = "chessq stress colour --args --count 30 --threads 2 --time-limit 600 -- chessq";
    let Some(run) = preloaded(include_str!("macos.c"), script) else { return };
    assert!(run.status == 0 && run.stderr.matches("start").count() > 30, "{run:?}");
    assert!(!run.stderr.contains("leak"), "{run:?}");
}
