//! `chessq stress PROBLEM FILE`.

use std::process::Command;

use super::{assert_contains, listing};
use crate::compilers::{works, SANITIZED_C};
use crate::support::{skip, Scratch};
use crate::{execute, shell, Run, CHESSQ};

/// A language's name, the command that it needs, its extension, and a solution to `colour`.
/// Each solution has its `% 2` on its second line.
const SOLUTIONS: [(&str, &str, &str, &str); 12] = [
    ("C", "cc", "c", "#include <stdio.h>\nint main(void) { char s[9]; while (scanf(\"%8s\", s) == 1) printf(\"%d\\n\", (s[0] + s[1]) % 2); }"),
    ("C++", "c++", "cpp", "#include <iostream>\nint main(int, char **v) { std::cout << (v[1][0] + v[1][1]) % 2; }"),
    ("Rust", "rustc", "rs", "fn main() { for s in std::io::stdin().lines().map(|s| s.unwrap().into_bytes()) {\nprintln!(\"{}\", (s[0] + s[1]) % 2 == 1) } }"),
    ("Go", "go", "go", "package main; import \"fmt\"\nfunc main() { var s string; fmt.Print(\"Square? \"); fmt.Scan(&s); fmt.Println((s[0] + s[1]) % 2 == 1) }"),
    ("Java", "javac", "java", "public class Solution { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);\nwhile (in.hasNext()) System.out.println(in.next().chars().sum() % 2 == 1); } }"),
    ("Python", "python3", "py", "import sys\nfor s in sys.stdin: print(s.strip(), '->', sum(s.strip().encode()) % 2 == 1)"),
    ("Perl", "perl", "pl", "my @c = unpack 'C2', shift // 'd3';\nprint 'Output: ', ($c[0] + $c[1]) % 2 ? 'true' : 'false', \"\\n\";"),
    ("Raku", "raku", "raku", "for lines() {\nsay so .ords.sum % 2 }"),
    ("Ruby", "ruby", "rb", "print 'Square: '\nputs gets.strip.sum % 2 == 1"),
    ("JavaScript", "node", "js", "for (const s of require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n'))\nconsole.log((s.charCodeAt(0) + s.charCodeAt(1)) % 2 == 1)"),
    ("Lua", "luac", "lua", "local file, rank = arg[1]:byte(1, 2)\nprint((file + rank) % 2 == 1)"),
    ("PHP", "php", "php", "<?php while ($s = fgets(STDIN))\necho (ord($s[0]) + ord($s[1])) % 2, \"\\n\";"),
];

fn is_installed(command: &str) -> bool {
    let is_installed = Command::new(command).arg("--version").output().is_ok();
    if !is_installed {
        skip(&format!("there is no `{command}`"));
    }
    is_installed
}

/// Also checks that nothing is left in the user's folder, or in the temporary one.
fn stress_source(problem_and_options: &str, name: &str, source: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write(&format!("work/{name}"), source);
    scratch.write("tmp/other", "");
    let mut chessq = Command::new(CHESSQ);
    chessq.arg("stress").args(problem_and_options.split(' ')).arg(name);
    let run = execute(chessq.current_dir(scratch.0.join("work")).env("TMPDIR", "../tmp"), "");
    assert_eq!([listing(&scratch, "work"), listing(&scratch, "tmp")], [[name], ["other"]]);
    run
}

#[test]
fn every_language_builds_and_runs_under_an_awkward_name() {
    for (language, command, extension, source) in SOLUTIONS {
        if !is_installed(command) {
            continue;
        }
        let name = format!("-my $(touch it); 'first'.{extension}");
        let run = stress_source("colour --time-limit 60", &name, source);
        assert!(run.status == 0 && run.stdout.contains("covers all"), "{language}: {run:?}");
        assert!(run.stderr.starts_with(&format!("chessq: {name}: {language}")), "{run:?}");
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");

        let run = stress_source("colour", &name, &source.replace("% 2", "% 2 )("));
        assert!(run.status == 1 && run.stdout.starts_with("CE: "), "{language}: {run:?}");
        let places = [":2", "line 2"];
        assert!(places.iter().any(|place| run.stdout.contains(place)), "{language}: {run:?}");
    }
}

#[test]
fn a_missing_tool_or_file_is_named() {
    let scratch = Scratch::new();
    for (language, command, extension, source) in SOLUTIONS {
        scratch.write(&format!("mine.{extension}"), source);
        let run =
            shell(&scratch.0, &format!("PATH=/none '{CHESSQ}' stress colour mine.{extension}"));
        assert_eq!((&*run.stdout, run.status), ("", 2));
        assert_contains(&run.stderr, &[&format!("chessq: {command}: cannot start"), language]);
    }
    let run = shell(&scratch.0, "chessq stress colour missing.c");
    assert!(run.status == 2 && run.stderr.contains("missing.c: cannot read"), "{run:?}");
}

#[test]
fn other_operands_are_a_command_as_they_always_were() {
    let scratch = Scratch::new();
    scratch.write("mine.py", "#!/bin/sh\nexec chessq");
    scratch.write("mine", "#!/bin/sh\nexec chessq");
    for operands in ["./mine", "sh mine.py", "-- ./mine.py", "./mine.py more"] {
        let run = shell(&scratch.0, &format!("chmod +x mine*; chessq stress colour {operands}"));
        assert_eq!((&*run.stderr, run.status), ("", 0), "{operands}");
    }
}

