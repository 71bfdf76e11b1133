//! A judge gets the one file. On a free problem, a file may use what lies beside it.

use super::{assert_contains, is_installed, NO_LIMIT};
use crate::support::{skip, Scratch};
use crate::{shell, Run};

/// Tests the first of `files` on one query, which for pairs is a square to itself.
fn stress_among(problem: &str, files: &[(&str, &str)]) -> Run {
    let scratch = Scratch::new();
    files.iter().for_each(|(name, text)| drop(scratch.write(name, text)));
    // So the temporary folder lies beside the file too.
    shell(
        &scratch.0,
        &format!("TMPDIR=. chessq stress {problem} {NO_LIMIT} --count 1 {}", files[0].0),
    )
}

#[test]
fn c_gets_its_header_only_on_a_free_problem() {
    if !is_installed("cc") {
        return;
    }
    let source = "#include <stdio.h>\n#include \"light.h\"
        int main(void) { char s[9]; while (scanf(\"%8s\", s) == 1) printf(\"%d\\n\", LIGHT); }";
    let files = [("mine.c", source), ("light.h", "#define LIGHT (s[0] + s[1]) % 2")];
    assert_eq!(stress_among("colour", &files).status, 0);
    assert_contains(&stress_among("nakanj", &files).stdout, &["CE: ", "  mine.c:2:", "light.h"]);
}

#[test]
#[ignore = "other languages"]
fn neither_a_neighbour_nor_its_own_name_changes_a_python_file() {
    if !is_installed("python3") {
        return;
    }
    let source = "from queue import Queue\nprint('0\\n' * int(input()), end='')";
    for files in [&[("mine.py", source), ("queue.py", "")][..], &[("queue.py", source)]] {
        assert_eq!(stress_among("nakanj", files).status, 0);
    }
    let run = stress_among("nakanj", &[("mine.py", "\nimport helper"), ("helper.py", source)]);
    assert_contains(&run.stdout, &["RE: ", "File \"mine.py\", line 2", "No module named 'helper'"]);
}

#[test]
#[ignore = "other languages"]
fn a_package_file_does_not_change_javascript() {
    if !is_installed("node") {
        return;
    }
    let source = "for (let n = parseInt(require('fs').readFileSync(0)); n--; ) console.log(0)";
    let package = ("package.json", r#"{"type": "module"}"#);
    assert_eq!(stress_among("nakanj", &[("mine.js", source), package]).status, 0);
    let run = stress_among("nakanj", &[("mine.js", "\noops()"), package]);
    assert_contains(&run.stdout, &["RE: ", "    mine.js:2\n"]);
}

#[test]
#[ignore = "other languages"]
fn javascript_with_import_gets_no_warning_about_a_package_file() {
    // Older versions take `import` only in a `.mjs` file.
    let takes_import = "echo 'import \"fs\"' > a.js; node a.js";
    if shell(&Scratch::new().0, takes_import).status != 0 {
        return skip("there is no `node` that takes `import` in a `.js` file");
    }
    let source = "import { readFileSync } from 'fs'
        for (let n = parseInt(readFileSync(0)); n--; ) console.log(0)";
    let run = stress_among("nakanj", &[("mine.js", source)]);
    assert_eq!((run.status, run.stderr.lines().count()), (0, 1), "{run:?}");
}

#[test]
#[ignore = "other languages"]
fn java_finds_nothing_in_the_shared_temporary_folder() {
    if !is_installed("javac") {
        return;
    }
    let source = r#"class Main { public static void main(String[] words) {
        for (int n = new java.util.Scanner(System.in).nextInt(); n > 0; n--)
            System.out.println(Main.class.getResource("/Other.class") == null ? 0 : 9); } }"#;
    let run = stress_among("nakanj", &[("Main.java", source), ("Other.class", "")]);
    assert_eq!(run.status, 0, "{run:?}");
}
