//! The plain run: answers each input in turn.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use crate::cli::arguments::Arguments;
use crate::cli::files::{self, Input};
use crate::cli::flags::{self, Options};
use crate::cli::folders::is_taken;
use crate::cli::{colour, Command, CommandError, StdPrinter, COMMANDS};
use crate::solver::engine::parallel::ParallelRun;
use crate::solver::query::answer::Format;
use crate::solver::query::grammar::is_query;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::error::{InputError, StreamError};
use crate::solver::stream::lines::is_line_end;
use crate::solver::stream::Pipeline;
use crate::tools::explain::Explainer;

pub const COMMAND: Command = Command {
    name: "",
    flags: &[flags::QUERY, flags::FORMAT, flags::EXPLAIN, flags::THREADS, flags::PORTABLE],
    help: include_str!("help/overview.txt"),
    run,
};

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let Arguments { options, operands, .. } = arguments;
    let mut solver = match options.explain {
        true => Box::new(Explainer::new(colour::stdout_style())),
        false => options.engine.solver(),
    };
    let pipeline = Pipeline::new(&mut *solver);
    let format = options.format.unwrap_or(Format::Plain);
    let mut run = Run { options, format, pipeline, printer };

    let written = match (&options.queries[..], &operands[..]) {
        ([], []) => {
            greet_at_terminal(run.printer);
            run.answer_path(Path::new("-"))
        }
        ([], words) => match as_query(words) {
            Some(query) => run.answer_queries(&[query]),
            None => words.iter().try_for_each(|path| run.answer_path(Path::new(path))),
        },
        (queries, []) => run.answer_queries(queries),
        _ => return Err("give either `-q` or files, and quote a query that has blanks".into()),
    };
    written.map_err(CommandError::Write)
}

/// To a new user, a program that waits in silence seems to hang.
fn greet_at_terminal(printer: &mut StdPrinter) {
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        printer.say(&format!("type one query a line, such as `g2 a8`; {end} ends; see `--help`"));
    }
}

/// The operands as one query, if they are that and the first names no file.
fn as_query(operands: &[OsString]) -> Option<String> {
    let words: Option<Vec<&str>> = operands.iter().map(|word| word.to_str()).collect();
    let line = words?.join(" ");
    let is_one_query = !line.bytes().any(is_line_end) && is_query(line.as_bytes());
    (is_one_query && !is_taken(Path::new(&operands[0]))).then_some(line)
}

/// What all the inputs share. Answering fails only if stdout does.
struct Run<'a> {
    options: &'a Options,
    format: Format,
    pipeline: Pipeline<'a>,
    printer: &'a mut StdPrinter,
}

impl Run<'_> {
    fn answer_queries(&mut self, queries: &[String]) -> io::Result<()> {
        let mut answers = AnswerBuffer::without_case_count("<query>", self.format);
        let outcome = self.solve((queries.join("\n") + "\n").as_bytes(), &mut answers);
        self.printer.end_input(&answers, outcome)
    }

    fn answer_path(&mut self, path: &Path) -> io::Result<()> {
        let mut answers = AnswerBuffer::new(&files::name(path), self.format);
        let outcome = self.solve_path(path, &mut answers);
        self.printer.end_input(&answers, outcome)
    }

    fn solve_path(&mut self, path: &Path, answers: &mut AnswerBuffer) -> Result<(), StreamError> {
        let input = Input::open(path).map_err(|error| InputError::Read(with_hint(error, path)))?;
        if let (Input::File(file), false) = (&input, self.options.explain) {
            let threads = self.options.most_threads();
            let parallel =
                ParallelRun::new(file, threads, self.format).map_err(InputError::Read)?;
            if let Some(run) = parallel {
                return run.solve(self.options.engine, &mut self.pipeline, answers, self.printer);
            }
        }
        self.solve(Decoder::new(input), answers)
    }

    fn solve(
        &mut self,
        input: impl io::Read,
        answers: &mut AnswerBuffer,
    ) -> Result<(), StreamError> {
        self.pipeline.solve(input, answers, |answers| self.printer.publish(answers))
    }
}

/// Adds the likely fix when an argument was not meant as a file.
fn with_hint(error: io::Error, path: &Path) -> io::Error {
    let hint = match path.to_str() {
        _ if error.kind() != io::ErrorKind::NotFound => return error,
        Some(word) if COMMANDS.iter().any(|command| command.name == word) => {
            "a command goes before its options"
        }
        // A mistyped query looks like any other word, but a file's name mostly has an extension.
        _ if path.extension().is_none() => "if you meant a query, put it in quotes after `-q`",
        _ => return error,
    };
    io::Error::new(error.kind(), format!("{error}; {hint}"))
}
