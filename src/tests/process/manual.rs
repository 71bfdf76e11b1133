//! The README and the manual's pages say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::own_cases::all_inputs;
use crate::support::{skip, Scratch, ROOT};
use crate::{chessq, shell, Run};

fn pages() -> Vec<PathBuf> {
    let docs = Path::new(ROOT).join("src/docs").read_dir().unwrap();
    let readmes = ["README.md", "src/README.md"].map(|name| Path::new(ROOT).join(name));
    docs.map(|entry| entry.unwrap().path()).chain(readmes).collect()
}

fn text(page: &Path) -> String {
    fs::read_to_string(page).unwrap().replace('\r', "")
}

/// Each fenced block's language and contents.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\n```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// Saves a block of source code under the name that its first line gives, as in `# try.py`.
fn save_source(scratch: &Scratch, source: &str) {
    scratch.write(source.lines().next().unwrap().trim_start_matches(['#', '/', ' ']), source);
}

/// The examples list folders of cases, so a user's own cases are left out.
fn copy_testdata(scratch: &Scratch) {
    let cases = all_inputs().into_iter().flat_map(|input| [input.with_extension("out"), input]);
    let examples = Path::new(ROOT).join("testdata/examples");
    for file in cases.chain(["mine.c", "moves.py"].map(|name| examples.join(name))) {
        scratch.write(file.strip_prefix(ROOT).unwrap().to_str().unwrap(), fs::read(&file).unwrap());
    }
}

fn lacks_a_language(run: &Run) -> bool {
    let lacks_one = [&run.stdout, &run.stderr].iter().any(|it| it.contains("; it is needed for"));
    if lacks_one {
        skip("an example in the manual needs a language that is not installed");
    }
    lacks_one
}

#[test]
#[ignore = "other languages"]
fn console_examples_print_what_they_show() {
    let mut count = 0;
    for page in pages() {
        let scratch = Scratch::new();
        copy_testdata(&scratch);
        for (language, block) in blocks(&text(&page)) {
            match language {
                "console" => count += assert_examples(&scratch, block),
                "python" | "perl" | "js" => save_source(&scratch, block),
                _ => {}
            }
        }
    }
    assert!(count >= 30, "{count}");
}

/// Returns how many commands there are.
fn assert_examples(scratch: &Scratch, block: &str) -> usize {
    let examples: Vec<&str> = block.strip_prefix("$ ").unwrap().split("\n$ ").collect();
    for example in &examples {
        let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
        let command = command.replace("cargo run --release -q --", "chessq");
        let run = shell(&scratch.0, &format!("exec 2>&1; {command}"));
        let printed = &run.stdout;
        assert!(lacks_a_language(&run) || printed.trim_end() == shown, "{command}\n{printed}");
    }
    examples.len()
}

#[test]
fn tables_of_queries_and_answers_are_true() {
    let mut count = 0;
    for text in pages().iter().map(|page| text(page)) {
        let is_such_a_table = |table: &&str| {
            table.starts_with('|') && table.split('|').nth(2).is_some_and(|it| it == " Answer ")
        };
        for row in text.split("\n\n").filter(is_such_a_table).flat_map(|it| it.lines().skip(2)) {
            let cells: Vec<&str> = row.split('`').collect();
            assert_eq!(chessq(&["-q", cells[1]], "").stdout.trim_end(), cells[3], "{row}");
            count += 1;
        }
    }
    assert!(count >= 25, "{count}");
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let prose: String = text(&page).split("```").step_by(2).collect();
        for link in prose.split("](").skip(1) {
            let file = link.split([')', '#']).next().unwrap();
            assert!(page.parent().unwrap().join(file).exists(), "{page:?}: {file}");
        }
    }
}