#[test]
fn sanitizers_catch_a_short_buffer_but_not_a_leak() {
    if !works(&Scratch::new(), SANITIZED_C) {
        return;
    }
    let source = "#include <stdio.h>\n#include <stdlib.h>\nint main(void) { char *s;
        #ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif
        while (scanf(\"%s\", s = malloc(SIZE)) == 1) printf(\"%d\\n\", (s[0] + s[1]) % 2); }";
    let run = stress_source("colour", "mine.c", &source.replace("SIZE", "3"));
    assert!(run.status == 0 && run.stderr.contains("C with sanitizers"), "{run:?}");
    let run = stress_source("colour", "mine.c", &source.replace("SIZE", "2"));
    assert_contains(&run.stdout, &["RE: ", "heap-buffer-overflow", "mine.c:7", "SUMMARY"]);
    assert!(!run.stdout.contains("redzone"), "{run:?}");
    let run = stress_source(
        "colour",
        "mine.c",
        &source
            .replace("SIZE", "3")
            .replace("while (scanf(", "while (fscanf(fopen(\"in\", \"r\"), "),
    );
    assert_contains(&run.stdout, &["RE: ", "mine.c:7"]);
}

#[test]
fn a_compiler_without_sanitizers_builds_without_them() {
    if !is_installed("cc") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("mine.c", SOLUTIONS[0].3);
    scratch.write(
        "bin/cc",
        "#!/bin/sh\ncase $* in *-fsanitize*) exit 1 ;; esac\nPATH=${PATH#*:} exec cc \"$@\"",
    );
    let run = shell(&scratch.0, "chmod +x bin/cc; PATH=$PWD/bin:$PATH chessq stress colour mine.c");
    assert!(run.status == 0 && run.stderr.contains("C without sanitizers"), "{run:?}");
}

#[test]
fn old_cpp_builds_and_its_errors_are_its_own() {
    if !is_installed("c++") {
        return;
    }
    // C++17 took `throw (int)` away, as C++14 took `gets`.
    let source = SOLUTIONS[1].3.replace("int main", "void old() throw (int) {}\nint main");
    let run = stress_source("colour --count 5", "mine.cpp", &source);
    assert_eq!(run.status, 0, "{run:?}");
    let run = stress_source("colour", "mine.cpp", &source.replace("cout", "cuot"));
    assert!(run.stdout.contains("cuot") && !run.stdout.contains("throw"), "{run:?}");
}

#[test]
fn a_java_class_may_have_any_name_and_its_line_is_shown() {
    if !is_installed("javac") {
        return;
    }
    let source = "package my.code; // public class Old {
        class Help { String s = \"} \\\" public class No {\"; char c = '{'; public class In {} }
        /* void main( */ class Start { public static void main(String[] a) { new Api().run(); } }
        public final class Api { void run() { java.util.Scanner in = new java.util.Scanner(System.in);
            in.nextInt(); } }";
    let run = stress_source("colour --time-limit 60", "mine.java", source);
    assert_contains(&run.stdout, &["RE: ", "InputMismatchException", "Api.java:5"]);
}

#[test]
fn a_judged_problem_is_held_to_the_judges_way() {
    if !is_installed("perl") {
        return;
    }
    let source = format!("print qx('{CHESSQ}')");
    let run = stress_source("uva439", "mine.pl", &source);
    assert_contains(&run.stderr, &["Perl; all queries on stdin; exact wording"]);
    assert_contains(&run.stdout, &["WA: ", "only the wording differs"]);
    assert_eq!(stress_source("uva439 --loose", "mine.pl", &source).status, 0);
}

#[test]
fn the_way_to_call_it_is_chosen_by_what_it_reads_and_never_by_what_passes() {
    if !is_installed("perl") {
        return;
    }
    let light = "sub light { unpack('%32C*', shift =~ s/\\s//gr) % 2 }";
    for (main, options, calling, verdict) in [
        ("print light($_), qq(\\n) while <STDIN>", "", "all queries on stdin", "AC"),
        ("print light($_), qq(\\n) while <STDIN>", " --each", "a run, on stdin", "AC"),
        ("@_ = <STDIN>; die if @_ != 1; print light(@_)", "", "a run, on stdin", "AC"),
        ("print light($_), qq(\\n) for qw(d3 g5), @ARGV", "", "as arguments", "AC"),
        ("print 1 - light(shift)", "", "as arguments", "WA: wrong on"),
        ("print light(shift // die) . oops()", "", "as arguments", "RE"),
        (
            "print light($_), qq(\\n) for qw(d3 g5)",
            "",
            "all queries on stdin",
            "WA: mine.pl prints the same",
        ),
        (
            "open F, '>out.txt'; print F light($_) while <STDIN>",
            "",
            "all queries on stdin",
            "WA: mine.pl gives no",
        ),
        (
            "die if @ARGV; print light('d3')",
            "",
            "all queries on stdin",
            "WA: mine.pl prints the same",
        ),
        // These are right on any one query.
        ("print $x |= light($_) while <STDIN>", "", "all queries on stdin", "WA"),
        ("print $x |= light($_), qq(\\n) while <STDIN>", "", "all queries on stdin", "WA"),
        (
            "push @a, $. > 1 ? die : light($_) while <STDIN>; print @a",
            "",
            "all queries on stdin",
            "RE",
        ),
        ("print light($_), ' ' while <STDIN>", "", "all queries on stdin", "WA"),
    ] {
        let run = stress_source(&format!("colour{options}"), "mine.pl", &format!("{light} {main}"));
        assert!(run.stdout.starts_with(verdict) && run.stderr.contains(calling), "{main}: {run:?}");
    }
}
