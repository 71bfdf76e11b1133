//! `--input`.

use super::{assert_contains, read, stress};
use crate::support::{skip, Scratch};
use crate::{shell, success};

#[test]
fn input_takes_any_form_and_is_asked_as_valid_input() {
    for (problem, input, valid) in [
        ("nakanj", "\u{feff}# mine\r\nG2-A8\r\n\r\n'a1,b3'", "2\ng2 a8\na1 b3\n"),
        ("uva439", "2\ng2a8\rh1 h1\n", "g2 a8\nh1 h1\n"),
        ("uva10284", "[FEN \"44/8/8/8/8/8/8/R3K111 w - - 0 1\"]", "8/8/8/8/8/8/8/R3K3\n"),
        ("pixels", " bKg8\nwPc2 ", "bKg8\nwPc2\n"),
        ("colour", "D3", "d3\n"),
    ] {
        let scratch = Scratch::new();
        scratch.write("mine.in", input);
        let script =
            format!("cat > last; cat last >> all; echo = >> all; chessq --format {problem} last");
        let run = stress(&scratch, &format!("{problem} --input mine.in"), &script);
        assert!(run.stdout.starts_with("AC") && run.stderr.is_empty(), "{run:?}");
        assert!(read(&scratch, "all").split("=\n").any(|asked| asked == valid));
    }
}

#[test]
fn an_ac_says_if_the_input_was_tidied_in_more_than_line_ends() {
    for (problem, input, is_tidied) in [
        ("knight", "g2 a8\r\na1 b3\rh1 h1", false),
        ("nakanj", "1\r\ng2 a8\r\n", false),
        ("nakanj", "g2 a8\n", true),
        ("nakanj", "01\ng2 a8\n", true),
        ("knight", "1\ng2 a8\n", true),
        ("knight", "g2 a8\n\n", true),
        ("knight", "\u{feff}g2 a8\n", true),
        ("knight", "g2 a8 \n", true),
        ("uva10284", "8/8/8/8/8/8/8/8 w\n", true),
    ] {
        let scratch = Scratch::new();
        scratch.write("mine.in", input);
        let run = stress(&scratch, &format!("{problem} --input mine.in"), "chessq");
        assert_eq!((run.status, run.stdout.contains("tidied")), (0, is_tidied), "{input:?}");
    }
}

#[test]
fn input_may_be_repeated_and_may_name_a_folder() {
    let scratch = Scratch::new();
    for (name, text) in [("t/1.in", "d3\n"), ("t/more/2.IN", "g5\nh8\n"), ("e6.txt", "e6\n")] {
        scratch.write(name, text);
    }
    for name in ["t/1.out", "t/._1.in", "none/notes"] {
        scratch.write(name, "no query");
    }
    let run = stress(&scratch, "colour --input t --input e6.txt", "chessq");
    assert_eq!(run, success("AC: right on 4 squares in 3 files.\n"));
    for inputs in ["--input t/more/2.IN --input t/1.in", "--input e6.txt --input t"] {
        let run = stress(&scratch, &format!("colour {inputs}"), "sed s/h8/h7/ | chessq");
        assert!(run.stdout.starts_with("WA: t/more/2.IN: wrong on 1 of 2 squares"), "{run:?}");
    }
    scratch.write("t/3.in", "d3\nd9\n");
    for (folder, message) in [("t", "t/3.in:2:1: square `d9`"), ("none", "none: there is no `.in`")]
    {
        let run = stress(&scratch, &format!("colour --input e6.txt --input {folder}"), "chessq");
        assert!(run.status == 2 && run.stderr.contains(message), "{run:?}");
    }
}

#[test]
fn a_file_with_no_query_is_passed_over_if_another_has_one() {
    let scratch = Scratch::new();
    for (name, text) in [("t/1.in", ""), ("t/2.in", "d3\n"), ("t/3.in", "g5"), ("none/1.in", "#")] {
        scratch.write(name, text);
    }
    for inputs in ["--input t", "--input none --input t/1.in --input t"] {
        let run = stress(&scratch, &format!("colour {inputs}"), "chessq");
        assert_eq!(run, success("AC: right on 2 squares in 2 files.\n"));
    }
    let run = stress(&scratch, "colour --input none", "chessq");
    assert_eq!((&*run.stderr, run.status), ("chessq: none: there is no query in it\n", 2));
}

