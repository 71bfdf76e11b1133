//! `chessq stress PROBLEM FILE`.

use super::{assert_contains, is_installed, stress_source};
use crate::support::Scratch;
use crate::{shell, CHESSQ};

/// A language's name, the command that it needs, its extension, and a solution to `colour`.
/// Each solution has its `% 2` on its second line.
const SOLUTIONS: [(&str, &str, &str, &str); 12] = [
    ("C", "cc", "c", "#include <stdio.h>\nint main(void) { char s[9]; while (scanf(\"%8s\", s) == 1) printf(\"%d\\n\", (s[0] + s[1]) % 2); }"),
    ("C++", "c++", "cpp", "#include <iostream>\nint main(int, char **v) { std::cout << (v[1][0] + v[1][1]) % 2; }"),
    ("Rust", "rustc", "rs", "fn main() { for s in std::io::stdin().lines().map(|s| s.unwrap().into_bytes()) {\nprintln!(\"{}\", (s[0] + s[1]) % 2 == 1) } }"),
    ("Go", "go", "go", "package main; import \"fmt\"\nfunc main() { var s string; fmt.Print(\"Square? \"); fmt.Scan(&s); fmt.Println((s[0] + s[1]) % 2 == 1) }"),
    ("Java", "javac", "java", "public class Solution { public static void main(String[] a) { java.util.Scanner in = new java.util.Scanner(System.in);\nwhile (in.hasNext()) System.out.println(in.next().chars().sum() % 2 == 1); } }"),
    ("Python 3", "python3", "py", "import sys\nfor s in sys.stdin: print(s.strip(), '->', sum(s.strip().encode()) % 2 == 1)"),
    ("Perl", "perl", "pl", "my @c = unpack 'C2', shift // 'd3';\nprint 'Output: ', ($c[0] + $c[1]) % 2 ? 'true' : 'false', \"\\n\";"),
    ("Raku", "raku", "raku", "for lines() {\nsay so .ords.sum % 2 }"),
    ("Ruby", "ruby", "rb", "print 'Square: '\nputs gets.strip.sum % 2 == 1"),
    ("JavaScript", "node", "js", "for (const s of require('fs').readFileSync('/dev/stdin', 'utf8').trim().split('\\n'))\nconsole.log((s.charCodeAt(0) + s.charCodeAt(1)) % 2 == 1)"),
    ("Lua", "luac", "lua", "local file, rank = arg[1]:byte(1, 2)\nprint((file + rank) % 2 == 1)"),
    ("PHP", "php", "php", "<?php while ($s = fgets(STDIN))\necho (ord($s[0]) + ord($s[1])) % 2, \"\\n\";"),
];

#[test]
#[ignore = "other languages"]
fn every_language_builds_and_runs_under_an_awkward_name() {
    for (language, command, extension, source) in SOLUTIONS {
        if !is_installed(command) {
            continue;
        }
        let name = format!("-my $(touch it); 'first'.{extension}");
        let run = stress_source("colour", &name, source);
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
        let run = shell(
            &scratch.0,
            &format!("CC= CXX= PATH=/none '{CHESSQ}' stress colour mine.{extension}"),
        );
        assert_eq!((&*run.stdout, run.status), ("", 2));
        assert_contains(&run.stderr, &[&format!("  {command}: cannot start"), language]);
    }
    let run = shell(&scratch.0, "chessq stress colour missing.c");
    assert!(run.status == 2 && run.stderr.contains("missing.c: cannot read"), "{run:?}");
}

#[test]
fn other_operands_are_a_command() {
    let scratch = Scratch::new();
    scratch.write("mine.py", "#!/bin/sh\nexec chessq");
    scratch.write("mine", "#!/bin/sh\nexec chessq");
    for operands in ["./mine", "sh mine.py", "-- ./mine.py", "./mine more"] {
        let run = shell(&scratch.0, &format!("chmod +x mine*; chessq stress colour {operands}"));
        assert_eq!((&*run.stderr, run.status), ("", 0), "{operands}");
    }
}

