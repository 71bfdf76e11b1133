//! `chessq stress` ends with a verdict, whatever the command does.

use std::fs;
use std::process::Command;

use crate::support::{skip, Scratch};
use crate::{chessq_in, shell, success, Run};

/// Stresses a shell script, within 64 MB.
fn stress(scratch: &Scratch, options: &str, script: &str) -> Run {
    scratch.write("script", script);
    let limit = if cfg!(target_os = "linux") { "ulimit -d 65536;" } else { "" };
    shell(&scratch.0, &format!("{limit} chessq stress {options} -- sh script"))
}

#[track_caller]
fn assert_verdict(options: &str, script: &str, report: &[&str]) {
    let run = stress(&Scratch::new(), options, script);
    assert!(run.status == 1 && run.stdout.starts_with(report[0]), "{script}: {run:?}");
    assert!(report.iter().all(|detail| run.stdout.contains(detail)), "{script}: {run:?}");
    assert!(run.stdout.len() < 3000 && run.stderr.is_empty(), "{script}: {run:?}");
    assert!(run.stdout.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
}

/// No script that is given this could ever finish, so a slow machine changes nothing.
const SHORT_LIMIT: &str = "uva10284 --time-limit 0.2";

#[test]
fn it_never_reads() {
    assert_verdict("uva10284", "true", &["WA: wrong on 1,000 of 1,000 boards", "printed nothing"]);
    assert_verdict(SHORT_LIMIT, "exec sleep 30", &["TLE"]);
}

#[test]
fn it_writes_for_ever() {
    assert_verdict("colour", "yes true", &["WA", "was stopped"]);
    assert_verdict("colour", "chessq; yes ''", &["WA", "was stopped"]);
    assert_verdict("colour", "cat /dev/zero", &["WA", "was stopped"]);
    assert_verdict(SHORT_LIMIT, "yes >&2", &["TLE"]);
    assert_verdict(SHORT_LIMIT, "cat /dev/zero >&2", &["TLE"]);
}

#[test]
fn it_prints_terminal_escapes() {
    let script = r"printf '\033[2J\233\n'; printf '\033]0;title\007' >&2";
    assert_verdict("colour", script, &["WA", r#""\u{1b}[2J\x9b""#, r"\u{1b}]0;title\u{7}"]);
}

#[test]
fn it_closes_its_output_and_keeps_running() {
    assert_verdict(SHORT_LIMIT, "chessq; exec sleep 30 >&- 2>&- <&-", &["TLE"]);
}

#[test]
fn it_leaves_a_child_that_holds_its_pipes() {
    assert_verdict(SHORT_LIMIT, "sleep 30 & chessq", &["TLE", "may still be running"]);
    assert_verdict("colour", "chessq; yes &", &["WA", "was stopped"]);
}

#[test]
fn it_gets_only_white_space_or_surplus_lines_wrong() {
    let one_line = "chessq --format uva439 | tr '\\n' ' '";
    assert_verdict("uva439", one_line, &["PE", "The smallest input"]);
    assert_verdict("colour", "chessq; echo", &["PE", "surplus empty line"]);
    assert_verdict("colour", "printf %s \"$(chessq)\"", &["PE", "no line end"]);
    assert_verdict("colour", "chessq; echo done", &["WA: surplus lines", "surplus line: \"done\""]);
}

#[test]
fn its_failure_does_not_repeat() {
    let scratch = Scratch::new();
    let script = "[ -e seen ] && exec chessq; cat > seen; echo 7";
    let run = stress(&scratch, "colour --save case", script);
    assert!(run.status == 1 && run.stdout.starts_with("WA"), "{run:?}");
    assert!(run.stdout.contains("does not repeat") && !run.stdout.contains("smallest"));
    let [seen, saved] =
        ["seen", "case.in"].map(|name| fs::read_to_string(scratch.0.join(name)).unwrap());
    assert_eq!(seen, saved);
    assert!(run.stdout.contains(&format!("\n  {}", &seen[..3])));
}

#[test]
fn it_fails_on_any_input_but_only_in_three_runs_of_four() {
    let script = "echo >> runs; [ $(($(wc -l < runs) % 4)) = 0 ] && exec chessq; echo 7";
    assert_verdict("colour", script, &["WA", "does not repeat"]);
}

#[test]
fn only_its_whole_input_fails_every_time() {
    let script = "cat > input; echo >> runs
        [ $(wc -l < input) = 64 ] || [ $(($(wc -l < runs) % 4)) != 0 ] && echo 7; chessq input";
    assert_verdict(
        "colour",
        script,
        &["WA", "Smaller inputs do not fail every time", "64 squares"],
    );
}

#[test]
fn a_crash_is_blamed_on_the_last_line_and_not_on_lost_answers() {
    assert_verdict(
        "colour",
        "cat > input; sed 1d input | grep -q d3 && exit 3; chessq input",
        &["RE", "for d3, ", "Is d3 light?"],
    );
}

#[test]
fn one_missing_answer_is_not_put_down_to_a_file() {
    let run = stress(&Scratch::new(), "colour", "chessq | sed '$d'");
    assert!(
        run.stdout.starts_with("WA: wrong on 1 of 64") && !run.stdout.contains("file"),
        "{run:?}"
    );
}

#[test]
fn it_cannot_start() {
    let scratch = Scratch::new();
    for name in ["mine.c", "mine.py", "plain", "folder/file", "runs.c"] {
        scratch.write(name, "touch a-shell-ran\n");
    }
    scratch.write("orphan", "#!/no/such/interpreter\n");
    shell(&scratch.0, "chmod +x orphan runs.c");
    for (command, cause) in [
        ("./missing", "No such file"),
        ("./plain", "Permission denied"),
        ("plain", "write `./plain`"),
        ("mine.c", "a source file; compile it"),
        ("./runs.c", "a source file; compile it"),
        ("./mine.py", "try `-- python3 ./mine.py`"),
        ("./folder", "it is a folder"),
        ("./orphan", "not the interpreter"),
        ("true; touch a-shell-ran", "each word as its own argument"),
    ] {
        let run = chessq_in(&scratch.0, &["stress", "colour", "--", command]);
        assert_eq!((&*run.stdout, run.status), ("", 2), "{command}");
        assert!(run.stderr.contains(": cannot start: ") && run.stderr.contains(cause), "{run:?}");
    }
    assert!(!scratch.0.join("a-shell-ran").exists());
}

#[test]
fn a_failed_save_keeps_the_report_and_spares_a_program() {
    let scratch = Scratch::new();
    let program = scratch.write("a.out", "\x7fELF");
    for name in ["missing/case", "a"] {
        let run = stress(&scratch, &format!("colour --save {name}"), "true");
        assert!(run.status == 2 && run.stdout.starts_with("WA"), "{run:?}");
        assert!(run.stderr.contains(&format!("{name}.out: cannot save")));
    }
    assert_eq!(fs::read(program).unwrap(), b"\x7fELF");
}

#[test]
fn a_right_solution_in_python_is_accepted() {
    if Command::new("python3").arg("-V").output().is_err() {
        return skip("there is no `python3`");
    }
    let script = "import sys\nfor f, r in map(str.strip, sys.stdin): print(str((ord(f) + int(r)) % 2 == 1).lower())";
    let run = crate::chessq(&["stress", "colour", "--", "python3", "-c", script], "");
    assert_eq!(run, success("AC: right on 64 squares, which covers all that there are.\n"));
}
