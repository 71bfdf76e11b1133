//! C and C++ are built as a judge builds them, and again with sanitizers.
//!
//! Set `CC` and `CXX` to run these with other compilers.

use super::{assert_contains, is_installed, stress_source, NO_LIMIT};
use crate::compilers::{works, SANITIZED_C};
use crate::support::Scratch;
use crate::{shell, Run};

const C: &str = "#include <stdio.h>\n#include <stdlib.h>\n/* top */
    int main(void) { char s[9];
        while (scanf(\"%8s\", s) == 1) { /* each */ printf(\"%d\\n\", (s[0] + s[1]) % 2); }
        return 0; }";
const CPP: &str = "#include <algorithm>\n#include <cstdio>\n#include <iostream>
    using namespace std; /* top */
    int main() { char s[9]; while (cin >> s) { /* each */ cout << (s[0] + s[1]) % 2 << endl; } }";

fn with(source: &str, top: &str, each: &str) -> String {
    source.replace("/* top */", top).replace("/* each */", each)
}

fn has_sanitizers() -> bool {
    works(&Scratch::new(), SANITIZED_C)
}

/// Tests a right solution with a compiler that does `trouble` when it is asked for sanitizers. One
/// whose build hangs in silence is in `reasoning`.
fn with_sanitizers_that(trouble: &str, start: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("mine.c", C);
    let header = "#include <signal.h>\n#include <stdio.h>\n__attribute__((constructor))";
    scratch.write("start.h", format!("{header} static void start(void) {{ {start} }}"));
    let wrapper = format!("#!/bin/sh\ncase $* in *-fsanitize*) {trouble} ;; esac\nexec cc \"$@\"");
    scratch.write("wrapper", wrapper);
    let stress = format!("HERE=$PWD CC='./wrapper -pipe' chessq stress colour {NO_LIMIT} mine.c");
    shell(&scratch.0, &format!("chmod +x wrapper; {stress}"))
}

#[test]
fn sanitizers_that_fail_by_themselves_leave_an_ac() {
    if !has_sanitizers() {
        return;
    }
    let with_start = "set -- -include \"$HERE/start.h\" \"$@\"";
    for (trouble, start) in [
        ("exit 1", ""),
        (with_start, "for (;;) fputs(\"AddressSanitizer:DEADLYSIGNAL\\n\", stderr);"),
        (with_start, "raise(SIGSEGV);"),
    ] {
        let run = with_sanitizers_that(trouble, start);
        assert!(run.status == 0 && run.stdout.contains("could check 0 of 64"), "{run:?}");
        assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
    }
}

#[test]
fn a_compile_error_builds_only_once_and_checks_the_syntax_of_other_standards() {
    if !is_installed("cc") {
        return;
    }
    let scratch = Scratch::new();
    scratch.write("mine.c", with(C, "", "typo;"));
    scratch.write("wrapper", "#!/bin/sh\necho \"$*\" >> \"$HERE/log\"; exec cc \"$@\"");
    let script = "chmod +x wrapper; HERE=$PWD CC=./wrapper chessq stress colour mine.c";
    assert!(shell(&scratch.0, script).stdout.starts_with("CE"));
    let log = super::read(&scratch, "log");
    let builds = log.lines().filter(|it| it.contains("mine.c") && !it.contains("-fsyntax-only"));
    assert_eq!(builds.count(), 2, "one plain and one sanitized, in\n{log}");
}

#[test]
fn a_harmless_overflow_is_re_unless_an_answer_is_wrong() {
    if !has_sanitizers() {
        return;
    }
    let overflows = "volatile char *p = malloc(7); p[s[0] - 'a'];";
    let run = stress_source("colour", "mine.c", &with(C, "", overflows));
    let parts = ["RE: ", "sanitizers", "\n  h", "plain build answers this rightly", "mine.c:5"];
    assert_contains(&run.stdout, &parts);
    assert!(!run.stdout.contains("redzone"), "{run:?}");
    let also_wrong = format!("{overflows} s[0] += s[0] == 'b' && s[1] == '7';");
    let run = stress_source("colour", "mine.c", &with(C, "", &also_wrong));
    assert_contains(&run.stdout, &["WA: wrong on 1 of 64", "\n  b7\n"]);
}

#[test]
#[ignore = "other languages"]
fn a_shift_into_the_sign_is_no_fault_but_one_by_the_whole_width_is() {
    if !has_sanitizers() || !is_installed("c++") {
        return;
    }
    for (name, source) in [("mine.c", C), ("mine.cpp", CPP)] {
        for (shift, verdict) in
            [("one << 63 | -one << 1 | one * 7 << 62", "AC"), ("one << 64 * one", "RE")]
        {
            let each = format!("volatile long long one = 1, bits = {shift};");
            let run = stress_source("colour", name, &with(source, "", &each));
            assert!(run.stdout.starts_with(verdict), "{shift}: {run:?}");
        }
    }
}

#[test]
fn a_crash_is_shown_with_its_line() {
    if has_sanitizers() {
        let source = with(C, "", "fscanf(fopen(\"input.txt\", \"r\"), \"%8s\", s);");
        let run = stress_source("uva439", "mine.c", &source);
        assert_contains(&run.stdout, &["RE: mine.c ends with signal", "mine.c:5"]);
    }
}

#[test]
#[ignore = "other languages"]
fn a_leak_a_mismatched_delete_and_a_deep_stack_are_no_faults() {
    if !has_sanitizers() || !is_installed("c++") {
        return;
    }
    let untidy = "char *volatile p = new char[9]; delete p; p = new char[9];";
    let run = stress_source("colour", "mine.cpp", &with(CPP, "", untidy));
    assert_eq!(run.stdout, "AC: right on 64 squares, which covers all that there are.\n");
    let deep = "int deep(int n) { volatile char a[1], b[1], c[1], d[1], e[1], f[1], g[1], h[1];
        int i = n < 0; a[i] = b[i] = c[i] = d[i] = e[i] = f[i] = g[i] = h[i] = 0;
        return n ? deep(n - 1) + a[i] : 0; }";
    let source = with(C, deep, "s[2] = deep(60000 + s[1]);");
    let run = stress_source("colour", "mine.c", &source);
    assert!(run.status == 0, "{run:?}");
}

#[test]
fn c_of_any_age_builds() {
    if !is_installed("cc") {
        return;
    }
    let judged = "#ifndef ONLINE_JUDGE\n#error\n#endif";
    let with_gets = C.replace("scanf(\"%8s\", s) == 1", "gets(s)");
    for source in [
        with(&with_gets, judged, "for (int i = 0; i < 1; i++) {}"),
        with(C, "typedef enum { false, true } bool; old(n) { return; }", "s[2] = toupper(s[0]);"),
        with(C, "int getline(char *s) { return 0; } // mine", ""),
        with(C, "int restrict; // an old name", ""),
        with(C, "int inline, typeof, unix;", ""),
    ] {
        let run = stress_source("colour", "mine.c", &source);
        assert!(run.status == 0, "{source}: {run:?}");
    }
}

#[test]
#[ignore = "other languages"]
fn cpp_of_any_age_builds_and_its_errors_are_its_own() {
    if !is_installed("c++") {
        return;
    }
    for (top, each) in [
        ("int move[8][2];", "move[0][0]++;"),
        ("int size;", "size = [](auto x) { return x; }(1);"),
        ("", "if (!s[0]) { auto line = gets(s); }"),
        ("struct Place { int at; };", "Place place{string(s).size()}; auto p = place;"),
        ("template <class T> concept Any = true;", ""),
    ] {
        let run = stress_source("colour", "mine.cpp", &with(CPP, top, each));
        assert!(run.status == 0, "{top} {each}: {run:?}");
    }
    let source = with(CPP, "void old() throw (int) {}", "cuot << 1;");
    let run = stress_source("colour", "mine.cpp", &source);
    assert!(run.stdout.contains("cuot") && !run.stdout.contains("throw"), "{run:?}");
}
