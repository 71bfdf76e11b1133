//! Runs of one query go side by side, and that changes only the time.

use super::{assert_contains, read, stress, stress_source, NO_LIMIT};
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
            let run =
                stress(&scratch, &format!("colour --count 20 {calling} --time-limit 60"), &script);
            assert_eq!((run, read(&scratch, "started").len()), (success(ACCEPTED), 20));
        }
    }
}

#[test]
fn one_thread_makes_one_run_at_a_time() {
    let scratch = Scratch::new();
    let script = "echo start >> log; sleep 0.01; echo end >> log; chessq $1";
    assert_eq!(stress(&scratch, "colour --count 20 --args --threads 1", script), success(ACCEPTED));
    assert_eq!(read(&scratch, "log"), "start\nend\n".repeat(20));
}

#[test]
fn runs_that_disturb_each_other_start_again_one_at_a_time() {
    for trouble in ["exit 3", "echo 7; exit", "echo busy >&2"] {
        let scratch = Scratch::new();
        let script = format!(
            "echo $1 >> asked; mkdir lock 2> /dev/null || {{ echo >> started; {trouble}; chessq $1; exit; }}
            {MEETS_ANOTHER}; rmdir lock; chessq $1"
        );
        if !has_one_core() {
            assert_eq!(stress(&scratch, "colour --count 20 --args", &script), success(ACCEPTED));
            let plan = shell(&scratch.0, "chessq gen colour --count 20").stdout;
            let asked = read(&scratch, "asked");
            assert!(asked.len() > plan.len() && asked.ends_with(&plan), "{asked}");
        }
    }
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
        let report = run("");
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
