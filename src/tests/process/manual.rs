//! The README says what the program does.

use std::fs;
use std::path::Path;

use crate::support::{Scratch, ROOT};
use crate::{chessq, shell};

fn readme() -> String {
    fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap().replace('\r', "")
}

#[test]
fn console_examples_print_what_they_show() {
    let (readme, scratch) = (readme(), Scratch::new());
    std::os::unix::fs::symlink(Path::new(ROOT).join("testdata"), scratch.0.join("testdata"))
        .unwrap();
    let blocks = readme.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples: Vec<&str> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(examples.len() >= 5);
    for example in examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let command = command.replace("cargo run --release", "chessq");
        let printed = shell(&scratch.0, &format!("exec 2>&1; {command}")).stdout;
        assert_eq!(printed.trim_end(), shown, "{command}");
    }
}

#[test]
fn the_table_of_queries_is_true() {
    let readme = readme();
    let examples = readme.split("` → `").collect::<Vec<_>>();
    assert!(examples.len() > 4);
    for around in examples.windows(2) {
        let line = around[0].rsplit('`').next().unwrap();
        let answer = around[1].split('`').next().unwrap();
        assert_eq!(chessq(&["-q", line], "").stdout.trim_end(), answer, "{line}");
    }
}