#[test]
#[ignore = "other languages"]
fn a_java_class_may_have_any_name_and_its_line_is_shown() {
    if !is_installed("javac") {
        return;
    }
    let source = "package my.code; // public class Old {
        class Help { String s = \"} \\\" public class No {\"; char c = '{'; public class In {} }
        /* void main( */ class Start { public static void main(String[] a) { new Api().run(); } }
        public final class Api { void run() { java.util.Scanner in = new java.util.Scanner(System.in);
            in.nextInt(); } }";
    let run = stress_source("uva439", "mine.java", source);
    assert_contains(&run.stdout, &["RE: ", "InputMismatchException", "(mine.java:5)"]);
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
#[ignore = "other languages"]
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
        ("$_ = shift // die; /d/ and oops(); print light($_)", "", "as arguments", "RE"),
        ("$_ = shift // die; print light($_); /d/ and oops()", "", "as arguments", "AC"),
        ("print light(shift // die) . oops()", "", "not tested", ""),
        ("print light($_), qq(\\n) for qw(d3 g5)", "", "not tested", ""),
        ("open F, '>out.txt'; print F light($_) while <STDIN>", "", "not tested", ""),
        ("die if @ARGV; print light('d3')", "", "not tested", ""),
        ("print light($_), ' ' while <STDIN>", "", "all queries on stdin", "AC"),
        // These are right on any one query, and only the first prints a second answer.
        ("print $x |= light($_), qq(\\n) while <STDIN>", "", "all queries on stdin", "WA"),
        ("print $x |= light($_) while <STDIN>", "", "a run, on stdin", "AC"),
        ("push @a, $. > 1 ? die : light($_) while <STDIN>; print @a", "", "a run, on stdin", "AC"),
    ] {
        let run = stress_source(&format!("colour{options}"), "mine.pl", &format!("{light} {main}"));
        assert!(run.stdout.starts_with(verdict) && run.stderr.contains(calling), "{main}: {run:?}");
    }
}

#[test]
#[ignore = "other languages"]
fn java_gets_online_judge() {
    if is_installed("javac") {
        let source =
            SOLUTIONS[4].3.replace("while", "System.getProperty(\"ONLINE_JUDGE\").length(); while");
        assert_eq!(stress_source("colour", "mine.java", &source).status, 0);
    }
}

#[test]
#[ignore = "other languages"]
fn a_tool_that_only_prints_advice_is_passed_over_or_named() {
    if !is_installed("python3") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("ok.py", SOLUTIONS[5].3);
    scratch.write("bin/python3", "#!/bin/sh\necho Install it from the store >&2; exit 49");
    let stress = format!("chmod +x bin/*; PATH=$PWD/bin '{CHESSQ}' stress colour ok.py");
    let run = shell(&scratch.0, &stress);
    assert_eq!((&*run.stdout, run.status), ("", 2));
    assert_contains(&run.stderr, &["python3: fails even on an empty program", "from the store"]);
    let real = "$(python3 -c 'import sys; print(sys.executable)')";
    let run = shell(
        &scratch.0,
        &format!("printf '#!/bin/sh\\nexec %s \"$@\"' {real} > bin/py; {stress}"),
    );
    assert!(run.stdout.starts_with("AC"), "{run:?}");
}

#[test]
#[ignore = "other languages"]
fn a_compilers_colours_are_dropped() {
    if is_installed("raku") {
        let run = stress_source("colour", "mine.raku", "say 1 )(");
        assert!(run.stdout.contains("SORRY") && !run.stdout.contains("1b}"), "{run:?}");
    }
}

#[test]
fn a_file_in_another_language_is_told_what_to_do() {
    let run = stress_source("uva439", "sol.pas", "begin end.");
    assert_contains(&run.stderr, &["sol.pas: cannot start", "build", "`-- COMMAND`"]);
    assert!(run.status == 2 && !run.stderr.contains("No such") && !run.stderr.contains("alone"));
}

#[test]
#[ignore = "other languages"]
fn perl_gets_the_switches_that_it_insists_on() {
    if !is_installed("perl") {
        return;
    }
    let code = "sub f { unpack('%32C*', shift) % 2 } print f(@ARGV) if @ARGV";
    let needed = ["perl -T", "perl -wlt", "env perl -CSD\r", "perl -w -TC7", "perl -C -T"];
    let not_needed = [
        "perl -I/Tools",
        "perl -C",
        "perl -w -*-CPerl-*-",
        "perl -T -*-CPerl-*-",
        "perl -w # -Cool",
    ];
    for line in needed.iter().chain(&not_needed) {
        for options in ["colour", "colour --function f"] {
            let run = stress_source(options, "mine.pl", &format!("#!/usr/bin/{line}\n{code}"));
            assert!(run.stdout.starts_with("AC"), "{line}: {run:?}");
        }
    }
    let untainted = "#!/usr/bin/perl -I/Tools -w\ndie if ${^TAINT};";
    assert_eq!(stress_source("colour", "mine.pl", &format!("{untainted} {code}")).status, 0);
}

#[test]
#[ignore = "other languages"]
fn a_go_library_is_told_that_it_has_no_main() {
    if is_installed("go") {
        let run = stress_source("colour", "board.go", "package board\nfunc Light() {}");
        assert_contains(&run.stdout, &["CE: board.go", "one main package"]);
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_build_that_cannot_start_gets_no_advice_for_a_command() {
    if !is_installed("cc") {
        return;
    }
    let script = r#"echo 'int main(void) { return 0; }' > mine.c
        echo 'cc "$@" || exit; case $* in *mine.c*) chmod -x main ;; esac' > wrapper
        CC="sh $PWD/wrapper" chessq stress colour mine.c"#;
    let run = shell(&Scratch::new().0, script);
    assert!(run.stderr.contains("cannot start") && !run.stderr.contains("--"), "{run:?}");
}
