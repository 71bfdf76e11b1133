//! Flags, files and exit statuses.

use crate::support::problems::PROBLEMS;
use crate::support::Scratch;
use crate::{chessq, chessq_in, success};

#[test]
fn queries_replace_stdin() {
    let run = chessq(&["-q", "d3", "--query", "g2 a8", "--query=wRa1", "-qg5"], "e6\n");
    assert_eq!(run, success("true\n4\n23\nfalse\n"));
}

#[test]
fn a_query_is_never_a_case_count() {
    let run = chessq(&["-q", "12", "-q", "--help"], "");
    assert_eq!((&*run.stdout, run.status), ("error\nerror\n", 1));
    assert!(run.stderr.contains("chessq: <query>:2:1: `--help`"));
}

#[test]
fn options_take_values_either_way() {
    let worded = success("To get from e2 to e4 takes 2 knight moves.\n");
    assert_eq!(chessq(&["--format", "uva439", "--threads", "3"], "E2 E4"), worded);
    assert_eq!(chessq(&["-", "--portable", "--threads=1", "--format=uva439"], "e2e4"), worded);
}

#[test]
fn format_takes_any_problem_and_means_its_wording() {
    for problem in PROBLEMS.iter().chain(&["UVA439", "color"]) {
        let is_worded = problem.ends_with("439");
        let answer = if is_worded { "To get from e2 to e4 takes 2 knight moves.\n" } else { "2\n" };
        assert_eq!(chessq(&["--format", problem], "e2 e4"), success(answer));
    }
}

#[test]
fn each_command_has_its_own_help_with_just_its_options() {
    for (command, options) in [
        ("", "--query --format --explain --threads --portable --help --version"),
        ("check", "--format"),
        ("bundle", "--lang --format"),
        ("gen", "--seed --count --save"),
        (
            "stress",
            "--seed --count --input --threads --time-limit --args --each --loose --function --save",
        ),
    ] {
        let help = |flag| chessq(&[command, flag][usize::from(command.is_empty())..], "");
        let run = help("--help");
        assert!(run.status == 0 && run.stdout.contains(&format!("  chessq {command}")));
        assert_eq!(run, help("-h"));
        assert_eq!(run, chessq(&["help", command][..2 - usize::from(command.is_empty())], ""));
        let listed = run.stdout.split("Options:\n").nth(1).unwrap().split("\n\n").next().unwrap();
        let listed: Vec<&str> = listed.split(' ').filter(|word| word.starts_with("--")).collect();
        assert_eq!(listed.join(" "), options);
        assert!(PROBLEMS.iter().all(|problem| run.stdout.contains(problem)));
        assert!(run.stdout.lines().all(|line| line.len() < 80), "{}", run.stdout);
    }
}

#[test]
fn version_names_the_release() {
    for flag in ["-V", "--version"] {
        assert_eq!(
            chessq(&[flag], ""),
            success(&format!("chessq {}\n", env!("CARGO_PKG_VERSION")))
        );
    }
}

#[test]
fn wrong_usage_names_the_mistake() {
    for (arguments, mistake) in [
        ("--fast", "`chessq` has no option `--fast`"),
        ("-x", "no option `-x`"),
        ("--lang c", "no option `--lang`"),
        ("--format", "`--format` needs a value"),
        ("--format json", "takes `plain` or a problem (uva10284, uva439, "),
        ("--threads 0", "from 1 up, not `0`"),
        ("--threads=-1", "from 1 up, not `-1`"),
        ("--explain=no", "`--explain` takes no value"),
        ("-q g2 a8", "quote a query"),
        ("check", "needs a folder or a file"),
        ("check --explain x", "`chessq check` has no option `--explain`"),
        ("bundle --lang go", "takes `rust` or `c`, not `go`"),
        ("bundle knight main.rs", "takes no file"),
        (
            "bundle main.rs",
            "unknown problem `main.rs`: choose from uva10284, uva439, nakanj, pixels,",
        ),
        ("gen", "a problem is needed: choose from uva10284"),
        ("gen chess", "unknown problem `chess`"),
        ("gen knight big.in", "one problem and no file"),
        ("gen nakanj --count 4097", "`--count` takes a number from 1 to 4,096, not `4097`"),
        ("gen knight --count 0", "from 1 to 18,446,744,073,709,551,615, not `0`"),
        ("gen knight --seed -1", "`--seed` takes a number from 0 to 18,"),
        ("gen knight --args", "`chessq gen` has no option `--args`"),
        ("stress knight --", "a source file or a command is needed"),
        ("stress knight --args --each -- x", "but not both; see `chessq stress --help`"),
        ("stress knight --input a --seed 2 -- x", "leave out `--seed` and `--count`"),
        ("stress knight --save -- x", "`--save` takes a name"),
        ("gen colour --save testdata/", "such as `tests/bug`, not `testdata/`"),
        ("stress knight --save testdata/. -- x", "`--save` takes a name"),
        ("stress knight --save --args -- x", "`--save` takes a name"),
        ("stress knight --time-limit 0 -- x", "seconds from 0.001 to 86,400, not `0`"),
        ("stress knight --time-limit nan -- x", "seconds from"),
        ("stress knight --time-limit 1e99 -- x", "seconds from"),
        ("bundle knight --format plain", "leave out `--format`"),
    ] {
        let run = chessq(&arguments.split(' ').collect::<Vec<_>>(), "d3\n");
        assert_eq!((&*run.stdout, run.status), ("", 2), "{arguments}");
        assert!(run.stderr.contains(mistake), "{}", run.stderr);
    }
}