#[test]
fn a_failure_names_the_only_case_of_a_folder() {
    let scratch = Scratch::new();
    scratch.write("t/1.in", "d3\n");
    for (input, headline) in [("t", "WA: t/1.in: wrong on"), ("t/1.in", "WA: wrong on")] {
        let run = stress(&scratch, &format!("colour --input {input}"), "echo false");
        assert!(run.stdout.starts_with(headline), "{run:?}");
    }
}

#[test]
fn more_words_beside_a_source_file_are_told_what_is_taken() {
    for words in [
        "mine.c --input *.in",
        "--input *.in mine.c",
        "--input *.in -- chessq",
        "mine.c other.c",
        "./mine.c -- more",
    ] {
        let script = format!("touch mine.c 1.in 2.in; chessq stress uva439 {words}");
        let run = shell(&Scratch::new().0, &script);
        assert_contains(&run.stderr, &["takes one source file", "one folder, and may be repeated"]);
        assert!(run.status == 2 && !run.stderr.contains("cannot start"), "{run:?}");
    }
}

#[test]
fn a_second_folder_is_told_that_it_needs_its_own_input() {
    let script = "mkdir a b; echo d3 > a/1.in; chessq stress colour --input * mine.c";
    let run = shell(&Scratch::new().0, script);
    assert_contains(&run.stderr, &["b: cannot start, since it is a folder", "its own `--input`"]);
}

#[test]
fn input_is_shrunk() {
    let scratch = Scratch::new();
    scratch.write("mine.in", "8/8/8/8/8/8/8/8\nr3k3/pp6/8/7n/8/8/PP6/R3K3\n");
    stress(&scratch, "uva10284 --input mine.in --save bug", "tr n k | chessq");
    assert_eq!(read(&scratch, "bug.in"), "8/8/8/7n/8/8/8/8\n");
}

#[test]
fn input_goes_in_one_run_since_its_length_may_be_what_fails() {
    let scratch = Scratch::new();
    scratch.write("mine.in", "d3\n".repeat(100));
    let run = stress(&scratch, "colour --input mine.in --save bug", "chessq | head -n 70");
    assert_contains(&run.stdout, &["WA: no answer to 30 of 100"]);
    assert_eq!(read(&scratch, "bug.in"), "d3\n".repeat(71));
}

#[test]
fn bad_input_is_an_error_that_names_its_place() {
    for (input, message) in [
        ("g2 a8\n\ng2 a9\n", "mine.in:3:4: square `a9` is off the board"),
        ("g2 a8\nd3\n", "mine.in:2:1: this is a square, but knight asks about a pair"),
        ("# nothing\n", "mine.in: there is no query in it"),
        (&"x".repeat(70_000), "mine.in:1:1: this line is over the limit"),
    ] {
        let scratch = Scratch::new();
        scratch.write("mine.in", input);
        let run = stress(&scratch, "knight --input mine.in", "touch ran");
        assert_eq!((&*run.stdout, run.status), ("", 2));
        assert!(run.stderr.starts_with(&format!("chessq: {message}")), "{run:?}");
        assert!(!scratch.0.join("ran").exists());
    }
    let run = stress(&Scratch::new(), "knight --input missing.in", "");
    assert!(run.status == 2 && run.stderr.contains("missing.in: cannot read"), "{run:?}");
}

#[test]
#[ignore = "millions of queries"]
fn input_is_held_in_bounded_memory() {
    if !cfg!(target_os = "linux") {
        return skip("only Linux enforces a limit on memory");
    }
    let scratch = Scratch::new();
    let endless = "echo a1 b2 > one.in; ulimit -d 1000000
        yes 'a1 b2' | chessq stress knight --input one.in --input - -- touch ran";
    let run = shell(&scratch.0, endless);
    assert_contains(&run.stderr, &["<stdin>:10000000:1: ", "at most 10,000,000 queries"]);
    assert!(run.status == 2 && !scratch.0.join("ran").exists());
    let million = "chessq gen uva10284 --count 1000000 > big.in; ulimit -d 400000
        chessq stress uva10284 --input big.in --time-limit 600 -- chessq";
    assert_eq!(shell(&scratch.0, million), success("AC: right on 1,000,000 boards.\n"));
}
