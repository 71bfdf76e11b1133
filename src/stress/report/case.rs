//! Shows one failed run: its input, and its output beside the right one.

use crate::explain::{reason, Style};
use crate::layout::{quoted_line, with_commas};
use crate::problem::QueryKind;
use crate::stress::report::symptom;
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{quote, Calling, Reading, Stress};

pub struct Case<'a> {
    pub stress: &'a Stress<'a>,
    pub trial: &'a Trial,
}

impl Case<'_> {
    /// `remarks` come before the drawing, which only a wrong number or truth value gets.
    pub fn describe(&self, remarks: &str, style: Style) -> String {
        let drawing = self.trial.wrong_reply().map(|(query, _)| reason(query.as_bytes(), style));
        self.input() + &self.output() + &self.reading() + remarks + &drawing.unwrap_or_default()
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

    /// Among several queries, it names one only if a whole wrong line was printed for that one.
    fn output(&self) -> String {
        let (name, trial) = (self.stress.solution.name(), self.trial);
        let right =
            |query: &str| quoted_line(self.stress.problem.answer_line(query).trim_end().as_bytes());
        let mut printed = quote::output(&trial.execution.stdout);
        if trial.fault == Some(Fault::Spacing) && !trial.execution.stdout.ends_with(b"\n") {
            printed += " with no line end";
        }
        match (&trial.queries[..], trial.wrong_reply()) {
            _ if trial.fault == Some(Fault::Caught) => String::new(),
            _ if trial.printed_right_answers() && !trial.ended_well() => {
                format!("before that, {name} answered rightly: {printed}\n")
            }
            ([query], _) => format!("chessq says {}, but {name} printed {printed}\n", right(query)),
            (_, Some((query, reply))) => format!(
                "for {query}, chessq says {}, but {name} printed {}\n",
                right(query),
                quote::output(trial.text_of(reply))
            ),
            (_, None) => format!("{name} printed {printed}\n"),
        }
    }

    /// How the output was read, where that may not be plain to see.
    fn reading(&self) -> String {
        let trial = self.trial;
        if let Some((_, reply)) = trial.wrong_reply() {
            let is_exact = self.stress.reading == Reading::Exact;
            let word = trial.word_of(reply).map(|word| word.text);
            let picked = word.filter(|word| !is_exact && word.as_bytes() != trial.text_of(reply));
            return picked.map(|word| format!("That is read as {word}.\n")).unwrap_or_default();
        }
        if trial.fault != Some(Fault::Answer) || trial.execution.stdout.is_empty() {
            return String::new();
        }
        let answer = match self.stress.problem.kind {
            QueryKind::Square => "`true`, `false`, `1` or `0`",
            _ => "a number",
        };
        format!("Each line with {answer} in it counts as one answer, so it {}.\n", symptom(trial))
    }
}
