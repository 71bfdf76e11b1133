//! Which files `chessq check` compares: all of them, or it fails.

use std::path::Path;

use crate::support::random::Random;
use crate::support::Scratch;
use crate::{chessq_in, success, Run};

fn check(scratch: &Scratch, paths: &str) -> Run {
    let arguments: Vec<&str> = ["check"].into_iter().chain(paths.split(' ')).collect();
    chessq_in(&scratch.0, &arguments)
}

fn write_right_case(scratch: &Scratch, name: &str) {
    scratch.write(&format!("{name}.in"), "d3\n");
    scratch.write(&format!("{name}.out"), "true\n");
}

#[test]
fn folders_are_walked_in_order_of_name() {
    let scratch = Scratch::new();
    for name in ["t/c.out", "t/b/z.ans", "t/a.1.ans", "u/d.out"] {
        scratch.write(name, "true\n");
        scratch.write(&format!("{}in", &name[..name.len() - 3]), "d3\n");
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("..", scratch.0.join("t/b/loop")).unwrap();
    let run = chessq_in(&scratch.0, &["check", "t", "u/d.in", "u/d.out"]);
    let expected = "AC t/a.1.in\nAC t/b/z.in\nAC t/c.in\nAC u/d.in\n4 passed, 0 failed\n";
    assert_eq!((&*run.stdout.replace('\\', "/"), run.status), (expected, 0));
}

#[test]
fn what_cannot_be_checked_fails() {
    let scratch = Scratch::new();
    write_right_case(&scratch, "good");
    for name in ["alone.in", "empty/notes", "odd.in", "odd.out/notes", "long.out"] {
        scratch.write(name, "");
    }
    scratch.write("long.in", " ".repeat(70_000));
    for (path, cause) in [
        ("alone.in", "neither alone.out nor alone.ans"),
        ("empty", "empty: no cases"),
        ("-", "<stdin>: no cases"),
        ("missing.in", "missing.in: cannot read"),
        ("odd.in", "odd.out: cannot read"),
        ("long.in", "long.in:1:1: this line is over the limit"),
    ] {
        let run = chessq_in(&scratch.0, &["check", path, "good.in"]);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
        assert_eq!(run.stdout, "AC good.in\n1 passed, 1 failed (0 WA, 0 PE, 1 not checked)\n");
    }
    for paths in
        [&["check", "good.in", "missing"][..], &["check", "good.out"], &["check", "-", "-"]]
    {
        assert_eq!(chessq_in(&scratch.0, paths).status, 2);
    }
}

#[test]
fn a_named_file_is_never_dropped() {
    let scratch = Scratch::new();
    for name in ["a", "b"] {
        write_right_case(&scratch, name);
        scratch.write(&format!("{name}.mine"), "false\n");
    }
    for paths in ["a.mine a.in", "a.in a.mine b.in b.mine"] {
        let run = check(&scratch, paths);
        assert!(run.status == 2 && run.stderr.contains("a.mine: not checked"), "{run:?}");
        assert!(run.stderr.contains("`chessq check INPUT OUTPUT...`"));
    }
    assert_eq!(check(&scratch, "a.in a.ans b.in").status, 2);
    for note in ["a.err", "a.desc", "a.HINT"] {
        scratch.write(note, "anything\n");
    }
    let run = check(&scratch, "a.HINT a.desc a.err a.in ./a.out");
    assert_eq!(run, success("AC a.in\n1 passed, 0 failed\n"));
}

#[test]
fn each_output_after_one_input_gets_its_own_verdict() {
    let scratch = Scratch::new();
    write_right_case(&scratch, "t");
    for (name, text) in [("ann", "true\n"), ("bob", "false\n"), ("cy", "true")] {
        scratch.write(name, text);
    }
    let run = check(&scratch, "t.in ann bob missing cy");
    let verdicts: Vec<&str> = run.stdout.lines().filter(|line| !line.starts_with(' ')).collect();
    let expected = [
        "AC ann",
        "WA bob: 1 difference",
        "PE cy: 1 difference, in white space only",
        "1 passed, 3 failed (1 WA, 1 PE, 1 not checked)",
    ];
    assert_eq!((verdicts, run.status), (expected.to_vec(), 2));
    for (paths, cause) in [("- ann bob", "a file with a name"), ("t.in - -", "only one")] {
        let run = check(&scratch, paths);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn every_output_of_a_case_must_be_right_in_any_letter_case() {
    for (input, wrong) in
        [("a.in", "a.ans"), ("a.in", "a.ANS"), ("B.IN", "B.OUT"), ("c.In", "c.ans")]
    {
        let scratch = Scratch::new();
        write_right_case(&scratch, "a");
        scratch.write(input, "d3\n");
        scratch.write(wrong, "false\n");
        for paths in [".", input] {
            let run = check(&scratch, paths);
            assert!(run.status == 1 && run.stdout.contains(&format!("{wrong}:1 has")), "{run:?}");
        }
        scratch.write(wrong, "true\n");
        let run = check(&scratch, input);
        assert!(run.status == 0 && run.stdout.contains(wrong), "{run:?}");
    }
}

#[test]
fn the_verdict_on_a_lone_input_names_what_it_was_compared_with() {
    let scratch = Scratch::new();
    write_right_case(&scratch, "a");
    for (answer, verdict) in [
        ("true\n", "AC a.in against a.ans and a.out\n"),
        ("false\n", "WA a.in against a.ans: 1 difference\n"),
    ] {
        scratch.write("a.ans", answer);
        let run = check(&scratch, "a.in");
        assert!(run.stdout.starts_with(verdict), "{run:?}");
    }
}

#[test]
fn an_unexpanded_wildcard_is_named_as_the_cause() {
    let run = check(&Scratch::new(), "*.in");
    assert!(run.status == 2 && run.stderr.contains("no shell expanded this wildcard"), "{run:?}");
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_searched_is_not_passed_over() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let scratch = Scratch::new();
    write_right_case(&scratch, "t/a");
    write_right_case(&scratch, "t/closed/deeper/b");
    // Root may search anything, so it runs a copy of the program as a plain user.
    assert_eq!(crate::shell(&scratch.0, "cp \"$(command -v chessq)\" ."), success(""));
    let mut command = std::process::Command::new(scratch.0.join("chessq"));
    if scratch.0.metadata().unwrap().uid() == 0 {
        command.uid(65_534);
    }
    let closed = scratch.0.join("t/closed");
    fs::set_permissions(&closed, Permissions::from_mode(0o444)).unwrap();
    let run = crate::execute(command.args(["check", "t"]).current_dir(&scratch.0), "");
    fs::set_permissions(&closed, Permissions::from_mode(0o755)).unwrap();
    assert!(run.status == 2 && run.stderr.starts_with("chessq: t/closed"), "{run:?}");
    assert!(run.stdout.starts_with("AC t/a.in\n"));
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_each_other_are_visited_once() {
    let scratch = Scratch::new();
    for (top, folders) in [("many", 50), ("few", 4)] {
        for from in 0..folders {
            write_right_case(&scratch, &format!("{top}/{from}/a"));
            for to in 0..folders {
                let link = scratch.0.join(format!("{top}/{from}/to-{to}"));
                std::os::unix::fs::symlink(format!("../{to}"), link).unwrap();
            }
        }
    }
    for (paths, cases) in [("few/0", 4), ("few few/1 few", 4), ("many", 50), ("many/7", 50)] {
        let run = check(&scratch, paths);
        assert!(run.stdout.ends_with(&format!("\n{cases} passed, 0 failed\n")), "{run:?}");
    }
}

/// Each file is given as a path would be by a user, or not at all.
fn random_paths(random: &mut Random, files: &[String]) -> Vec<String> {
    let mut paths: Vec<String> = files.iter().filter(|_| random.one_in(3)).cloned().collect();
    paths.extend([".", "t", "t/u"].into_iter().filter(|_| random.one_in(6)).map(String::from));
    random.shuffle(&mut paths);
    paths
}

/// Whether the contract says that `check` must look at the output `file`.
fn must_be_noticed(file: &str, input: &str, paths: &[String]) -> bool {
    let is_file = |path: &String| Path::new(path).extension().is_some();
    let is_input = |path: &String| path.to_lowercase().ends_with(".in");
    match paths {
        [_, outputs @ ..]
            if paths.len() > 1 && paths.iter().all(is_file) && !outputs.iter().any(is_input) =>
        {
            outputs.iter().any(|output| output == file)
        }
        _ => {
            let reaches_case = |path: &String| {
                path == input || path == "." || input.starts_with(&format!("{path}/"))
            };
            paths
                .iter()
                .any(|path| path == file || (!file.ends_with(".mine") && reaches_case(path)))
        }
    }
}

#[test]
fn a_wrong_output_that_is_named_or_belongs_to_a_case_never_passes() {
    let (mut noticed, mut passed_when_right) = (0, 0);
    for seed in 0..400 {
        let (mut random, scratch) = (Random(seed), Scratch::new());
        let (mut files, mut outputs) = (Vec::new(), Vec::new());
        for name in random.draw(&mut ["a", "a.b", "t/a", "t/u/c"], 1 + seed as usize % 3) {
            let input = format!("{name}.{}", random.pick(&["in", "in", "IN"]));
            scratch.write(&input, "d3\n");
            let mut extensions =
                [random.pick(&["out", "Out"]), random.pick(&["ans", "ANS"]), "mine"];
            for extension in random.draw(&mut extensions, 1 + seed as usize % 2) {
                let output = format!("{name}.{extension}");
                scratch.write(&output, "true\n");
                files.push(output.clone());
                outputs.push((output, input.clone()));
            }
            files.push(input);
        }
        let paths = random_paths(&mut random, &files);
        let (wrong, input) = &outputs[random.below(outputs.len())];
        if !must_be_noticed(wrong, input, &paths) {
            continue;
        }
        noticed += 1;
        passed_when_right += usize::from(check(&scratch, &paths.join(" ")).status == 0);
        scratch.write(wrong, random.pick(&["false\n", "", "true", "true\ntrue\n"]));
        assert_ne!(check(&scratch, &paths.join(" ")).status, 0, "seed {seed}: {wrong} {paths:?}");
    }
    assert!(noticed > 150 && passed_when_right > 25, "{noticed} {passed_when_right}");
}
