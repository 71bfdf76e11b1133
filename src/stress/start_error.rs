//! Says why a program cannot start, and what to type instead.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use crate::query::text::excerpt;

const COMPILED: [&str; 10] = ["c", "cc", "cpp", "cxx", "rs", "go", "java", "kt", "cs", "pas"];
const INTERPRETERS: [(&str, &str); 7] = [
    ("py", "python3"),
    ("pl", "perl"),
    ("raku", "raku"),
    ("rb", "ruby"),
    ("js", "node"),
    ("php", "php"),
    ("sh", "sh"),
];

pub fn message(program: &OsStr, error: &io::Error) -> String {
    let name = excerpt(program.to_string_lossy().as_bytes(), 60);
    match advice(Path::new(program), &name, error) {
        Some(advice) => format!("{name}: cannot start: {error}; {advice}"),
        None => format!("{name}: cannot start: {error}"),
    }
}

fn advice(path: &Path, name: &str, error: &io::Error) -> Option<String> {
    let not_found = error.kind() == io::ErrorKind::NotFound;
    if path.is_dir() {
        return Some("it is a folder".into());
    }
    if !path.exists() {
        let advice = "no shell splits a command, so give each word as its own argument";
        return (not_found && name.contains(' ')).then(|| advice.into());
    }
    let extension = path.extension().unwrap_or_default();
    let has_extension = |known: &str| extension.eq_ignore_ascii_case(known);
    if COMPILED.into_iter().any(has_extension) {
        return Some("it is a source file; compile it, and name the program".into());
    }
    if let Some((_, interpreter)) = INTERPRETERS.into_iter().find(|(known, _)| has_extension(known))
    {
        return Some(format!("it is a source file; try `-- {interpreter} {name}`"));
    }
    match (not_found, path.components().count()) {
        (true, 1) => Some(format!("for the file in this folder, write `./{name}`")),
        (true, _) => Some("the file is there, but not the interpreter that it names".into()),
        (false, _) => None,
    }
}
