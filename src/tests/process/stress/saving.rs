//! `--save`, for both `stress` and `gen`.

use std::fs;
use std::os::unix::fs::MetadataExt;

use super::{assert_contains, listing, read, stress};
use crate::support::problems::{self, PROBLEMS};
use crate::support::Scratch;
use crate::{chessq, chessq_in, shell, success};

#[test]
fn gen_saves_its_input_with_answers_in_the_problems_wording() {
    let scratch = Scratch::new();
    for problem in PROBLEMS {
        let run = chessq_in(&scratch.0, &["gen", problem, "--count=70", "--save", problem]);
        assert_eq!(run.stderr, format!("chessq: wrote {problem}.in and {problem}.out\n"));
        assert_eq!((&*run.stdout, run.status), ("", 0));
        let input = read(&scratch, &format!("{problem}.in"));
        assert_eq!(chessq(&["gen", problem, "--count=70"], ""), success(&input));
        assert_eq!(read(&scratch, &format!("{problem}.out")), problems::solve(problem, &input));
    }
    assert_eq!(listing(&scratch, ".").len(), 2 * PROBLEMS.len());
}

#[test]
fn a_link_is_set_aside_and_never_written_through() {
    // The first has the content that is about to be saved.
    for target in ["same", "other", "missing", "folder", "/dev/null"] {
        let scratch = Scratch::new();
        let files = "echo true > same; echo old > other; mkdir folder";
        shell(&scratch.0, &format!("{files}; ln -s {target} bug.out"));
        let run = stress(&scratch, "colour --save bug", "sed s/d3/d4/ | chessq");
        let said = "chessq: wrote bug.in and bug.out; what was there is kept as bug.old-1.out\n";
        assert_eq!((&*run.stderr, run.status), (said, 1));
        let contents = ["bug.in", "bug.out", "other"].map(|name| read(&scratch, name));
        assert_eq!(contents, ["d3\n", "true\n", "old\n"]);
        assert_eq!(fs::read_link(scratch.0.join("bug.old-1.out")).unwrap().as_os_str(), target);
    }
}

#[test]
fn no_earlier_file_of_the_case_stays_beside_the_new_one() {
    for extension in ["ans", "OUT", "Ans", "IN"] {
        for before in ["", "chessq gen colour --save x;"] {
            let script = format!("{before} echo old > x.{extension}; chessq gen colour --save x");
            let scratch = Scratch::new();
            assert_eq!(shell(&scratch.0, &script).status, 0);
            assert_eq!(read(&scratch, &format!("x.old-1.{extension}")), "old\n");
            let run = chessq_in(&scratch.0, &["check", "x.in"]);
            assert_eq!(run, success("AC x.in against x.out\n1 passed, 0 failed\n"));
        }
    }
}

#[test]
fn saves_at_once_lose_nothing_and_keep_each_input_with_its_output() {
    const SAVES: usize = 6;
    for _ in 0..40 {
        let scratch = Scratch::new();
        // The saves all wait for the end of one pipe, so that they start together.
        let script = format!(
            "echo d3 > x.in; echo true > x.out
            sleep 0.02 | {{ exec 3<&0; for n in $(seq {SAVES}); do
                (read -r line <&3; exec chessq gen knight --seed $n --count $((n + 9)) --save x) &
            done; wait; }}"
        );
        let run = shell(&scratch.0, &script);
        let saved = run.stderr.matches("wrote x.in and x.out").count();
        let refused = run.stderr.matches("another save has its name").count();
        assert!(saved > 0 && saved + refused == SAVES, "{run:?}");
        assert_eq!(listing(&scratch, ".").len(), 2 * (saved + 1));
        assert_eq!(read(&scratch, "x.old-1.in"), "d3\n");
        let run = chessq_in(&scratch.0, &["check", "."]);
        assert!(run.stdout.ends_with(&format!("\n{} passed, 0 failed\n", saved + 1)), "{run:?}");
    }
}

#[test]
fn saves_to_different_names_leave_each_other_alone() {
    let script = "for n in $(seq 40); do chessq gen colour --seed $n --save $n & done; wait
        ls -A | wc -l; chessq check . | tail -n 1";
    let run = shell(&Scratch::new().0, script);
    assert_eq!(run.stdout.trim_start(), "80\n40 passed, 0 failed\n", "{run:?}");
}

