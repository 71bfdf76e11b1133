//! A folder that has been on a Mac or a USB stick.

use super::preloaded;
use crate::support::Scratch;
use crate::{chessq_in, shell, success, Run};

fn on_exfat(script: &str) -> Option<Run> {
    preloaded(include_str!("usb_stick.c"), script)
}

#[test]
fn hidden_names_are_passed_over_within_a_folder() {
    let scratch = Scratch::new();
    scratch.write(".t/a.in", "d3\n");
    scratch.write(".t/a.out", "true\n");
    for name in [".t/._a.in", ".t/._a.out", ".t/.Trashes/b.in"] {
        scratch.write(name, "\0\x05\x16\x07Mac OS X");
    }
    std::os::unix::fs::symlink("me@host.1", scratch.0.join(".t/.#a.in")).unwrap();
    let run = chessq_in(&scratch.0, &["check", ".t"]);
    assert_eq!(run, success("AC .t/a.in\n1 passed, 0 failed\n"));
    assert_eq!(chessq_in(&scratch.0, &["check", ".t/._a.in"]).status, 1);
}

#[test]
fn an_input_finds_an_output_in_another_letter_case_only_where_that_opens() {
    let files = "echo d3 > a.in; echo true > A.out; echo g5 > b.in; echo false > b.out";
    let script = format!("{files}; chessq check a.in; chessq check a.in A.out b.*");
    let Some(run) = on_exfat(&script) else { return };
    let verdicts =
        "AC a.in against A.out\n1 passed, 0 failed\nAC a.in\nAC b.in\n2 passed, 0 failed\n";
    assert_eq!(run, success(verdicts));

    let run = shell(&Scratch::new().0, &script);
    assert!(run.stderr.contains("neither a.out nor") && run.stderr.contains("A.out: not checked"));
    let run = shell(
        &Scratch::new().0,
        &format!("{files}; echo g5 > A.in; cp A.out a.out; chessq check a.in"),
    );
    assert_eq!(run, success("AC a.in against a.out\n1 passed, 0 failed\n"));
}

#[test]
fn a_refused_chmod_does_not_fail_a_save() {
    let Some(run) = on_exfat("echo d3 > x.in; chessq gen colour --save x; ls -A") else { return };
    assert_eq!((&*run.stdout, run.status), ("x.in\nx.old-1.in\nx.out\n", 0), "{run:?}");
}
