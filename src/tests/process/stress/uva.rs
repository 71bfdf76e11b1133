//! After an AC, a warning names what UVa would refuse.

use super::{assert_contains, is_installed, stress_source};

const C: &str = include_str!("../../../submission/c/uva439.c");

const JAVA: &str = r#"class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNext())
        System.out.println("To get from " + in.next() + " to " + in.next() + " takes 0 knight moves.");
} }"#;

/// The solution is accepted. Returns its warnings.
#[track_caller]
fn warnings(problem: &str, name: &str, source: &str) -> String {
    let run = stress_source(&format!("{problem} --count 1 --time-limit 60"), name, source);
    assert!(run.status == 0 && run.stdout.starts_with("AC"), "{run:?}");
    run.stderr.split_once('\n').unwrap().1.into()
}

#[test]
fn c_must_be_ansi() {
    if !is_installed("cc") {
        return;
    }
    for extra in ["// a comment", "void loop(void) { for (int i = 0; i < 1; i++) {} }"] {
        let warning = warnings("uva439", "mine.c", &format!("{extra}\n{C}"));
        assert_contains(&warning, &["warning: UVa would refuse mine.c", "`-ansi`", "mine.c:1:"]);
    }
    let elsewhere = include_str!("../../../submission/c/nakanj.c");
    assert_eq!(warnings("nakanj", "mine.c", &format!("// a comment\n{elsewhere}")), "");
}

#[test]
fn c_must_exit_with_0_as_ansi() {
    if !is_installed("cc") {
        return;
    }
    // With no `return`, the status would be a matter of chance.
    let ending = "\n#ifndef __STDC_VERSION__\nreturn 255;\n#endif\n";
    let (before, after) = C.rsplit_once("return 0;").unwrap();
    let warning = warnings("uva439", "mine.c", &[before, ending, after].concat());
    assert_contains(&warning, &["warning: UVa would refuse mine.c", "`return 0;`"]);
    let crash = ending.replace("return 255", "__builtin_trap()");
    let warning = warnings("uva439", "mine.c", &[before, &crash, after].concat());
    assert!(warning.contains("ends with signal") && !warning.contains("return"), "{warning}");
}

#[test]
fn cpp_must_be_cpp11_or_cpp98() {
    if !is_installed("c++") {
        return;
    }
    for (extra, is_refused) in [
        ("struct Pair { int a, b; } pair; int sum() { auto [a, b] = pair; return a + b; }", true),
        ("auto same = [](auto x) { return x; };", true),
        ("auto same = [](int x) { return x; }; int sum(int n) { int a[n]; return a[0]; }", false),
        ("int constexpr;", false),
    ] {
        let warning = warnings("uva439", "mine.cpp", &format!("{extra}\n{C}"));
        assert_eq!(warning.contains("only C++11 and C++98"), is_refused, "{extra}: {warning}");
        assert_eq!(warning.contains("mine.cpp:1:"), is_refused, "{extra}: {warning}");
    }
}

#[test]
fn java_must_start_in_main_outside_any_package() {
    if !is_installed("javac") {
        return;
    }
    // Right on the one pair that `--count 1` draws.
    let pair = crate::chessq(&["gen", "knight", "--count=1"], "").stdout;
    let moves = crate::support::problems::solve("knight", &pair);
    let java = JAVA.replace("takes 0", &format!("takes {}", moves.trim()));
    assert_eq!(warnings("uva439", "mine.java", &java), "");
    let helper = "class Helper { public static void main(String[] words) {} }";
    assert_eq!(warnings("uva439", "mine.java", &format!("{helper} {java}")), "");
    for source in [format!("package uva; {java}"), java.replace("Main", "Knight")] {
        assert_contains(&warnings("uva439", "mine.java", &source), &["UVa would refuse", "`Main`"]);
    }
}
