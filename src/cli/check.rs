//! `chessq check`: a verdict for each case, and a total.

use std::collections::HashSet;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::cli::arguments::Arguments;
use crate::cli::cases::{self, Case};
use crate::cli::files::{self, Input};
use crate::cli::{colour, flags, Command, CommandError, StdPrinter};
use crate::engine::Engine;
use crate::explain::Style;
use crate::query::answer::Format;
use crate::verdict::{Judge, Judgement, Source, Verdict};

pub const COMMAND: Command =
    Command { name: "check", flags: &[flags::FORMAT], help: include_str!("help/check.txt"), run };

/// Long enough for a program to start and print, if its output is piped in.
const WAIT_FOR_STDIN: Duration = Duration::from_millis(1_900);

/// The name of a case, and a judgement for each of its outputs.
struct Checked {
    title: String,
    judgements: Vec<Judgement>,
}

fn run(arguments: &Arguments, printer: &mut StdPrinter) -> Result<(), CommandError> {
    let paths: Vec<PathBuf> = arguments.operands.iter().map(PathBuf::from).collect();
    match &paths[..] {
        [] => return Err("`chessq check` needs a folder or a file".into()),
        [input] if cases::is_input(input) && input.is_file() && text_arrives_on_stdin() => {
            return Err("to check the text on stdin, add `-` after the input's name".into());
        }
        _ => {}
    }
    let style = colour::stdout_style();
    let (mut verdicts, mut warned) = (Vec::new(), HashSet::new());
    for case in check_all(&paths, arguments.options.format) {
        match case {
            Ok(case) => {
                verdicts.push(case.judgements.iter().map(Judgement::verdict).max());
                printer.write_verdict(&describe(&case, style)).map_err(CommandError::Write)?;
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

/// The thread is never joined, since an idle pipe blocks it for ever.
fn text_arrives_on_stdin() -> bool {
    let (sender, receiver) = mpsc::channel();
    let read = move || sender.send(io::stdin().read_exact(&mut [0]).is_ok());
    !io::stdin().is_terminal()
        && thread::Builder::new().spawn(read).is_ok()
        && receiver.recv_timeout(WAIT_FOR_STDIN) == Ok(true)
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
fn describe(case: &Checked, style: Style) -> String {
    let mut shown: Vec<&Judgement> =
        case.judgements.iter().filter(|it| it.verdict() != Verdict::Accepted).collect();
    if shown.is_empty() {
        shown.extend(case.judgements.first());
    }
    shown.iter().map(|judgement| judgement.describe(&case.title, style)).collect()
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
