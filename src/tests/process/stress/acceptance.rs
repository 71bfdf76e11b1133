//! AC is earned, and comes with a warning about whatever might still fail at a judge.

use super::{assert_contains, assert_report, read, stress};
use crate::compilers::{build, works};
use crate::support::problems::{self, PROBLEMS};
use crate::support::Scratch;
use crate::{chessq_in, success};

#[test]
fn a_right_solution_gets_no_warning() {
    for problem in PROBLEMS {
        let run = stress(&Scratch::new(), problem, &format!("chessq --format {problem}"));
        assert!(run.stdout.starts_with("AC") && run.stderr.is_empty(), "{run:?}");
        assert_eq!(run.stdout.contains("covers all"), problem != "uva10284");
    }
    assert_eq!(
        stress(&Scratch::new(), "colour --count 63", "chessq"),
        success("AC: right on 63 squares.\n")
    );
}

#[test]
fn a_memo_that_is_wrong_the_second_time_is_caught() {
    let second_time = "chessq --format uva439 | awk 'seen[$0]++ { $8++ } 1'";
    for options in ["", "--count 1", "--count 77 --seed 9"] {
        let scratch = Scratch::new();
        let run = stress(&scratch, &format!("uva439 --save bug {options}"), second_time);
        assert!(run.status == 1 && run.stdout.starts_with("WA: wrong on"), "{run:?}");
        assert_contains(&run.stdout, &["asks queries twice", "is right alone"]);
        let saved = read(&scratch, "bug.in");
        assert!(saved.len() == 12 && saved[..6] == saved[6..], "{saved}");
    }
}

#[test]
fn repeats_come_at_once_and_far_apart() {
    assert_report("colour", "uniq | chessq", &["WA: no answer to"]);
    let scratch = Scratch::new();
    let script = "tee input | chessq; awk '$0 in at && NR - at[$0] > 999 { print } { at[$0] = NR }' input >> far";
    assert_eq!(stress(&scratch, "nakanj", script).status, 0);
    assert!(read(&scratch, "far").lines().count() > 1000);
}

#[test]
fn every_run_of_a_failing_program_gets_valid_input() {
    let scratch = Scratch::new();
    let script = "cat > input; cat input >> all; echo = >> all
        awk 'seen[$0]++ && /h/ { exit 3 }' input && chessq input";
    assert!(stress(&scratch, "nakanj", script).stdout.starts_with("RE"));
    let all = read(&scratch, "all");
    assert!(all.matches('=').count() > 10);
    for input in all.split_terminator("=\n") {
        assert_ne!(problems::solve("nakanj", input), "");
    }
}

#[test]
fn each_form_that_a_judge_may_use_gets_its_own_warning() {
    for (script, warning) in [
        (
            "while read -r line; do echo \"$line\"; done | chessq",
            "no last line end, and then sh script prints 999 answers, not 1,000",
        ),
        (
            "sed 's|^$|8/8/8/8/8/8/8/8|' | chessq",
            "a blank last line, and then sh script prints 1,001 answers",
        ),
        (
            "tr '\\r' x | chessq 2> /dev/null || { echo 'no such piece' >&2; exit 1; }",
            "CRLF line ends, and then sh script ends with exit status: 1\n  no such piece\n",
        ),
        (
            "sed 's|.* $|8/8/8/8/8/8/8/8|' | chessq",
            "a blank at the end of each line, and then sh script gives a wrong answer",
        ),
        (
            "chessq | head -n 1005",
            "five times as many boards, and then sh script prints 1,005 answers, not 5,000",
        ),
    ] {
        let run = stress(&Scratch::new(), "uva10284 --count 1000", script);
        assert_eq!((&*run.stdout, run.status), ("AC: right on 1,000 boards.\n", 0), "{script}");
        assert!(run.stderr.contains(warning), "{run:?}");
        assert_eq!(run.stderr.lines().count(), warning.lines().count(), "{run:?}");
    }
}

#[test]
fn a_free_problem_has_no_judge_to_warn_of() {
    let run = stress(&Scratch::new(), "colour", "tr '\\r' x | chessq");
    assert_eq!((&*run.stderr, run.status), ("", 0));
}

#[test]
fn what_an_accepted_program_wrote_to_stderr_is_shown() {
    let run = stress(&Scratch::new(), "colour", "chessq; seq 1000 >&2");
    assert_eq!(run.status, 0);
    assert!(run.stderr.starts_with("chessq: warning: sh script wrote to stderr:\n  1\n  2\n"));
    assert!(run.stderr.lines().count() < 15);
}

#[test]
fn a_sanitizer_that_only_complains_is_heard() {
    let (scratch, compiler) = (Scratch::new(), "cc -fsanitize=undefined");
    if !works(&scratch, compiler) {
        return;
    }
    let source = "#include <stdio.h>
        int main(void) { char s[9]; volatile int big = 2147483600;
            while (scanf(\"%8s\", s) == 1) { big += s[0]; puts((s[0] + s[1]) % 2 ? \"true\" : \"false\"); } }";
    build(&scratch, "mine", source, compiler);
    let run = chessq_in(&scratch.0, &["stress", "colour", "--", "./mine"]);
    assert_eq!(run.status, 0);
    assert_contains(&run.stderr, &["mine.c:3", "runtime error: signed integer overflow"]);
}
