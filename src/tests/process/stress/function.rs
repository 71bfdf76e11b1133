//! `--function NAME`.

use super::{assert_contains, is_installed, read, stress_source};
use crate::support::Scratch;
use crate::{chessq_in, Run};

/// A tool, an extension, and files that define `light`. Each has its `% 2` on its second line.
const STYLES: [(&str, &str, &[&str]); 4] = [
    ("perl", "pl", &[
        "use Test::More;\nsub light { unpack('%32C*', shift) % 2 == 1 }\nok light('d3'); ok 0; done_testing;",
        "use Test::More tests => 9;\nsub light { return 1 if unpack('%32C*', shift) % 2 == 1; return }\nexit 3;",
        "use feature 'say'; say 'Example 1: ', light('d3'); warn 'noise'; $\\ = $/ = '';\nsub light { say 'Output: ', unpack('%32C*', shift) % 2 == 1 ? 'true' : 'false' }",
        "my $template = <DATA>; chomp $template;\nsub light { unpack($template, shift) % 2 == 1 }\n__END__\n%32C*\n",
        "@ARGV || <STDIN> and die;\nsub light { print unpack('%32C*', shift) % 2 == 1 ? 1 : 0; exit }\nEND { $? = 1 }",
    ]),
    ("python3", "py", &[
        "import unittest\ndef light(s): return (ord(s[0]) + int(s[1])) % 2 == 1\nclass T(unittest.TestCase):\n  def test(self): self.fail()\nunittest.main()",
        "def light(s):\n  '>>> light(\"d3\")'; print('Output:', (ord(s[0]) + int(s[1])) % 2 == 1); return 1\nimport doctest; doctest.testmod(); print(light('d3'))",
        "def light(s):\n  print(ord(s[0]) % 3, 1); return sum(s.encode()) % 2 == 1",
        "import sys; assert sys.argv[1:] == [] and open('/dev/stdin').read() == ''\nlight=lambda s:sum(s.encode()) % 2 == 1\nif __name__ == '__main__': input()",
    ]),
    ("raku", "raku", &[
        "use v6.d; use Test; multi light(Int $n) { die }\nmulti light(Str $s) { $s.ords.sum % 2 == 1 | 9 }\nplan 5; ok light('d3'); exit 1;\n=finish\nnotes",
        "unit module Board;\nsub light($s) is export { $s.ords.sum % 2 == 1 }",
        "# an anonymous one\nmy &light = -> $s { $s.ords.sum % 2 == 1 }",
        "unit sub MAIN; say light 'd3';\nsub light($s) { $s.ords.sum % 2 == 1 }",
        "sub MAIN($square) { light $square }\nsub light($s) { say 'Output: ', $s.ords.sum % 2 == 1 }",
    ]),
    ("node", "js", &[
        "// golf\nlight=s=>(b=Buffer.from(s),b[0]+b[1]) % 2 == 1",
        "#!/usr/bin/env node\nconst light = s => console.log('Output:', (s.charCodeAt(0) + +s[1]) % 2 == 1)\nlight('d3'); process.exit(1)",
        "'use strict';\nmodule.exports = { light: async s => (s.charCodeAt(0) + +s[1]) % 2 == 1 }",
        "module.exports = function light(s) {\nreturn (s.charCodeAt(0) + +s[1]) % 2 == 1 }; setImmediate(() => { console.log(0); process.exit(1) })",
        "async function light(s) {\nreturn (s.charCodeAt(0) + +s[1]) % 2 == 1 }\n(async () => { for (const s of ['d3', 'a1', 'e6']) console.log(await light(s)) })()",
        "import assert from 'assert'; export const other = 1;\nfunction light(s) { return (s.charCodeAt(0) + +s[1]) % 2 == 1 }",
    ]),
];

fn call(problem: &str, function: &str, extension: &str, source: &str) -> Run {
    let options = format!("{problem} --function {function}");
    stress_source(&options, &format!("my $(touch it); 'first'.{extension}"), source)
}

