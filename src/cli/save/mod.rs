//! `--save NAME`: writes queries to `NAME.in` and their answers to `NAME.out`. It writes both
//! or changes neither, and keeps an earlier case that differs as `NAME.old-1.in` and so on.

mod draft;
mod turn;

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::cli::save::draft::Draft;
use crate::cli::{cases, files, StdPrinter};
use crate::problem::Problem;

/// Says on stderr what it wrote and what it kept, or why it could not.
pub fn save(
    name: &OsStr,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
    printer: &mut StdPrinter,
) {
    match write_drafts(name, problem, count, queries).and_then(|it| put_in_place(&it)) {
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
    let draft =
        |extension: &str| Draft::new([name, extension.as_ref()].join(OsStr::new(".")).as_ref());
    let (mut output, mut input) = (draft("out")?, draft("in")?);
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

fn put_in_place(drafts: &[Draft; 2]) -> Result<String, String> {
    let [input, output] = [&drafts[0].target, &drafts[1].target];
    let folder = input.parent().unwrap_or(Path::new(""));
    let _turn = turn::wait_for(folder).map_err(|error| cannot_save(input, error))?;
    let listing = cases::files_in(folder).map_err(|error| cannot_save(input, error))?;
    let earlier = files_of_case(input, &listing);
    earlier.iter().try_for_each(|file| check_movable(file))?;

    let mut message = format!("wrote {} and {}", files::name(input), files::name(output));
    let mut moves: Vec<(PathBuf, PathBuf)> =
        drafts.iter().map(|draft| (draft.path.clone(), draft.target.clone())).collect();
    if earlier.iter().all(|file| drafts.iter().any(|draft| draft.is_saved_as(file))) {
        moves.retain(|(_, target)| !earlier.contains(target));
    } else {
        // The files are one case, so if one differs, all are kept.
        let is_free = |&number: &u64| files_of_case(&old_path(input, number), &listing).is_empty();
        let number = (1..).find(is_free).expect("the numbers do not end");
        let kept: Vec<PathBuf> = earlier.iter().map(|file| old_path(file, number)).collect();
        let names: Vec<String> = kept.iter().map(|file| files::name(file)).collect();
        message += &format!("; what was there is kept as {}", names.join(" and "));
        moves.splice(..0, earlier.into_iter().zip(kept));
    }
    move_all_or_none(&moves).map(|()| message)
}

/// All that `check` would take for the case of `input`, such as `NAME.ans` or `NAME.OUT`.
fn files_of_case(input: &Path, listing: &[PathBuf]) -> Vec<PathBuf> {
    // On macOS and Windows, `bug.in` also leads to a file that is listed as `Bug.in`.
    let name = input.file_stem().unwrap_or_default();
    let alike =
        listing.iter().filter(|it| it.file_stem().is_some_and(|it| it.eq_ignore_ascii_case(name)));
    let paths = alike.filter_map(|file| Some(input.with_extension(file.extension()?)));
    let mut files: Vec<PathBuf> = paths.filter(|path| is_taken(path)).collect();
    files.sort_by_key(|file| (file != input, file.clone()));
    files.dedup();
    files
}

/// For `bug.ans` and 2, `bug.old-2.ans`.
fn old_path(file: &Path, number: u64) -> PathBuf {
    file.with_extension(format!(
        "old-{number}.{}",
        file.extension().unwrap_or_default().to_string_lossy()
    ))
}

fn check_movable(file: &Path) -> Result<(), String> {
    match file {
        // `--save a` would otherwise move a compiler's `a.out`.
        _ if files::is_program(file) => Err(cannot_save(file, "it is a program")),
        _ if file.is_symlink() => Ok(()),
        _ if file.is_dir() => Err(cannot_save(file, "it is a folder")),
        _ if !file.is_file() => Err(cannot_save(file, "it is no ordinary file")),
        _ => File::options().append(true).open(file).map(drop).map_err(|it| cannot_save(file, it)),
    }
}

fn move_all_or_none(moves: &[(PathBuf, PathBuf)]) -> Result<(), String> {
    for (done, (from, to)) in moves.iter().enumerate() {
        if let Err(message) = move_to_free_name(from, to) {
            moves[..done].iter().rev().for_each(|(from, to)| drop(move_to_free_name(to, from)));
            return Err(message);
        }
    }
    Ok(())
}

fn move_to_free_name(from: &Path, to: &Path) -> Result<(), String> {
    match is_taken(to) {
        true => Err(cannot_save(to, "another program has just made it")),
        false => fs::rename(from, to).map_err(|error| cannot_save(to, error)),
    }
}

/// Unlike `exists`, this sees a broken link.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn cannot_save(path: &Path, why: impl Display) -> String {
    format!("{}: cannot save: {why}", files::name(path))
}
