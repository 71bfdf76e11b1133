//! `chessq check`: a verdict for each case, and a total.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::slice;

use crate::cli::arguments::Arguments;
use crate::cli::cases::{self, Case};
use crate::cli::files::{self, Input};
use crate::cli::{colour, flags, Command, CommandError, StdPrinter};
use crate::solver::engine::Engine;
use crate::solver::query::answer::Format;
use crate::tools::explain::Style;
use crate::tools::verdict::{Judge, Judgement, Source, Verdict};

pub const COMMAND: Command =
    Command { name: "check", flags: &[flags::FORMAT], help: include_str!("help/check.txt"), run };

/// The name of a case, and a judgement for each of its outputs.
struct Checked {
    title: String,
    judgements: Vec<Judgement>,
}

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let paths: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    if paths.is_empty() {
        return Err("`chessq check` needs a folder or a file".into());
    }
    // Someone who pipes an output in, and forgets the `-`, must see what was checked instead.
    let names_output = matches!(&paths[..], [input] if !input.is_dir());
    let style = colour::stdout_style();
    let (mut verdicts, mut warned) = (Vec::new(), HashSet::new());
    for case in check_all(&paths, arguments.options.format) {
        match case {
            Ok(case) => {
                verdicts.push(case.judgements.iter().map(Judgement::verdict).max());
                let verdict = describe(&case, names_output, style);
                printer.write_verdict(&verdict).map_err(CommandError::Write)?;
                // Each output of an input has the warning about that input. It is said once.
                let warnings = case.judgements.iter().flat_map(Judgement::warnings);
                warnings.filter(|it| warned.insert(it.clone())).for_each(|it| printer.say(&it));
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

/// Each case, or why it was not checked. An empty case counts only beside one that has a query,
/// so the cases are held back until there is such a one.
fn check_all(
    paths: &[PathBuf],
    format: Option<Format>,
) -> impl Iterator<Item = Result<Checked, String>> {
    let mut judge = Judge::new(Engine::Fastest.solver());
    let mut rest = cases::find(paths).into_iter().map(move |case| {
        let case = case?;
        let judgements = judge_case(&mut judge, &case, format)?;
        Ok(Checked { title: files::name(&case.title), judgements })
    });
    let mut held: Vec<Result<Checked, String>> = Vec::new();
    for case in rest.by_ref() {
        let has_query = case.iter().flat_map(|case| &case.judgements).any(|it| it.has_query);
        held.push(case);
        if has_query {
            return held.into_iter().chain(rest);
        }
    }
    let why = "not checked: the input has no query, so there is no answer to compare";
    held = held.into_iter().map(|case| Err(format!("{}: {why}", case?.title))).collect();
    held.into_iter().chain(rest)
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
fn describe(case: &Checked, names_output: bool, style: Style) -> String {
    let title = |outputs: &[Judgement]| {
        let names: Vec<&str> = outputs.iter().map(|it| &*it.output_name).collect();
        match names_output {
            true => format!("{} against {}", case.title, names.join(" and ")),
            false => case.title.clone(),
        }
    };
    let failed = case.judgements.iter().filter(|it| it.verdict() != Verdict::Accepted);
    let text: String = failed.map(|it| it.describe(&title(slice::from_ref(it)), style)).collect();
    match text.is_empty() {
        true => case.judgements[0].describe(&title(&case.judgements), style),
        false => text,
    }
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
