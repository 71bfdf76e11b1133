//! The README and the manual's pages say what the program does.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{skip, Scratch, ROOT};
use crate::{chessq, chessq_in, shell, Run};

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

fn lacks_a_language(run: &Run) -> bool {
    let lacks_one = [&run.stdout, &run.stderr].iter().any(|it| it.contains("; it is needed for"));
    if lacks_one {
        skip("an example in the manual needs a language that is not installed");
    }
    lacks_one
}

#[test]
fn console_examples_print_what_they_show() {
    let mut count = 0;
    for page in pages() {
        let scratch = Scratch::new();
        let testdata = Path::new(ROOT).join("testdata");
        std::os::unix::fs::symlink(testdata, scratch.0.join("testdata")).unwrap();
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
        let printed = run
            .stdout
            .replace("without sanitizers, which do not work with this compiler", "with sanitizers");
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

#[test]
fn the_recipes_test_a_function_whose_file_prints_its_own_examples() {
    let scratch = Scratch::new();
    let page = text(&Path::new(ROOT).join("src/docs/stress.md"));
    let recipes = blocks(page.split("### A bare function").nth(1).unwrap()).take(3);
    recipes.for_each(|(_, recipe)| save_source(&scratch, recipe));
    for (extension, solution) in [
        ("py", "def check_color(s): return (ord(s[0]) + int(s[1])) % 2 == 1\nprint(check_color('d3'))"),
        ("pl", "#!/usr/bin/env perl\nuse Test::More;\nsub check_color { unpack('%32C*', shift) % 2 == 1 }\nok check_color('d3'); print 1; done_testing;"),
        ("js", "#!/usr/bin/env node\nconst checkColor = s => (s.charCodeAt(0) + +s[1]) % 2 == 1\nconsole.log(checkColor('d3')) // true"),
    ] {
        let stress = |solution: &str, file: &str| {
            scratch.write(&format!("ch-1.{extension}"), solution);
            chessq_in(&scratch.0, &["stress", "colour", &format!("{file}.{extension}")])
        };
        let bare = stress(solution, "ch-1");
        if lacks_a_language(&bare) {
            continue;
        }
        assert!(bare.stdout.contains("\"A bare function\" in src/docs/stress.md"), "{bare:?}");
        let right = stress(solution, "try");
        assert!(right.stdout.starts_with("AC") && right.stderr.lines().count() == 1, "{right:?}");
        let wrong = stress(&solution.replace("% 2 == 1", "% 4 != 0"), "try");
        assert!(wrong.stdout.starts_with("WA: wrong on 16 of 64"), "{wrong:?}");
    }
}