#[test]
fn a_save_to_a_name_that_is_locked_fails_at_once_and_leaves_the_lock() {
    // An earlier case would be moved to the second name.
    for (lock, file) in [("t/.x.lock", "t/x.out"), ("t/.x.old-1.lock", "t/x.old-1.in")] {
        let scratch = Scratch::new();
        scratch.write("t/x.in", "d3\n");
        scratch.write(&format!("{lock}/in"), "a draft");
        let run = chessq_in(&scratch.0, &["gen", "colour", "--save", "t/x"]);
        let message = format!(
            "chessq: {file}: cannot save: another save has its name. If none is running, remove {lock}\n"
        );
        assert_eq!((run.stderr, run.status), (message, 2));
        assert_eq!(listing(&scratch, "t"), [&lock[2..], "x.in"]);
        assert_eq!(read(&scratch, &format!("{lock}/in")), "a draft");
        assert_eq!(chessq_in(&scratch.0, &["gen", "colour", "--save", "t/y"]).status, 0);
    }
}

#[test]
fn a_save_keeps_an_earlier_case_that_differs_and_its_permissions() {
    let scratch = Scratch::new();
    shell(&scratch.0, "chessq gen colour --save big; chmod 600 big.in; chmod 640 big.out");
    scratch.write("big.old-1.out", "taken");
    let earlier = ["big.in", "big.out"].map(|name| read(&scratch, name));
    // The second time, the files that are there are the same as the new ones.
    for kept in ["; what was there is kept as big.old-2.in and big.old-2.out", ""] {
        let run = stress(&scratch, "colour --input big.in --save big", "sed s/d3/d4/ | chessq");
        assert_eq!(run.stderr, format!("chessq: wrote big.in and big.out{kept}\n"));
        assert_eq!(["big.old-2.in", "big.old-2.out"].map(|name| read(&scratch, name)), earlier);
        assert_eq!([read(&scratch, "big.in"), read(&scratch, "big.old-1.out")], ["d3\n", "taken"]);
        let mode = |name| scratch.0.join(name).metadata().unwrap().mode() & 0o777;
        assert_eq!(["big.in", "big.out", "big.old-2.in"].map(mode), [0o600, 0o640, 0o600]);
        assert_eq!(listing(&scratch, ".").len(), 6);
    }
}

#[test]
fn an_earlier_input_is_kept_together_with_its_ans_file() {
    let script = "echo d3 > t.in; echo true > t.ans; chessq gen colour --save t; chessq check .";
    let run = shell(&Scratch::new().0, script);
    assert_contains(&run.stderr, &["kept as t.old-1.in and t.old-1.ans"]);
    assert_eq!(run.stdout, "AC ./t.in\nAC ./t.old-1.in\n2 passed, 0 failed\n");
}

#[test]
fn a_save_that_fails_changes_nothing_and_keeps_the_report() {
    let scratch = Scratch::new();
    let files = [
        ("a.in", "old"),
        ("a.out", "\x7fELF"),
        ("d.in/x", ""),
        ("d.out", "old"),
        ("e.in", "old"),
        ("e.out/x", ""),
        ("script", "true"),
    ];
    files.iter().for_each(|(name, contents)| drop(scratch.write(name, contents)));
    let before = listing(&scratch, ".");
    for (name, message) in [
        ("a", "a.out: cannot save: it is a program"),
        ("d", "d.in: cannot save: it is a folder"),
        ("e", "e.out: cannot save: it is a folder"),
        ("missing/case", "missing/case.out: cannot save"),
    ] {
        let run = stress(&scratch, &format!("nakanj --save {name}"), "true");
        assert!(run.status == 2 && run.stdout.starts_with("WA"), "{run:?}");
        assert_contains(&run.stderr, &[message]);
        let run = chessq_in(&scratch.0, &["gen", "colour", "--save", name]);
        assert!(run.status == 2 && run.stderr.contains(message), "{run:?}");
    }
    // The disk fills up while it writes.
    let run = shell(&scratch.0, "trap '' XFSZ; ulimit -f 8; chessq gen uva10284 --save big");
    assert!(run.status == 2 && run.stderr.contains("big.in: cannot save"), "{run:?}");
    assert_eq!(listing(&scratch, "."), before);
    assert!(files.iter().all(|(name, contents)| read(&scratch, name) == *contents));
}
