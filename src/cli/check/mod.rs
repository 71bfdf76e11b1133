//! `chessq check`: a verdict for each case, and a total.

mod cases;
mod compare;
mod describe;
mod findings;
mod reader;

use std::io;
use std::path::PathBuf;

use crate::cli::check::cases::Case;
use crate::cli::check::compare::compare;
use crate::cli::check::describe::describe;
use crate::cli::check::findings::Verdict;
use crate::cli::explain::Style;
use crate::cli::Console;
use crate::query::answer::Format;
use crate::stream::report::Status;

pub fn run(paths: &[PathBuf], format: Format, mut console: Console) -> Status {
    let style = Style::for_stdout();
    let mut written = Ok(());
    let (mut accepted, mut wrong, mut misspaced, mut unchecked) = (0, 0, 0, 0);
    for case in cases::find(paths) {
        match case.and_then(|case: Case| Ok((compare(&case, format)?, case))) {
            Ok(((conclusion, warning), case)) => {
                match conclusion.verdict {
                    Verdict::Accepted => accepted += 1,
                    Verdict::WrongAnswer => wrong += 1,
                    Verdict::PresentationError => misspaced += 1,
                }
                let text = describe(&case, &conclusion, style);
                written = written.and_then(|()| console.write(text.as_bytes()));
                warning.iter().for_each(|warning| console.say(warning));
            }
            Err(message) => {
                unchecked += 1;
                console.fail(&message);
            }
        }
    }

    let failed = wrong + misspaced + unchecked;
    let mut total = format!("{accepted} passed, {failed} failed");
    if failed > 0 {
        total += &format!(" ({wrong} WA, {misspaced} PE, {unchecked} not checked)");
    }
    written = written.and_then(|()| console.write((total + "\n").as_bytes()));

    // A closed stdout is no failure, but it must not turn one into a pass.
    if matches!(&written, Err(error) if error.kind() == io::ErrorKind::BrokenPipe) {
        written = Ok(());
    }
    let verdicts = if failed > 0 { Status::Flawed } else { Status::Success };
    console.finish(written).max(verdicts)
}