#[test]
#[ignore = "other languages"]
fn each_style_gets_its_true_verdict() {
    for (_, extension, sources) in STYLES.iter().filter(|style| is_installed(style.0)) {
        for source in *sources {
            let run = call("colour", "light", extension, source);
            assert!(run.stdout.starts_with("AC: right on 64"), "{source}: {run:?}");
            assert_eq!(run.stderr.lines().count(), 1, "{source}: {run:?}");
            let run = call("colour", "light", extension, &source.replace("% 2 == 1", "% 4 != 0"));
            assert!(run.stdout.starts_with("WA: wrong on 16 of 64"), "{source}: {run:?}");
        }
    }
}

#[test]
#[ignore = "other languages"]
fn a_name_that_the_file_does_not_define_is_a_usage_error() {
    for (_, extension, sources) in STYLES.iter().filter(|style| is_installed(style.0)) {
        for name in ["dark", "print", "escape", "main", "light;light", "(light)"] {
            let run = call("colour", name, extension, sources[0]);
            assert_eq!((&*run.stdout, run.status), ("", 2), "{run:?}");
            assert_contains(&run.stderr, &[&format!("defines no top-level function `{name}`")]);
        }
    }
}

#[test]
#[ignore = "other languages"]
fn an_exception_is_shown_with_its_line_and_is_re_only_beside_answers() {
    const NODE: &str =
        "function f(s) {\nif (s >= 'FILE') throw Error('oops'); return (s.charCodeAt(0) + +s[1]) % 2 }";
    for (tool, extension, source, place) in [
        (
            "perl",
            "pl",
            "sub f {\n$_[0] ge 'FILE' and die 'oops'; unpack('%32C*', shift) % 2 }",
            "'.pl line 2",
        ),
        (
            "python3",
            "py",
            "def f(s):\n  assert s < 'FILE', 'oops'; return sum(s.encode()) % 2",
            "'.py\", line 2",
        ),
        (
            "raku",
            "raku",
            "sub f($s) {\ndie 'oops' if $s ge 'FILE'; $s.ords.sum % 2 }",
            "'.raku line 2",
        ),
        ("node", "js", NODE, "'.js:2"),
        ("node", "mjs", &format!("export {NODE}"), "'.mjs:2"),
    ] {
        if is_installed(tool) {
            let run = call("colour", "f", extension, &source.replace("FILE", "h8"));
            assert_contains(&run.stdout, &["RE: ", "\n  f(\"h8\")", "oops", place]);
            let run = call("colour", "f", extension, &source.replace("FILE", "a"));
            assert_eq!((&*run.stdout, run.status), ("", 2));
            assert_contains(&run.stderr, &["not tested", "f(\"d3\") fails", "oops", place]);
        }
    }
}

#[test]
#[ignore = "other languages"]
fn returning_nothing_is_a_missing_answer_and_never_0() {
    let scratch = Scratch::new();
    scratch.write("some.in", "a1 b3\na6 a6\nh8 g6\n");
    // Each is right on these pairs but the second, and returns something else from the file d.
    for (tool, file, source) in [
        ("perl", "mine.pl", "sub f { return if $_[0] eq $_[1]; ($_[0] =~ /d/ ? 2 : 1, $_[1]) }"),
        ("perl", "mine.pl", "sub f { $_[0] =~ /d/ ? 2 : $_[0] ne $_[1] }"),
        ("python3", "mine.py", "def f(a, b):\n  if a != b: return 1 + ('d' in a)"),
        ("raku", "mine.raku", "sub f($a, $b) { 1 + $a.contains('d') if $a ne $b }"),
        ("node", "mine.js", "f = (a, b) => { if (a != b) return 1 + a.includes('d') }"),
    ] {
        if is_installed(tool) {
            scratch.write(file, source);
            let options = "stress knight --function f --input some.in --save bug --time-limit 600";
            let run = chessq_in(&scratch.0, &[options.split(' ').collect(), vec![file]].concat());
            assert_contains(&run.stdout, &["WA: no answer to 1 of 3", "the function returned"]);
            assert_eq!([read(&scratch, "bug.in"), read(&scratch, "bug.out")], ["a6 a6\n", "0\n"]);
            assert!(!run.stdout.contains("a b c d"), "{run:?}");
        }
    }
}

