//! Shows one failed run: its input, and its output beside the right one.

use crate::explain::{reason, Style};
use crate::layout::{counted, quoted_line, with_commas};
use crate::stress::method::Calling;
use crate::stress::report::words::{asked, said};
use crate::stress::shrink::FEW_LINES;
use crate::stress::tester::Tester;
use crate::stress::trial::{Fault, Trial};

/// `remarks` come before the drawing, which only a wrong number or truth value gets.
pub fn describe(tester: &Tester, trial: &Trial, remarks: &str, style: Style) -> String {
    let mut text = input(tester, trial) + &output(tester, trial);
    let wrong = trial.wrong_reply().filter(|(_, reply)| trial.word_of(reply).is_some());
    if let Some(word) = wrong.and_then(|(_, reply)| trial.picked_word(reply)) {
        text += &format!("That is read as {word}.\n");
    }
    text + remarks + &wrong.map(|(query, _)| reason(query.as_bytes(), style)).unwrap_or_default()
}

fn input(tester: &Tester, trial: &Trial) -> String {
    let queries = &trial.queries;
    let mut text = match tester.method.calling {
        Calling::Args => String::new(),
        _ => tester.problem.header(queries.len() as u64),
    };
    text.extend(queries.iter().take(FEW_LINES).map(|query| asked(tester, query) + "\n"));
    if queries.len() > FEW_LINES {
        let more = with_commas((queries.len() - FEW_LINES) as u64);
        text += &format!("and {more} more, which `--save NAME` writes too\n");
    }
    text
}

/// Among several queries, it names one only if a whole wrong reply was given to that one.
fn output(tester: &Tester, trial: &Trial) -> String {
    let right = |query: &str| quoted_line(tester.problem.answer_line(query).trim_end().as_bytes());
    let whole = whole_output(tester, trial);
    match (&trial.queries[..], trial.wrong_reply()) {
        _ if trial.fault == Some(Fault::Caught) => String::new(),
        _ if trial.printed_right_answers() && !trial.ended_well() => {
            format!("it answered rightly before it failed: {whole}\n")
        }
        ([query], _) => format!("chessq says {}, but {whole}\n", right(query)),
        (_, Some((query, reply))) => {
            let said = said(tester, trial.text_of(reply));
            format!("for {}, chessq says {}, but {said}\n", asked(tester, query), right(query))
        }
        (_, None) => format!("{whole}\n"),
    }
}

fn whole_output(tester: &Tester, trial: &Trial) -> String {
    let stdout = &trial.execution.stdout;
    let lacks_end =
        trial.fault == Some(Fault::Spacing) && !matches!(stdout.last(), Some(b'\n' | b'\r'));
    match (tester.method.reading.is_of_calls(), &trial.replies[..]) {
        (true, []) => "no call returned".into(),
        (true, [reply]) => said(tester, trial.text_of(reply)),
        (true, all) => format!("{} returned", counted(all.len() as u64, "call")),
        (false, _) => said(tester, stdout) + if lacks_end { " with no line end" } else { "" },
    }
}
