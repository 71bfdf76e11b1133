//! `--save NAME`: writes queries to `NAME.in` and their answers to `NAME.out`. If it fails, it
//! changes neither. It keeps an earlier case that differs as `NAME.old-1.in` and so on.

mod draft;

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::cli::folders::{folder_of, is_taken, Listing, INPUT, OUTPUTS};
use crate::cli::save::draft::Draft;
use crate::cli::{files, StdPrinter};
use crate::tools::problem::Problem;
use crate::tools::scratch::Scratch;

/// Says on stderr what it wrote and what it kept, or why it could not.
pub fn save(
    name: &OsStr,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
    printer: &mut StdPrinter,
) {
    match try_to_save(name, problem, count, queries) {
        Ok(message) => printer.say(&message),
        Err(message) => printer.fail(&message),
    }
}

fn try_to_save(
    name: &OsStr,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
) -> Result<String, String> {
    let path = |extension: &str| PathBuf::from([name, extension.as_ref()].join(OsStr::new(".")));
    let lock = lock(&path("out"))?;
    let draft = |extension: &str| Draft::new(lock.folder().join(extension), path(extension));
    let (mut output, mut input) = (draft("out")?, draft("in")?);
    input.write(&problem.header(count))?;
    for query in queries {
        output.write(&problem.answer_line(&query))?;
        input.write(&(query + "\n"))?;
    }
    // As a variable, they are closed before `lock` goes. NFS cannot remove an open file's folder.
    let mut drafts = [input, output];
    // A full disk must show before any file is moved.
    drafts.iter_mut().try_for_each(Draft::flush)?;
    put_in_place(&drafts)
}

/// For `bug.out`, makes the folder `.bug.lock`, which also holds the drafts. Only one save can.
fn lock(file: &Path) -> Result<Scratch, String> {
    let name = [".".as_ref(), file.file_stem().unwrap_or_default(), ".lock".as_ref()];
    let folder = file.with_file_name(name.join(OsStr::new("")));
    let advice =
        format!("another save has its name. If none is running, remove {}", files::name(&folder));
    Scratch::at(&folder).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => cannot_save(file, advice),
        _ => cannot_save(file, error),
    })
}

fn put_in_place(drafts: &[Draft; 2]) -> Result<String, String> {
    let [input, output] = [&drafts[0].target, &drafts[1].target];
    let listing = Listing::of(folder_of(input)).map_err(|error| cannot_save(input, error))?;
    let earlier = files_of_case(input, &listing);
    earlier.iter().try_for_each(|file| check_movable(file))?;

    let mut message = format!("wrote {} and {}", files::name(input), files::name(output));
    let mut moves: Vec<(PathBuf, PathBuf)> =
        drafts.iter().map(|draft| (draft.path.clone(), draft.target.clone())).collect();
    if earlier.iter().all(|file| drafts.iter().any(|draft| draft.is_saved_as(file))) {
        moves.retain(|(_, target)| !earlier.contains(target));
        return move_all_or_none(&moves).map(|()| message);
    }
    // The files are one case, so if one differs, all are kept.
    let is_free = |&number: &u64| files_of_case(&old_path(input, number), &listing).is_empty();
    let number = (1..).find(is_free).expect("the numbers do not end");
    let _lock_of_the_kept_case = lock(&old_path(input, number))?;
    let kept: Vec<PathBuf> = earlier.iter().map(|file| old_path(file, number)).collect();
    let names: Vec<String> = kept.iter().map(|file| files::name(file)).collect();
    message += &format!("; what was there is kept as {}", names.join(" and "));
    moves.splice(..0, earlier.into_iter().zip(kept));
    move_all_or_none(&moves).map(|()| message)
}

/// All that `check` would take for the case of `input`, such as `NAME.ans` or `NAME.OUT`.
fn files_of_case(input: &Path, listing: &Listing) -> Vec<PathBuf> {
    let listed = [listing.namesakes(input, &INPUT), listing.namesakes(input, &OUTPUTS)].concat();
    listed.iter().filter_map(|file| Some(input.with_extension(file.extension()?))).collect()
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

fn cannot_save(path: &Path, why: impl Display) -> String {
    format!("{}: cannot save: {why}", files::name(path))
}
