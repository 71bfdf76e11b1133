//! Pipes, full disks, memory limits and threads.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::support::generate::START;
use crate::support::{has_one_core, oracle, skip, Scratch};
use crate::{shell, success, CHESSQ};

/// A folder with `big.in`, which is large enough for threads, and `big.out`.
fn with_large_file() -> Scratch {
    let scratch = Scratch::new();
    let (input, output) = oracle::texts(&oracle::mixed(1, 5000));
    scratch.write("big.in", input.repeat(150));
    scratch.write("big.out", output.repeat(150));
    scratch
}

#[test]
fn a_co_process_gets_each_answer_before_it_asks_again() {
    for flag in ["--portable", "--threads=2"] {
        let mut child = Command::new(CHESSQ)
            .arg(flag)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (sender, answers) = mpsc::channel();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
        for (question, answer) in [("d3\r", "true"), ("\ng2 a8\nwR", "4"), ("a1\n", "23")] {
            child.stdin.as_mut().unwrap().write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), answer);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn only_a_person_at_a_terminal_is_told_what_to_type() {
    let scratch = Scratch::new();
    if shell(&scratch.0, "script -qec true /dev/null").status != 0 {
        return skip("a terminal needs `script`");
    }
    scratch.write("a.in", "d3\n");
    let commands = [
        ("chessq", 1),
        ("chessq --portable", 1),
        ("chessq -", 0),
        ("chessq d3", 0),
        ("chessq < a.in", 0),
        ("cat a.in | chessq", 0),
        ("chessq 2>&1", 0),
    ];
    // `script` lingers for a second, so they all run at once.
    let start = |(nth, (command, _))| {
        format!("script -qec 'exec > answers{nth}; {command}' /dev/null < a.in > screen{nth} & ")
    };
    shell(&scratch.0, &(commands.into_iter().enumerate().map(start).collect::<String>() + "wait"));
    for (nth, (command, greetings)) in commands.into_iter().enumerate() {
        let read = |name: &str| fs::read_to_string(scratch.0.join(format!("{name}{nth}"))).unwrap();
        assert_eq!(
            read("screen").matches("chessq: type one query").count(),
            greetings,
            "{command}"
        );
        assert_eq!(read("answers"), "true\n", "{command}");
    }
}

#[test]
fn a_closed_stdout_ends_the_run_quietly() {
    let scratch = with_large_file();
    for command in [
        "yes d3 | chessq",
        "chessq gen knight --count 999999999999",
        "chessq big.in",
        "chessq --explain big.in",
    ] {
        let run = shell(&scratch.0, &format!("({command}; echo $? > status) | true; cat status"));
        assert_eq!(run, success("0\n"), "{command}");
    }
}

#[test]
fn a_closed_stdout_does_not_make_check_pass() {
    let scratch = Scratch::new();
    scratch.write("a.in", "d3\n");
    scratch.write("a.out", "false\n");
    let script = "(yes; chessq check .; echo $? > status) | true; cat status";
    assert_eq!(shell(&scratch.0, script), success("1\n"));
}

#[test]
fn a_closed_stdout_does_not_make_stress_pass() {
    let script = "(yes; chessq stress nakanj -- true; echo $? >&2) | true";
    assert_eq!(shell(".".as_ref(), script).stderr, "1\n");
}

#[test]
fn an_input_that_is_also_the_output_is_refused() {
    let scratch = Scratch::new();
    scratch.write("a.txt", "d3\n");
    // The size limit ends the run, should it ever read its own answers.
    let script = "ulimit -f 100
        : > out.txt; chessq *.txt > out.txt; echo $?; cat out.txt
        chessq < a.txt >> a.txt; echo $?; cat a.txt
        chessq < /dev/null > /dev/null; echo $?";
    let run = shell(&scratch.0, script);
    assert_eq!(run.stdout, "2\ntrue\n2\nd3\n0\n");
    let refusal = |name| format!("chessq: {name}: cannot read: it is also the output file\n");
    assert_eq!(run.stderr, refusal("out.txt") + &refusal("<stdin>"));
}

#[test]
fn an_endless_side_gets_its_verdict() {
    let scratch = Scratch::new();
    scratch.write("a.in", "d3\n");
    scratch.write("a.out", "true\n");
    for command in [
        "yes true | timeout 60 chessq check a.in -",
        "yes '' | timeout 60 chessq check a.in -",
        "(echo true; yes ' ') | timeout 60 chessq check a.in -",
        "while echo true; do sleep 0.1; done | timeout 60 chessq check a.in -",
        "timeout 60 chessq check a.in /dev/zero",
        "yes d3 | timeout 60 chessq check - a.out",
        "mkfifo wrong; yes false > wrong & yes d3 | timeout 60 chessq check - wrong",
    ] {
        let run = shell(&scratch.0, command);
        assert!(run.status == 1 && run.stdout.starts_with("WA "), "{command}: {run:?}");
    }
}

#[test]
fn a_full_stdout_is_a_failure() {
    let scratch = with_large_file();
    for arguments in [
        "-q d3",
        "big.in big.in",
        "--help",
        "bundle",
        "gen colour",
        "check big.in",
        "stress nakanj -- false",
    ] {
        let run = shell(&scratch.0, &format!("chessq {arguments} > /dev/full"));
        assert!(run.stderr.starts_with("chessq: <stdout>: cannot write: No space"), "{run:?}");
        assert_eq!((run.stderr.lines().count(), run.status), (1, 2));
    }
}

#[test]
fn a_stream_that_is_open_the_wrong_way_is_a_failure() {
    for command in ["chessq -q d3 1< /dev/null", "chessq 0> /dev/null"] {
        let run = shell(".".as_ref(), command);
        assert!(run.status == 2 && run.stderr.contains("Bad file descriptor"), "{run:?}");
    }
}

#[test]
fn a_full_stderr_loses_no_answer() {
    let run = shell(".".as_ref(), "chessq -q d3 -q x -q g5 2> /dev/full");
    assert_eq!((&*run.stdout, run.status), ("true\nerror\nfalse\n", 2));
}

#[test]
fn a_message_follows_its_error_in_a_shared_stream() {
    let run = shell(".".as_ref(), "chessq -q d3 -q x -q g5 2>&1 | cut -c 1-7");
    assert_eq!(run, success("true\nerror\nchessq:\nfalse\n"));
}

#[test]
fn arguments_need_not_be_utf8() {
    let scratch = Scratch::new();
    let script = r#"odd=$(printf '\351\033'); echo d3 > "$odd"
        chessq "$odd"; chessq "x$odd"; echo $?; chessq -q "$odd"; echo $?; chessq "--$odd"; echo $?"#;
    let run = shell(&scratch.0, script);
    assert_eq!(run.stdout, "true\n2\nerror\n1\n2\n");
    assert!(run.stderr.lines().count() == 3 && !run.stderr.contains('\x1b'));
}

#[test]
fn the_value_of_an_option_need_not_be_utf8() {
    let script = r#"odd=$(printf '\351'); chessq gen colour --save "$odd" && ls "$odd.out" | wc -l
        chessq stress colour --input "$odd.in" -- chessq; chessq stress colour "--input=$odd.in" -- chessq"#;
    let accepted = "AC: right on 64 squares, which covers all that there are.\n";
    assert_eq!(shell(&Scratch::new().0, script).stdout, format!("1\n{accepted}{accepted}"));
}

#[test]
fn check_reads_stdin_only_where_a_dash_names_it() {
    let scratch = Scratch::new();
    scratch.write("t.in", "d3\n");
    scratch.write("t.out", "true\n");
    let accepted = "AC t.in against t.out\n1 passed, 0 failed\n";
    for (command, times) in [
        ("false | chessq check t.in", 1),
        ("chessq check t.in <&-", 1),
        ("mkfifo idle; chessq check t.in <> idle", 1),
        ("ls t.in t.in t.in | while read -r f; do chessq check \"$f\"; done", 3),
    ] {
        assert_eq!(shell(&scratch.0, command), success(&accepted.repeat(times)), "{command}");
    }
}

#[test]
fn check_gives_a_verdict_before_it_reads_the_next_output() {
    let scratch = Scratch::new();
    scratch.write("t.in", "d3\n");
    scratch.write("t.out", "true\n");
    // The second output is written only once the first verdict has been read.
    let script = "mkfifo later; timeout 60 chessq check t.in t.out later |
        { read -r first; echo \"$first\"; timeout 60 sh -c 'echo true > later'; cat; }";
    assert_eq!(shell(&scratch.0, script), success("AC t.out\nAC later\n2 passed, 0 failed\n"));
}

#[test]
#[ignore = "a gigabyte of input"]
fn memory_does_not_grow_with_the_input() {
    let scratch = with_large_file();
    let script = format!(
        "ulimit -v 32768
        yes {START} | head -n 23000000 | chessq | wc -l
        chessq gen uva10284 --count 1500000 | wc -l
        chessq big.in | cmp - big.out
        mkfifo answers; yes 16 | head -n 2000000 > answers &
        yes {START} | head -n 2000000 | chessq check - answers"
    );
    assert_eq!(
        shell(&scratch.0, &script),
        success("23000000\n1500000\nAC <stdin>\n1 passed, 0 failed\n")
    );
}

#[test]
fn memory_does_not_grow_with_the_answers_that_an_output_lacks() {
    let scratch = Scratch::new();
    scratch.write("a.in", "g2 a8\n".repeat(1_000_000));
    scratch.write("a.out", "");
    let run = shell(&scratch.0, "ulimit -v 32768; chessq check --format uva439 a.in");
    assert!(
        run.status == 1 && run.stdout.starts_with("WA a.in against a.out: 1000000 diff"),
        "{run:?}"
    );
}

#[test]
fn a_file_large_enough_for_threads_may_be_in_utf16() {
    let scratch = with_large_file();
    let text = format!("\u{feff}{}", fs::read_to_string(scratch.0.join("big.in")).unwrap());
    scratch.write("wide.in", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_eq!(shell(&scratch.0, "chessq wide.in | cmp - big.out"), success(""));
}

#[test]
fn threads_leave_what_one_thread_does() {
    if has_one_core() {
        return;
    }
    let scratch = with_large_file();
    let script = r#"set -e
        { printf '\357\273\2775\n'; sed '0~9000s/$/?/' big.in; } > bad.in
        for command in 'chessq bad.in' 'chessq --format uva439 < bad.in' \
                       '{ read -r a; read -r b; chessq; echo $?; cat; } < bad.in'; do
            (eval "$command" || echo $?) > many 2>&1
            (eval "$(echo "$command" | sed 's/chessq/& --threads 1/')" || echo $?) > one 2>&1
            cmp one many
            grep -c ^error many
        done"#;
    assert_eq!(shell(&scratch.0, script), success("83\n83\n83\n"));
}

#[test]
fn threads_start_only_where_they_help() {
    if has_one_core() {
        return;
    }
    let scratch = with_large_file();
    // The program is counted while it waits on its unread output.
    let threads = |command: &str| {
        let script = format!(
            "mkfifo pipe; {command} > pipe & exec 3< pipe; head -c 300000 <&3 > /dev/null
            ls /proc/$!/task | wc -l; rm pipe"
        );
        shell(&scratch.0, &script).stdout.trim().parse::<usize>().unwrap()
    };
    shell(&scratch.0, "head -n 200000 big.in > small.in");
    assert_eq!(threads("chessq --threads 2 big.in"), 2);
    assert!(threads("chessq < big.in") >= 2);
    assert_eq!(threads("chessq --threads 1 big.in"), 1);
    assert_eq!(threads("chessq small.in"), 1);
}
