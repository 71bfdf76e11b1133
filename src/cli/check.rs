//! `chessq check`: a verdict for each case, and a total.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::arguments::Arguments;
use crate::cli::cases::{self, Case};
use crate::cli::files::{self, Input};
use crate::cli::{colour, flags, Command, CommandError, StdPrinter};
use crate::engine::Engine;
use crate::explain::Style;
use crate::query::answer::Format;
use crate::verdict::{Judge, Judgement, Source, Verdict};

pub const COMMAND: Command = Command {
    name: "check",
    flags: &[flags::FORMAT],
    help: include_str!("help/check.txt"),
    yields_to_file: false,
    run,
};

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let paths: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    if paths.is_empty() {
        return Err("`chessq check` needs a folder or a file".into());
    }
    let style = colour::stdout_style();
    let mut judge = Judge::new(Engine::Fastest.solver());
    let mut verdicts: Vec<Option<Verdict>> = Vec::new();
    for case in cases::find(&paths) {
        match case.and_then(|case| judge_case(&mut judge, &case, arguments.options.format)) {
            Ok(judgements) => {
                verdicts.push(judgements.iter().map(Judgement::verdict).max());
                report(&judgements, style, printer).map_err(CommandError::Write)?;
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

/// A judgement for each of the case's outputs.
fn judge_case(
    judge: &mut Judge,
    case: &Case,
    format: Option<Format>,
) -> Result<Vec<Judgement>, String> {
    let judge_output = |output: &PathBuf| {
        let judgement =
            open(&case.input).and_then(|input| judge.judge(input, open(output)?, format));
        // `is_program` opens the file again, so it is asked only about an output that failed.
        let is_accepted = judgement.as_ref().is_ok_and(|it| it.verdict() == Verdict::Accepted);
        if !is_accepted && files::is_program(output) {
            return Err(format!(
                "{}: this is a program, not its output; to run it, use \
                 `chessq stress PROBLEM -- COMMAND`",
                files::name(output)
            ));
        }
        judgement
    };
    case.outputs.iter().map(judge_output).collect()
}

fn open(path: &Path) -> Result<Source<Input>, String> {
    let name = files::name(path);
    let reader = Input::open(path).map_err(|error| files::unreadable(path, error))?;
    Ok(Source { name, may_be_endless: !reader.is_regular_file(), reader })
}

/// Describes each output that fails. If none does, the case gets a single AC line.
fn report(judgements: &[Judgement], style: Style, printer: &mut StdPrinter) -> io::Result<()> {
    let mut shown: Vec<&Judgement> =
        judgements.iter().filter(|judgement| judgement.verdict() != Verdict::Accepted).collect();
    if shown.is_empty() {
        shown.extend(judgements.first());
    }
    shown.iter().try_for_each(|judgement| printer.write_verdict(&judgement.describe(style)))?;

    // With two outputs, both judgements have the warning about the input. It is said once.
    let warnings: BTreeSet<&String> = judgements.iter().flat_map(Judgement::warnings).collect();
    warnings.into_iter().for_each(|warning| printer.say(warning));
    Ok(())
}

/// The closing line. `None` stands for a case that was not checked.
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
