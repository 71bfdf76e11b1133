//! Shows one failed run: its input, and its output beside the right one.

use crate::explain::{reason, Style};
use crate::layout::{counted, quoted_line, with_commas};
use crate::stress::report::said;
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{Calling, Reading, Stress};

pub struct Case<'a> {
    pub stress: &'a Stress<'a>,
    pub trial: &'a Trial,
}

impl Case<'_> {
    /// `remarks` come before the drawing, which only a wrong number or truth value gets.
    pub fn describe(&self, remarks: &str, style: Style) -> String {
        let wrong =
            self.trial.wrong_reply().filter(|(_, reply)| self.trial.word_of(reply).is_some());
        let drawing = wrong.map(|(query, _)| reason(query.as_bytes(), style));
        self.input() + &self.output() + remarks + &drawing.unwrap_or_default()
    }

    fn input(&self) -> String {
        let queries = &self.trial.queries;
        let mut text = match self.stress.calling {
            Calling::Args => String::new(),
            _ => self.stress.problem.header(queries.len() as u64),
        };
        text.extend(queries.iter().take(FEW_LINES).map(|query| format!("{query}\n")));
        if queries.len() > FEW_LINES {
            let more = with_commas((queries.len() - FEW_LINES) as u64);
            text += &format!("and {more} more, which `--save NAME` writes too\n");
        }
        text
    }

    /// Among several queries, it names one only if a whole wrong reply was given to that one.
    fn output(&self) -> String {
        let (stress, trial) = (self.stress, self.trial);
        let right =
            |query: &str| quoted_line(stress.problem.answer_line(query).trim_end().as_bytes());
        match (&trial.queries[..], trial.wrong_reply()) {
            _ if trial.fault == Some(Fault::Caught) => String::new(),
            _ if trial.printed_right_answers() && !trial.ended_well() => {
                format!("before that, it answered rightly: {}\n", self.whole_output())
            }
            ([query], _) => format!("chessq says {}, but {}\n", right(query), self.whole_output()),
            (_, Some((query, reply))) => {
                let said = said(stress, trial.text_of(reply));
                format!("for {query}, chessq says {}, but {said}\n", right(query))
            }
            (_, None) => format!("{}\n", self.whole_output()),
        }
    }

    fn whole_output(&self) -> String {
        let (trial, stdout) = (self.trial, &self.trial.execution.stdout);
        match (self.stress.reading, &trial.replies[..]) {
            (Reading::Calls, []) => "no call returned".into(),
            (Reading::Calls, [reply]) => said(self.stress, trial.text_of(reply)),
            (Reading::Calls, all) => format!("{} returned", counted(all.len() as u64, "call")),
            _ if trial.fault == Some(Fault::Spacing) && !stdout.ends_with(b"\n") => {
                said(self.stress, stdout) + " with no line end"
            }
            _ => said(self.stress, stdout),
        }
    }
}
