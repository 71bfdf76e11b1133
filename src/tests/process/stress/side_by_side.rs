//! Runs of one query go side by side. `reasoning` has what becomes of one that fails.

use super::{assert_contains, listing, read, stress, stress_source, NO_LIMIT};
use crate::compilers::{works, SANITIZED_C};
use crate::support::{has_one_core, Scratch};
use crate::{shell, success};

const ACCEPTED: &str = "AC: right on 20 squares. Each run had one query.\n";

/// The first run waits until a second has started. So it ends only if they go side by side.
const MEETS_ANOTHER: &str =
    "echo >> started; until [ $(wc -l < started) -gt 1 ]; do sleep 0.01; done";

#[test]
fn runs_overlap_and_each_query_is_asked_once() {
    for (calling, query) in [("--args", "$1"), ("--each", "$(cat)")] {
        let scratch = Scratch::new();
        let script = format!("{MEETS_ANOTHER}; chessq {query}");
        if !has_one_core() {
            let run = stress(
                &scratch,
                &format!("colour --count 20 {calling} --threads 2 --time-limit 60"),
                &script,
            );
            assert_eq!((run, read(&scratch, "started").len()), (success(ACCEPTED), 20));
        }
    }
}

#[test]
fn a_command_makes_one_run_at_a_time_unless_more_are_allowed() {
    for threads in ["", "--threads 1"] {
        let scratch = Scratch::new();
        let script = "echo start >> log; sleep 0.01; echo end >> log; chessq $1";
        let run = stress(&scratch, &format!("colour --count 20 --args {threads}"), script);
        assert_eq!((run, read(&scratch, "log")), (success(ACCEPTED), "start\nend\n".repeat(20)));
    }
}

#[test]
fn runs_that_disturb_each_other_are_not_tested_unless_one_is_only_killed() {
    for (trouble, status) in [("exit 3", 2), ("echo 7; exit", 2), ("kill -s KILL $$", 0)] {
        let script = format!(
            "mkdir lock 2> /dev/null || {{ echo >> started; {trouble}; }}
            {MEETS_ANOTHER}; rmdir lock; chessq $1"
        );
        if !has_one_core() {
            let run = stress(&Scratch::new(), "colour --count 20 --args --threads 2", &script);
            assert_eq!((run.status, run.stderr.contains("`--threads 1`")), (status, status == 2));
        }
    }
}

#[test]
fn it_does_without_threads_that_cannot_start() {
    let scratch = Scratch::new();
    if !works(&scratch, "cc") {
        return;
    }
    // It builds only as C11 or C89, so several dialects are tried.
    let source = r#"int printf(const char *, ...), asm;
        int main(int count, char **words) { printf("%d\n", (words[1][0] + words[1][1]) % 2); }"#;
    scratch.write("mine.c", source);
    // Only the threads that read a run's pipes ask for a stack size of their own.
    let stress = "mkdir tmp; TMPDIR=tmp RUST_MIN_STACK=1000000000000000 chessq stress colour";
    let run = shell(&scratch.0, &format!("{stress} {NO_LIMIT} --args --count 20 mine.c"));
    assert!(run.stdout.starts_with(ACCEPTED) && listing(&scratch, "tmp").is_empty(), "{run:?}");
}

#[test]
fn a_machine_too_full_for_two_builds_gives_no_ce() {
    let scratch = Scratch::new();
    if !works(&scratch, "cc") {
        return;
    }
    // Each dialect fails at its first try, with a message that is not about the file.
    let compiler = r#"for word; do case $word in -std=*) dialect=$word ;; esac; done
        case $* in *sanitize*) exit 1 ;; esac
        [ -z "$dialect" ] || ! mkdir "tried$dialect" 2> /dev/null || { echo vfork failed; exit 1; }
        exec cc "$@""#;
    scratch.write("full", compiler);
    scratch.write("mine.c", "int main(void) { puts(\"0\"); return 0; }");
    let script = format!(
        "echo a1 a1 | CC=\"sh $PWD/full\" chessq stress nakanj {NO_LIMIT} --args --input - mine.c"
    );
    let run = shell(&scratch.0, &script);
    assert!(run.status == 0 && run.stderr.starts_with("chessq: mine.c: C; "), "{run:?}");
}

#[test]
fn every_report_is_that_of_one_thread() {
    for script in [
        "chessq $1; case $1 in h*) echo $1 >&2 ;; esac",
        "case $1 in h*) exit 3 ;; esac; chessq $1",
        "case $1 in h*) echo is $(chessq $1) ;; *) chessq $1 ;; esac",
        "case $1 in h*) exit 3 ;; esac; echo is $(chessq $1)",
    ] {
        let run = |threads| stress(&Scratch::new(), &format!("colour --args {threads}"), script);
        let report = run("--threads 2");
        assert_contains(&format!("{}{}", report.stdout, report.stderr), &["\n  h"]);
        assert_eq!(report, run("--threads 1"));
    }
}

#[test]
fn the_sanitized_build_goes_side_by_side_and_is_still_heard() {
    let scratch = Scratch::new();
    if has_one_core() || !works(&scratch, SANITIZED_C) {
        return;
    }
    // One of the sanitized runs waits for a later one.
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words) { char *s = words[1]; volatile char *heap = malloc(7);
            if (getenv("ASAN_OPTIONS") && s[0] == 'b') system("until [ -e $TMPDIR/met ]; do sleep 0.01; done");
            if (getenv("ASAN_OPTIONS") && s[0] == 'c') system(": > $TMPDIR/met");
            heap[s[0] - 'a']; printf("%d\n", (s[0] + s[1]) % 2); }"#;
    scratch.write("mine.c", source);
    scratch.write("some.in", "a1\nb1\nc1\nh1\nd1\n");
    let stress = format!(
        "unset ASAN_OPTIONS; chessq stress colour {NO_LIMIT} --args --input some.in mine.c"
    );
    assert_contains(&shell(&scratch.0, &stress).stdout, &["RE: ", "sanitizers", "\n  h1\n"]);
}

#[test]
fn what_a_source_file_writes_beside_others_harms_no_other_run() {
    let scratch = Scratch::new();
    if has_one_core() || !works(&scratch, "cc") {
        return;
    }
    // If two runs meet in one folder, every later run there fails.
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(int count, char **words) {
            if (system("mkdir busy || touch broken; sleep 0.01; [ ! -e broken ] && rmdir busy")) return 1;
            printf("%d\n", (words[1][0] + words[1][1]) % 2); }"#;
    let run = stress_source("colour --args --count 20", "mine.c", source);
    assert_eq!(run.stdout, ACCEPTED);
}
