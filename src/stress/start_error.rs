//! Says why a program cannot start, and what to type instead.

use std::path::Path;
use std::{env, io};

use crate::stress::quote;
use crate::stress::source::Language;

pub fn message(program: &Path, error: &io::Error) -> String {
    let name = quote::path(program);
    // "No such file" would be untrue of a file that is there.
    let is_there = error.kind() == io::ErrorKind::NotFound && program.exists();
    let cause = (!is_there).then(|| error.to_string());
    let parts: Vec<String> = cause.into_iter().chain(advice(program, &name, error)).collect();
    format!("{name}: cannot start: {}", parts.join("; "))
}

fn advice(program: &Path, name: &str, error: &io::Error) -> Option<String> {
    if program.is_dir() {
        Some("it is a folder".into())
    } else if !program.exists() {
        let (first_word, _) = program.to_str()?.split_once(' ')?;
        let advice = "no shell splits a command, so give each word as its own argument";
        is_command(first_word).then(|| advice.into())
    } else if error.kind() != io::ErrorKind::NotFound || !is_executable(program) {
        Some(how_to_run(program))
    } else if program.components().count() == 1 {
        Some(format!("for the file in this folder, write `./{name}`"))
    } else {
        Some("the file is there, but not the interpreter that it names".into())
    }
}

/// For a file that cannot run by itself.
fn how_to_run(file: &Path) -> String {
    match (Language::of(file), file.extension()) {
        (Some(_), _) => "give a source file alone, with no `--`".into(),
        (None, Some(extension)) => format!(
            "`.{}` is not in the table of languages, so build the program yourself, \
            and name the command that runs it with `-- COMMAND`",
            quote::path(extension.as_ref())
        ),
        (None, None) => "this file cannot run by itself, so name the program that runs it".into(),
    }
}

fn is_command(word: &str) -> bool {
    let search_path = env::var_os("PATH").unwrap_or_default();
    let file_name = format!("{word}{}", env::consts::EXE_SUFFIX);
    Path::new(word).is_file()
        || env::split_paths(&search_path).any(|folder| folder.join(&file_name).is_file())
}

#[cfg(unix)]
fn is_executable(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0)
}

#[cfg(windows)]
fn is_executable(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}
