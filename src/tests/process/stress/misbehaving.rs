//! `chessq stress` ends with a verdict, whatever the command does.

use super::{assert_contains, assert_report, assert_untested, LONG_LIMIT};
use crate::support::Scratch;
use crate::{chessq_in, shell};

/// No script that is given this could ever finish, so a slow machine changes nothing.
const SHORT_LIMIT: &str = "uva10284 --time-limit 0.2";

#[test]
fn it_never_reads() {
    assert_report("uva10284", "true", &["WA", "printed nothing at all"]);
    assert_report(SHORT_LIMIT, "exec sleep 600", &["TLE"]);
}

#[test]
#[ignore = "hundreds of megabytes of output"]
fn it_writes_for_ever() {
    assert_report("nakanj", "yes 1", &["WA", "is stopped"]);
    assert_report("nakanj", "chessq; yes ''", &["WA", "is stopped"]);
    assert_report("nakanj", "cat /dev/zero", &["WA", "is stopped"]);
    assert_contains(&assert_untested("colour", "chessq; yes"), &["did not stop", "is stopped"]);
    assert_report(SHORT_LIMIT, "yes >&2", &["TLE"]);
    assert_report(SHORT_LIMIT, "cat /dev/zero >&2", &["TLE"]);
}

#[test]
fn it_prints_terminal_escapes() {
    let script = r"printf '\033[2J\233\n'; printf '\033]0;title\007' >&2";
    assert_report("nakanj", script, &["WA", r#""\u{1b}[2J\x9b""#, r"\u{1b}]0;title\u{7}"]);
}

#[test]
fn it_closes_its_output_and_keeps_running() {
    assert_report(SHORT_LIMIT, "chessq; exec sleep 600 >&- 2>&- <&-", &["TLE"]);
}

#[test]
#[ignore = "hundreds of megabytes of output"]
fn it_leaves_a_child_that_holds_its_pipes() {
    let options = format!("uva10284 --time-limit {LONG_LIMIT}");
    assert_report(&options, "sleep 600 & chessq", &["TLE", "leaves a child"]);
    assert_report("nakanj", "chessq; yes &", &["WA", "is stopped"]);
}

#[test]
fn it_gets_only_white_space_or_surplus_lines_wrong() {
    let one_line = "chessq --format uva439 | tr '\\n' ' '";
    assert_report("uva439", one_line, &["PE", "The smallest input"]);
    assert_report("colour", "chessq; echo", &["PE", "surplus empty line"]);
    assert_report("colour", "printf %s \"$(chessq)\"", &["PE", "\" with no line end"]);
    assert_report("colour", "chessq; echo done", &["WA", "wording", "then \"done\""]);
    assert_report("colour", "chessq; echo true", &["WA: 1 surplus answer to 64 squares"]);
}

#[test]
fn it_prints_utf16_for_a_judge() {
    let script = r"printf '\377\376'; for moves in $(chessq); do printf '%s\0\n\0' $moves; done";
    assert_report("nakanj", script, &["WA", "the output is in UTF-16"]);
}

#[test]
fn it_signals_its_own_process_group() {
    assert_report(SHORT_LIMIT, "kill -s STOP 0", &["TLE"]);
    assert_report("nakanj", "kill 0", &["RE", "signal"]);
}

#[test]
fn it_cannot_find_a_temporary_folder() {
    let run = shell(".".as_ref(), "TMPDIR=/no/such/folder chessq stress colour -- chessq");
    assert!(run.status == 2 && run.stderr.contains("/no/such/folder"), "{run:?}");
}

#[test]
fn it_cannot_start() {
    let scratch = Scratch::new();
    for name in ["mine.py", "Main.class", "my dir/file"] {
        scratch.write(name, "touch a-shell-ran\n");
    }
    scratch.write("orphan", "#!/no/such/interpreter\n");
    shell(&scratch.0, "chmod +x orphan");
    for (command, is_a_file) in [
        ("./missing", false),
        ("./my dir", false),
        ("touch a-shell-ran", false),
        ("orphan", true),
        ("./orphan", true),
        ("./mine.py", true),
        ("Main.class", true),
    ] {
        let run = chessq_in(&scratch.0, &["stress", "colour", "--", command]);
        assert_eq!((&*run.stdout, run.status), ("", 2), "{command}");
        assert!(run.stderr.starts_with(&format!("chessq: {command}: cannot start")), "{run:?}");
        assert_eq!(run.stderr.contains("`-- COMMAND`"), is_a_file, "{run:?}");
        assert!(!(is_a_file && run.stderr.contains("No such file")), "{run:?}");
    }
    assert!(!scratch.0.join("a-shell-ran").exists());
}