#[test]
fn an_argument_that_is_no_file_gets_the_likely_fix() {
    for words in [&["d3", "wRa1"][..], &["g2", "a9"], &["wra1"], &["8/8/8/8/8/8/8/K6"]] {
        let run = chessq(words, "");
        assert_eq!(run.stderr.matches("in quotes after `-q`\n").count(), words.len(), "{run:?}");
    }
    assert!(!chessq(&["missing.in"], "").stderr.contains("`-q`"));
    assert!(chessq(&["--format=plain", "bundle"], "").stderr.ends_with("before its options\n"));
}

#[test]
fn operands_are_one_query_unless_the_first_names_a_file() {
    let scratch = Scratch::new();
    scratch.write("g5", "e6\n");
    for (operands, answer) in [
        ("d3", "true\n"),
        ("g2 a8", "4\n"),
        ("g2 - a8", "4\n"),
        ("8/8/8/8/8/8/8/8 w - - 0 1", "64\n"),
        ("--format uva439 e2 e4", "To get from e2 to e4 takes 2 knight moves.\n"),
        ("g5", "true\n"),
        ("g5 g5", "true\ntrue\n"),
        ("g2 g5", "3\n"),
    ] {
        let arguments: Vec<&str> = operands.split(' ').collect();
        assert_eq!(chessq_in(&scratch.0, &arguments), success(answer), "{operands}");
    }
    for operands in [&["d9"][..], &["g2", "a8", "c3"], &["#"], &["8/8/8/8/8/8/8/8 w -\nd3"]] {
        let run = chessq_in(&scratch.0, operands);
        assert!(run.status == 2 && run.stderr.contains("cannot read"), "{run:?}");
    }
}

#[test]
fn a_commands_name_runs_it_even_beside_a_file_of_that_name() {
    let scratch = Scratch::new();
    for command in ["gen", "stress", "check", "bundle", "help"] {
        scratch.write(command, "d3\n");
        let help = chessq(&["help", command], "");
        assert!(help.stdout.contains("Usage:"));
        assert_eq!(chessq_in(&scratch.0, &[command, "--help"]), help);
        assert_eq!(chessq_in(&scratch.0, &[&format!("./{command}")]), success("true\n"));
    }
    assert!(chessq_in(&scratch.0, &["gen"]).stderr.contains("a problem is needed"));
}

#[test]
fn only_what_does_not_print_is_escaped() {
    for (text, shown) in [
        ("→ é e\u{301} दिल्ली \"'\\", "→ é e\u{301} दिल्ली \"'\\"),
        ("x\x1b\u{9b}\u{202e}\u{200b}", r"x\u{1b}\u{9b}\u{202e}\u{200b}"),
    ] {
        assert!(chessq(&["-q", text], "").stderr.contains(&format!("`{shown}`")), "{text}");
        assert!(chessq(&[text], "").stderr.contains(&format!(" {shown}: cannot read")), "{text}");
    }
}

#[test]
fn each_file_has_its_own_mark_count_and_line_numbers() {
    let scratch = Scratch::new();
    scratch.write("-odd", "1\nd3");
    scratch.write("check", b"\xff\xfe1\0\n\0x\0");
    let run = chessq_in(&scratch.0, &["--", "-odd", "check", "-odd"]);
    assert_eq!((&*run.stdout, run.status), ("true\nerror\ntrue\n", 1));
    assert!(run.stderr.starts_with("chessq: check:2:1: ") && run.stderr.lines().count() == 1);
}

#[test]
fn a_failed_input_does_not_stop_the_others() {
    let scratch = Scratch::new();
    scratch.write("folder/good", "d3\n");
    scratch.write("long", "g5\n".to_string() + &"x".repeat(70_000) + "\ng5\n");
    let run = chessq_in(&scratch.0, &["missing", "folder", "long", "folder/good"]);
    assert_eq!((&*run.stdout, run.status), ("false\ntrue\n", 2));
    let places = ["missing: cannot read", "folder: cannot read", "long:2:1: this line is over"];
    assert_eq!(run.stderr.lines().count(), places.len());
    for (message, place) in run.stderr.lines().zip(places) {
        assert!(message.starts_with(&format!("chessq: {place}")), "{message}");
    }
}

#[test]
fn the_hundred_messages_are_shared_by_all_files() {
    let scratch = Scratch::new();
    scratch.write("bad", "x\n".repeat(60));
    let run = chessq_in(&scratch.0, &["bad", "bad"]);
    assert_eq!(run.stderr.lines().count(), 101);
    assert!(run.stderr.ends_with("120 bad lines in all; only the first 100 are shown\n"));
}
