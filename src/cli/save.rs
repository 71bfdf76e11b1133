//! `--save NAME`: writes queries to `NAME.in` and their answers to `NAME.out`. It writes both
//! or changes neither, and keeps an earlier case that differs as `NAME.old-1.in` and `.out`.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use crate::cli::draft::{cannot_save, Draft};
use crate::cli::{files, StdPrinter};
use crate::problem::Problem;

/// A case of the user's own may have a `NAME.ans`, which is kept with its input.
const EXTENSIONS: [&str; 3] = ["in", "out", "ans"];

/// Says on stderr what it wrote and what it kept, or why it could not.
pub fn save(
    name: &OsStr,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
    printer: &mut StdPrinter,
) {
    match write_drafts(name, problem, count, queries).and_then(|it| put_in_place(name, &it)) {
        Ok(message) => printer.say(&message),
        Err(message) => printer.fail(&message),
    }
}

fn write_drafts(
    name: &OsStr,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
) -> Result<[Draft; 2], String> {
    let [input, output, _] = paths(name, "");
    let (mut output, mut input) = (Draft::new(&output)?, Draft::new(&input)?);
    input.write(&problem.header(count))?;
    for query in queries {
        output.write(&problem.answer_line(&query))?;
        input.write(&(query + "\n"))?;
    }
    // A full disk must show before any file is moved.
    input.flush()?;
    output.flush()?;
    Ok([input, output])
}

fn put_in_place(name: &OsStr, drafts: &[Draft; 2]) -> Result<String, String> {
    let mut message = format!("wrote {} and {}", drafts[0].name, drafts[1].name);
    let ([.., answers], old_paths) = (paths(name, ""), free_old_paths(name));
    let mut moves: Vec<(&Path, &Path)> = Vec::new();
    // The files are one case, so if one differs, all are kept.
    if drafts.iter().any(Draft::would_replace_other_content) {
        let earlier: [&Path; 3] = [&drafts[0].target, &drafts[1].target, &answers];
        moves.extend(earlier.into_iter().zip(old_paths.iter().map(PathBuf::as_path)));
        moves.retain(|(path, _)| path.is_file());
        let kept: Vec<String> = moves.iter().map(|(_, old_path)| files::name(old_path)).collect();
        message += &format!("; what was there is kept as {}", kept.join(" and "));
    }
    moves.extend(drafts.iter().map(|draft| (&*draft.path, &*draft.target)));
    move_all_or_none(&moves).map(|()| message)
}

fn paths(name: &OsStr, suffix: &str) -> [PathBuf; 3] {
    EXTENSIONS.map(|extension| {
        let mut path = name.to_os_string();
        path.push(format!("{suffix}.{extension}"));
        path.into()
    })
}

fn free_old_paths(name: &OsStr) -> [PathBuf; 3] {
    let mut numbered = (1_u64..).map(|number| paths(name, &format!(".old-{number}")));
    let are_free = |paths: &[PathBuf; 3]| paths.iter().all(|it| it.symlink_metadata().is_err());
    numbered.find(are_free).expect("the numbers do not end")
}

fn move_all_or_none(moves: &[(&Path, &Path)]) -> Result<(), String> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(error) = fs::rename(from, to) {
            moves[..done].iter().rev().for_each(|(from, to)| drop(fs::rename(to, from)));
            return Err(cannot_save(&files::name(to), &error));
        }
    }
    Ok(())
}
