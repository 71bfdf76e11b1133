//! The plain run: answers each input in turn.

use std::io;
use std::path::{Path, PathBuf};

use crate::cli::explain::Explainer;
use crate::cli::files::{self, Input};
use crate::cli::parallel::Plan;
use crate::cli::Console;
use crate::engine::Engine;
use crate::query::answer::Format;
use crate::query::grammar::{self, Line};
use crate::stream::decode::Decoder;
use crate::stream::sheet::Sheet;
use crate::stream::stop::Stop;
use crate::stream::{self, Solver};

pub struct Options {
    pub paths: Vec<PathBuf>,
    pub queries: Vec<String>,
    pub format: Format,
    pub explain: bool,
    /// At most this many.
    pub threads: usize,
    pub engine: Engine,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            paths: Vec::new(),
            queries: Vec::new(),
            format: Format::Plain,
            explain: false,
            threads: usize::MAX,
            engine: Engine::Fastest,
        }
    }
}

/// Fails only if stdout does.
pub fn run(options: &Options, console: &mut Console) -> io::Result<()> {
    let mut solver = match options.explain {
        true => Box::new(Explainer::for_stdout()),
        false => options.engine.solver(),
    };
    if !options.queries.is_empty() {
        let mut sheet = Sheet::new("<query>", options.format);
        sheet.tally.no_case_count = true;
        let lines = options.queries.join("\n") + "\n";
        let outcome = stream::solve(lines.as_bytes(), &mut *solver, &mut sheet, console);
        return console.end_input(&sheet, outcome);
    }
    let stdin = options.paths.is_empty().then_some(Path::new("-"));
    for path in options.paths.iter().map(PathBuf::as_path).chain(stdin) {
        let mut sheet = Sheet::new(&files::name(path), options.format);
        let outcome = answer_path(path, options, &mut *solver, &mut sheet, console);
        console.end_input(&sheet, outcome)?;
    }
    Ok(())
}

fn answer_path(
    path: &Path,
    options: &Options,
    solver: &mut dyn Solver,
    sheet: &mut Sheet,
    console: &mut Console,
) -> Result<(), Stop> {
    let input = Input::open(path).map_err(|error| Stop::Read(with_hint(error, path)))?;
    if let (Input::File(file), false) = (&input, options.explain) {
        if let Some(plan) = Plan::new(file, options.threads, options.format).map_err(Stop::Read)? {
            return plan.solve(options.engine, solver, sheet, console);
        }
    }
    stream::solve(Decoder::new(input), solver, sheet, console)
}

/// Adds the likely fix when an argument was not meant as a file.
fn with_hint(error: io::Error, path: &Path) -> io::Error {
    let hint = match path.to_str() {
        Some("check" | "bundle") => "a command goes before its options",
        Some(text) if matches!(grammar::parse(text.as_bytes()), Line::Query(_)) => {
            "to ask it as a query, use `-q`"
        }
        _ => return error,
    };
    io::Error::new(error.kind(), format!("{error}; {hint}"))
}
