//! The user's environment changes no verdict.

use super::{is_installed, NO_LIMIT};
use crate::compilers::{works, SANITIZED_C};
use crate::shell;
use crate::support::Scratch;

/// Its answers are right, but it reads past an array on the file h.
const C: &str = "#include <stdio.h>\n#include <stdlib.h>
    int main(void) { char s[9]; volatile char fixed[7], *heap = malloc(7);
        while (scanf(\"%8s\", s) == 1) { ARRAY[s[0] - 'a']; printf(\"%d\\n\", (s[0] + s[1]) % 2); } }";

#[track_caller]
fn assert_verdict(set_up: &str, operands: &str, source: &str, verdict: &str) {
    let scratch = Scratch::new();
    scratch.write(operands.rsplit(' ').next().unwrap(), source);
    let run = shell(&scratch.0, &format!("{set_up} chessq stress colour {NO_LIMIT} {operands}"));
    assert!(run.stdout.starts_with(verdict), "{set_up}: {run:?}");
}

#[test]
fn nothing_hides_a_report_of_the_sanitizers() {
    if !works(&Scratch::new(), SANITIZED_C) {
        return;
    }
    for (variable, array) in [
        ("LD_PRELOAD=libm.so.6", "heap"),
        ("ASAN_OPTIONS=exitcode=0", "heap"),
        ("LSAN_OPTIONS=log_path=log", "heap"),
        ("UBSAN_OPTIONS=exitcode=0", "fixed"),
    ] {
        assert_verdict(variable, "mine.c", &C.replace("ARRAY", array), "RE");
    }
}

#[test]
fn a_compilers_path_may_have_spaces() {
    if !is_installed("cc") {
        return;
    }
    let copy =
        "mkdir 'my tools'; printf '#!/bin/sh\\nexec cc \"$@\"' > 'my tools/a cc'; chmod +x my*/*;";
    for compiler in ["$PWD/my tools/a cc", "my tools/a cc -pipe", "env cc -pipe"] {
        let source = C.replace("ARRAY[s[0] - 'a'];", "");
        assert_verdict(&format!("{copy} CC=\"{compiler}\""), "mine.c", &source, "AC");
    }
}

#[test]
#[ignore = "other languages"]
fn node_prints_no_colours() {
    if is_installed("node") {
        let source = "const s = process.argv[2]; console.log((s.charCodeAt(0) + +s[1]) % 2 == 1)";
        for operands in ["mine.js", "--args -- node mine.js"] {
            assert_verdict("FORCE_COLOR=1", &format!("--count 4 {operands}"), source, "AC");
        }
    }
}

#[test]
#[ignore = "other languages"]
fn python_prints_any_character_and_keeps_its_asserts() {
    if is_installed("python3") {
        let source = "import sys\nfor s in sys.stdin: print('\\u2192', sum(s[:2].encode()) % 2)";
        assert_verdict("PYTHONIOENCODING=cp1252", "mine.py", source, "AC");
        assert_verdict(
            "PYTHONOPTIMIZE=1",
            "mine.py",
            &source.replace(": ", ": assert s < 'h'; "),
            "RE",
        );
    }
}

#[test]
#[ignore = "other languages"]
fn options_for_go_and_raku_are_taken_away() {
    if is_installed("go") {
        let source = "package main; import \"fmt\"
            func main() { var s string; fmt.Scan(&s); fmt.Println((s[0] + s[1]) % 2) }";
        assert_verdict("GOOS=windows GOARCH=mips GOFLAGS=-none", "mine.go", source, "AC");
    }
    if is_installed("raku") {
        let source = "sub f($s) { $s.ords.sum % 2 }";
        assert_verdict("RAKUDO_OPT=-MNone", "--function f mine.raku", source, "AC");
    }
}

#[test]
#[ignore = "other languages"]
fn java_runs_though_the_temporary_folder_has_a_colon() {
    if is_installed("javac") {
        let source = "class M { public static void main(String[] words) {
            System.out.println(words[0].chars().sum() % 2); } }";
        assert_verdict("mkdir a:b; TMPDIR=a:b", "--args --count 4 M.java", source, "AC");
    }
}
