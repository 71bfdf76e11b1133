//! `--save NAME`: writes queries to `NAME.in` and their answers to `NAME.out`, both or neither.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use crate::cli::{files, StdPrinter};
use crate::problem::Problem;

/// Says on stderr what it wrote and what it replaced, or why it could not.
pub fn save(
    name: &str,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
    printer: &mut StdPrinter,
) {
    match write_case(name, problem, count, queries) {
        Ok(message) => printer.say(&message),
        Err(message) => printer.fail(&message),
    }
}

fn write_case(
    name: &str,
    problem: &Problem,
    count: u64,
    queries: impl Iterator<Item = String>,
) -> Result<String, String> {
    let mut output = Draft::new(Path::new(&format!("{name}.out")))?;
    let mut input = Draft::new(Path::new(&format!("{name}.in")))?;
    input.write(&problem.header(count))?;
    for query in queries {
        output.write(&problem.answer_line(&query))?;
        input.write(&(query + "\n"))?;
    }
    // A full disk must show before either file is replaced.
    input.flush()?;
    output.flush()?;
    let drafts = [&input, &output];
    let replaced = drafts.iter().filter(|draft| draft.path.exists());
    let replaced: Vec<&str> = replaced.map(|draft| draft.name.as_str()).collect();
    drafts.into_iter().try_for_each(Draft::put_in_place)?;
    let wrote = format!("wrote {} and {}", input.name, output.name);
    Ok(match replaced.is_empty() {
        true => wrote,
        false => format!("{wrote}; this replaced the old {}", replaced.join(" and ")),
    })
}

/// A file that is written under another name, and is removed unless it is put in place.
struct Draft {
    name: String,
    path: PathBuf,
    temporary_path: PathBuf,
    writer: BufWriter<File>,
}

impl Draft {
    fn new(path: &Path) -> Result<Draft, String> {
        let name = files::name(path);
        // If `path` is a link, the file behind it is the one to replace.
        let path = fs::canonicalize(path).unwrap_or(path.into());
        let temporary_path = path.with_file_name(format!(
            ".{}.{}.tmp",
            path.file_name().unwrap_or_default().to_string_lossy(),
            std::process::id()
        ));
        let file = check_replaceable(&path)
            .and_then(|()| File::options().write(true).create_new(true).open(&temporary_path))
            .map_err(|error| cannot_save(&name, &error))?;
        Ok(Draft { name, path, temporary_path, writer: BufWriter::new(file) })
    }

    fn write(&mut self, text: &str) -> Result<(), String> {
        self.writer.write_all(text.as_bytes()).map_err(|error| cannot_save(&self.name, &error))
    }

    fn flush(&mut self) -> Result<(), String> {
        self.writer.flush().map_err(|error| cannot_save(&self.name, &error))
    }

    fn put_in_place(&self) -> Result<(), String> {
        fs::rename(&self.temporary_path, &self.path)
            .map_err(|error| cannot_save(&self.name, &error))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.temporary_path).ok();
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    let refusal = |why: &str| Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    match fs::metadata(path) {
        Err(_) => Ok(()),
        Ok(found) if found.is_dir() => refusal("it is a folder"),
        Ok(found) if !found.is_file() => refusal("it is no ordinary file"),
        // `--save a` would otherwise overwrite a compiler's `a.out`.
        Ok(_) if files::is_program(path) => refusal("it is a program"),
        Ok(_) => File::options().append(true).open(path).map(drop),
    }
}

fn cannot_save(name: &str, error: &io::Error) -> String {
    format!("{name}: cannot save: {error}")
}