#[test]
fn all_pairs_go_through_one_process_which_may_print_much() {
    if !is_installed("perl") {
        return;
    }
    let table = crate::support::problems::cases("knight").into_iter();
    let table: String = table.map(|(pair, moves)| format!("'{pair}', {moves}, ")).collect();
    let source = |step: &str| {
        format!("my %moves = ({table}); sub f {{ {step}; print qq(Output: $moves{{\"@_\"}}\\n) }}")
    };
    let run = call("knight", "f", "pl", &source("print '.' x 1000"));
    assert_contains(&run.stdout, &["AC: right on 4,096", "the function printed", "returned \"1\""]);
    let run = call("knight", "f", "pl", &source("warn 'all in one' if ++$calls == 4096"));
    assert!(run.status == 0 && run.stderr.contains("all in one"), "{run:?}");
}

#[test]
#[ignore = "hundreds of megabytes of output"]
fn a_function_that_prints_for_ever_is_told_the_real_limit() {
    if is_installed("perl") {
        let run = call("colour --count 1", "f", "pl", "sub f { print 'x' x 9999 while 1 }");
        assert_contains(&run.stderr, &["not tested: ", "prints over 32,000,000 bytes"]);
    }
}

#[test]
#[ignore = "other languages"]
fn the_flag_is_suggested_only_where_it_would_work() {
    for (tool, problem, file, source, is_suggested) in [
        ("perl", "colour", "mine.pl", "sub f { 1 }", true),
        ("perl", "knight", "mine.pl", "use Test::More; ok 1; done_testing", true),
        ("python3", "colour", "mine.py", "import unittest; unittest.main()", true),
        ("perl", "uva439", "mine.pl", "sub f { 1 }", false),
        ("ruby", "colour", "mine.rb", "def f(s) = true", false),
    ] {
        if is_installed(tool) {
            let run = stress_source(problem, file, source);
            assert_eq!(run.stderr.contains("not tested"), problem != "uva439", "{run:?}");
            assert_eq!(run.stderr.contains("add `--function NAME`"), is_suggested, "{run:?}");
        }
    }
}

#[test]
fn it_is_refused_where_it_cannot_work() {
    for (words, reason) in [
        ("uva439 mine.py", "its judge runs a whole program"),
        ("knight mine.rb", "in one of: Python 3, Perl, Raku, JavaScript"),
        ("knight -- perl mine.pl", "only a source file, given with no `--`"),
        ("knight --each mine.pl", "leave out `--args` and `--each`"),
    ] {
        let words = format!("stress --function f {words}");
        let run = crate::chessq(&words.split(' ').collect::<Vec<_>>(), "");
        assert!(run.status == 2 && run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
#[ignore = "other languages"]
fn a_file_that_does_not_load_to_its_end_is_told_so() {
    for (tool, extension, function, exit, exception) in [
        ("perl", "pl", "sub f { ord(shift) % 2 }", "exit 1;", "die 'oops';"),
        ("python3", "py", "def f(s): return ord(s[0]) % 2", "exit(1)", "oops"),
        ("raku", "raku", "sub f($s) { $s.ord % 2 }", "exit 1;", "die 'oops';"),
        ("node", "js", "f = s => s.charCodeAt(0) % 2", "process.exit(1)", "oops"),
    ] {
        if !is_installed(tool) {
            continue;
        }
        let run = |name, ending| call("colour", name, extension, &format!("{function}\n{ending}"));
        let failed = run("f", exception);
        assert_eq!((&*failed.stdout, failed.status), ("", 2));
        assert_contains(&failed.stderr, &["not tested", "does not load", "oops"]);
        assert_contains(&run("f", exit).stdout, &["WA: ", "calls `exit` while it loads"]);
        assert!(!run("f", "").stdout.contains("exit"));
        assert_contains(&run("g", exit).stderr, &["before it calls `exit`"]);
        let raises = format!("{}\n{exit}", function.replace("% 2", "% 2 + oops()"));
        assert!(!call("colour", "f", extension, &raises).stderr.contains("`exit`"));
    }
}
