//! `chessq check`: a verdict for each case, and a total.

use std::path::{Path, PathBuf};

use crate::cli::arguments::Arguments;
use crate::cli::cases::{self, Case};
use crate::cli::files::{self, Input};
use crate::cli::{flags, Command, CommandError, StdPrinter};
use crate::query::answer::Format;
use crate::stream::error::unreadable;
use crate::verdict::{judge, Judgement, LineReader, Verdict};

pub const COMMAND: Command = Command { name: "check", flags: &[flags::FORMAT], run };

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let paths: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    if paths.is_empty() {
        return Err("`chessq check` needs a folder or a file".into());
    }
    let (format, style) =
        (arguments.options.format.unwrap_or(Format::Plain), files::stdout_style());
    let mut verdicts: Vec<Option<Verdict>> = Vec::new();
    for case in cases::find(&paths) {
        match case.and_then(|case| judge_case(&case, format)) {
            Ok(judgement) => {
                verdicts.push(Some(judgement.verdict()));
                printer.write_verdict(&judgement.describe(style)).map_err(CommandError::Write)?;
                judgement.warnings().iter().for_each(|warning| printer.say(warning));
            }
            Err(message) => {
                verdicts.push(None);
                printer.fail(&message);
            }
        }
    }
    if verdicts.iter().any(|&verdict| verdict != Some(Verdict::Accepted)) {
        printer.reject();
    }
    printer.write_verdict(&total(&verdicts)).map_err(CommandError::Write)
}

fn judge_case(case: &Case, format: Format) -> Result<Judgement, String> {
    judge(open(&case.input)?, open(&case.expected)?, format)
}

fn open(path: &Path) -> Result<LineReader<Input>, String> {
    let name = files::name(path);
    let input = Input::open(path).map_err(|error| unreadable(&name, &error))?;
    Ok(LineReader::new(&name, input))
}

/// A case that was not checked has no verdict.
fn total(verdicts: &[Option<Verdict>]) -> String {
    let count = |wanted: Option<Verdict>| verdicts.iter().filter(|&&it| it == wanted).count();
    let passed = count(Some(Verdict::Accepted));
    match verdicts.len() - passed {
        0 => format!("{passed} passed, 0 failed\n"),
        failed => format!(
            "{passed} passed, {failed} failed ({} WA, {} PE, {} not checked)\n",
            count(Some(Verdict::WrongAnswer)),
            count(Some(Verdict::PresentationError)),
            count(None)
        ),
    }
}
