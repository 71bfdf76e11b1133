//! Shows one failed run: its input, and its output beside the right one.

use crate::tools::explain::{reason, Style};
use crate::tools::layout::{counted, quoted_line, with_commas};
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::quote;
use crate::tools::stress::replies::Mark;
use crate::tools::stress::report::words::{asked, read_as, said};
use crate::tools::stress::shrink::FEW_LINES;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

/// `remarks` come before the drawing, which only a wrong number or truth value gets.
pub fn describe(tester: &Tester, trial: &Trial, remarks: &str, style: Style) -> String {
    let text = input(tester, trial) + &output(tester, trial);
    match trial.wrong_reply().filter(|(_, reply)| reply.mark == Mark::Wrong) {
        Some((query, reply)) => {
            text + &read_as(trial, reply) + remarks + &reason(query.as_bytes(), style)
        }
        None => text + remarks,
    }
}

fn input(tester: &Tester, trial: &Trial) -> String {
    let queries = &trial.queries;
    let mut text = match tester.method.calling() {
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
    match (tester.method, &trial.replies[..]) {
        // There, colour codes and the encoding are part of what is wrong.
        (Method::Program(_, Reading::Exact), _) => {
            let end = if lacks_end { " with no line end" } else { "" };
            format!("{} printed {}{end}", tester.solution.name(), quote::output(stdout))
        }
        (Method::Program(..), _) => said(tester, &trial.text),
        (_, []) => "no call returned".into(),
        (_, [call]) => said(tester, trial.text_of(call)),
        (_, calls) => format!("{} returned", counted(calls.len() as u64, "call")),
    }
}
