//! After an AC, a warning names what UVa would refuse.

use super::{assert_contains, is_installed, stress_source};
use crate::shell;
use crate::support::{skip, Scratch};

const C: &str = include_str!("../../../submission/c/uva439.c");

/// It is right on the one pair that `--count 1` asks, which is a square to itself.
const JAVA: &str = r#"class Main { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    while (in.hasNext())
        System.out.println("To get from " + in.next() + " to " + in.next() + " takes 0 knight moves.");
} }"#;

/// The solution is accepted. Returns its warnings.
#[track_caller]
fn warnings(problem: &str, name: &str, source: &str) -> String {
    let run = stress_source(&format!("{problem} --count 1"), name, source);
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
    for extra in ["/* a /* b */", "old() { return; } int *address = 1;"] {
        assert_eq!(warnings("uva439", "mine.c", &format!("{extra}\n{C}")), "", "{extra}");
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
    // A crash may be due to this machine, as with `strdup`, which `-ansi` does not declare.
    let crash = ending.replace("return 255", "__builtin_trap()");
    assert_eq!(warnings("uva439", "mine.c", &[before, &crash, after].concat()), "");
}

#[test]
fn c_must_be_ansi_whatever_language_the_compiler_speaks() {
    if !is_installed("cc") {
        return;
    }
    // As gettext does, it goes by LANGUAGE first. Like clang, it only warns of a `//`.
    let compiler = r#"cc "$@" || exit
        [ "$LANGUAGE" = de ] && word=Warnung || word=warning
        case $* in *empty.c*) ;; *-ansi*) echo "mine.c:1:1: $word: // comments are not allowed" ;; esac"#;
    let scratch = Scratch::new();
    scratch.write("mine.c", C);
    scratch.write("wrapper", compiler);
    let stress = "LANGUAGE=de CC=\"sh $PWD/wrapper\" chessq stress uva439 --count 1 mine.c";
    assert_contains(&shell(&scratch.0, stress).stderr, &["UVa would refuse mine.c"]);
}

#[test]
fn only_what_uva_refuses_is_listed() {
    if !is_installed("cc") {
        return;
    }
    let harmless = "void mixed(void) { mixed(); long long late; }";
    let refused = "void loop(void) { for (int i = 0; i < 1; i++) {} }";
    let source = format!("{harmless}\n{refused}\n{}\n{C}", harmless.replace("mixed", "other"));
    let warning = warnings("uva439", "mine.c", &source);
    assert_contains(&warning, &["Mend these", "mine.c:2:"]);
    assert_eq!(warning.matches("mine.c:").count(), 1, "{warning}");
}

#[test]
#[ignore = "other languages"]
fn cpp_must_be_cpp11_or_cpp98() {
    if !is_installed("c++") {
        return;
    }
    for (extra, is_refused) in [
        ("struct Pair { int a, b; } pair; int sum() { auto [a, b] = pair; return a + b; }", true),
        ("auto same = [](auto x) { return x; };", true),
        ("auto same = [](int x) { return x; }; int sum(int n) { int a[n]; return a[0]; }", false),
        ("auto one = 1; unsigned all[] = {-1};", true),
        ("unsigned all[] = {-1};", false),
        ("auto first = [](long n) { int all[] = {n}; return all[0]; };", false),
        ("int constexpr;", false),
        ("int old; typeof(old) other;", false),
    ] {
        let warning = warnings("uva439", "mine.cpp", &format!("{extra}\n{C}"));
        assert_eq!(warning.contains("only C++11 and GNU C++98"), is_refused, "{extra}: {warning}");
        assert_eq!(warning.contains("mine.cpp:1:"), is_refused, "{extra}: {warning}");
    }
}

#[test]
#[ignore = "other languages"]
fn java_must_start_in_main_outside_any_package() {
    if !is_installed("javac") {
        return;
    }
    assert_eq!(warnings("uva439", "mine.java", JAVA), "");
    let helper = "class Helper { public static void main(String[] words) {} }";
    assert_eq!(warnings("uva439", "mine.java", &format!("{helper} {JAVA}")), "");
    for source in [format!("package uva; {JAVA}"), JAVA.replace("Main", "Knight")] {
        assert_contains(&warnings("uva439", "mine.java", &source), &["UVa would refuse", "`Main`"]);
    }
}

#[test]
#[ignore = "other languages"]
fn java_must_be_java_8() {
    if !is_installed("javac") {
        return;
    }
    if shell(".".as_ref(), "javac --release 8 -version").status != 0 {
        return skip("this Java has nothing newer than Java 8");
    }
    for newer in ["var x = 1;", "java.util.List.of(1);"] {
        let warning =
            warnings("uva439", "Main.java", &JAVA.replace("while", &format!("{newer} while")));
        assert_contains(&warning, &["UVa would refuse Main.java", "Java 8", "Main.java:3"]);
    }
    assert_eq!(warnings("uva439", "Main.java", &JAVA.replace("while", "char c = '→'; while")), "");
}

#[test]
#[ignore = "other languages"]
fn python_must_be_python_3_5() {
    if !is_installed("python3") {
        return;
    }
    let python = "import sys\nfor a, b in filter(None, map(str.split, sys.stdin)):\n  \
        print('To get from {a} to {b} takes 0 knight moves.'.format(a=a, b=b))\n";
    assert_eq!(warnings("uva439", "mine.py", python), "");
    for newer in ["x = f'{1}'", "x: int = 1", "x = 1_000", "(x := 1)"] {
        let warning = warnings("uva439", "mine.py", &format!("{python}{newer}\n"));
        assert_contains(&warning, &["UVa would refuse mine.py", "Python 3.5", "line 4"]);
    }
}

#[test]
#[ignore = "other languages"]
fn another_language_is_refused() {
    let rust = include_str!("../../../submission/rust/uva439.rs");
    assert_contains(&warnings("uva439", "mine.rs", rust), &["UVa would refuse mine.rs", "no Rust"]);
}
