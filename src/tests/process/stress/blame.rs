//! A report names a query only when the runs show that it is at fault.

use super::{assert_report, assert_untested, read, stress, LONG_LIMIT};
use crate::support::Scratch;

#[test]
fn on_a_free_problem_each_answer_renews_the_time_limit() {
    // Each run notes its start and its end, so one that is stopped shows.
    let scratch = Scratch::new();
    let script = format!(
        "echo >> started; while read -r s; do sleep {}; chessq $s; done; echo >> ended",
        LONG_LIMIT / 50.0
    );
    let run = stress(&scratch, &format!("colour --time-limit {LONG_LIMIT}"), &script);
    assert!(run.stdout.starts_with("AC"), "{run:?}");
    assert_eq!(read(&scratch, "started"), read(&scratch, "ended"));
}

#[test]
fn a_line_that_is_cut_off_is_no_wrong_answer() {
    let script = "cat > input; [ $(wc -l < input) -gt 1 ] && printf 6 && exit 3; chessq input";
    let report = assert_report("uva10284", script, &["RE", "Each of these is right alone"]);
    assert!(!report.contains("chessq says"), "{report}");
}

#[test]
fn a_crash_after_another_line_shows_both_and_blames_neither() {
    let script = "cat > input; sed 1d input | grep -q d3 && exit 3; chessq input";
    let report =
        assert_report("colour", script, &["RE", "\n  d3\n", "right alone, but not together"]);
    assert!(!report.contains("for d3") && !report.contains("a b c d"), "{report}");
}

#[test]
fn a_command_that_prints_the_same_line_for_every_query_is_wrong() {
    assert_report("nakanj", "sed '1d; s/.*/0/'", &["WA: wrong on ", "says \"1\""]);
    assert_report("colour", "sed s/..$/true/", &["WA: wrong on 32 of 64"]);
    assert_untested("colour --loose", "sed s/..$/true/");
}

#[test]
fn missing_answers_are_counted_and_not_put_down_to_a_file() {
    let report = assert_report("colour", "chessq | sed '$d'", &["WA: no answer to 1 of 64"]);
    assert!(!report.contains("file") && !report.contains("a b c d"), "{report}");
    let report =
        assert_report("colour", "chessq | head -n 20", &["WA: no answer to 44", "11 more"]);
    assert!(!report.contains("chessq says"), "{report}");
}

#[test]
fn a_failure_that_does_not_repeat_is_kept_whole() {
    let scratch = Scratch::new();
    let script = "[ -e seen ] && exec chessq; cat > seen; echo 7";
    let run = stress(&scratch, "nakanj --save case", script);
    assert!(run.status == 1 && run.stdout.starts_with("WA"), "{run:?}");
    assert!(run.stdout.contains("comes and goes") && !run.stdout.contains("smallest"));
    assert_eq!(read(&scratch, "seen"), read(&scratch, "case.in"));
}

#[test]
fn stopping_chessq_for_longer_than_the_time_limit_is_no_timeout() {
    // As Ctrl-Z and `fg` do. The program is in another process group, and runs on.
    let script = format!(
        "[ -e stopped ] || {{ touch stopped; kill -s STOP $PPID
        (sleep {}; kill -s CONT $PPID) > /dev/null 2>&1 & }}; chessq",
        1.2 * LONG_LIMIT
    );
    let run = stress(&Scratch::new(), &format!("nakanj --time-limit {LONG_LIMIT}"), &script);
    assert!(run.stdout.starts_with("AC") && run.stderr.is_empty(), "{run:?}");
}

#[test]
fn a_failure_that_strikes_at_random_is_not_shrunk() {
    let script = "echo >> runs; [ $(($(wc -l < runs) % 4)) = 0 ] && exec chessq; echo 7";
    assert_report("nakanj", script, &["WA", "comes and goes"]);
    let script = "cat > input; echo >> runs
        [ $(wc -l < input) = 64 ] || [ $(($(wc -l < runs) % 4)) != 0 ] && echo 7; chessq input";
    assert_report("nakanj --count 63", script, &["WA", "comes and goes", "53 more"]);
}

#[test]
fn stderr_is_shown_from_both_ends() {
    let script = "tee input | chessq; grep -q d3 input || exit 0
        echo first >&2; seq 100000 >&2; echo last >&2; exit 3";
    assert_report(
        "colour",
        script,
        &["RE", "    first\n    1\n", "    ...\n", "    100000\n    last\n"],
    );
}

#[test]
fn a_long_command_keeps_the_name_of_its_script() {
    let scratch = Scratch::new();
    let path = scratch.write(&format!("{}/mine.sh", "folder".repeat(20)), "chessq | tr t T");
    let command = format!("chessq stress colour -- sh '{}' {}", path.display(), "word ".repeat(30));
    let report = crate::shell(&scratch.0, &command).stdout;
    assert!(report.contains("but sh mine.sh word") && report.len() < 400, "{report}");
}
