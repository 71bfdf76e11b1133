//! Shows one failed run: its input, and its output beside the right one.

use std::rc::Rc;

use crate::explain::{reason, Style};
use crate::layout::{quoted_line, with_commas};
use crate::problem::QueryKind;
use crate::stress::report::symptom;
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{quote, Calling, Stress};

pub struct Case<'a> {
    pub stress: &'a Stress<'a>,
    pub trial: &'a Trial,
}

impl Case<'_> {
    /// `remark` comes before the drawing, which only a wrong number or truth value gets.
    pub fn describe(&self, remark: &str, style: Style) -> String {
        let drawing = self.trial.wrong_reply().map(|(query, _)| reason(query.as_bytes(), style));
        self.input() + &self.output() + &self.reading() + remark + &drawing.unwrap_or_default()
    }

    /// What follows from runs that each asked one of the case's queries.
    pub fn compared_with(&self, alone: &[Rc<Trial>]) -> String {
        if let Some(failed) = alone.iter().find(|trial| !trial.has_right_answers()) {
            return match failed.fault == self.trial.fault {
                true => String::new(),
                false => format!("Given only {}, it {}.\n", failed.queries[0], symptom(failed)),
            };
        }
        const STATE: &str = "so the program keeps state from one query to the next";
        let is_miscounted = self.trial.ended_well() && !self.trial.is_in_step();
        match alone {
            [] => String::new(),
            _ if is_miscounted && !self.stress.problem.is_judged => {
                "With `--each` it gets this right. Add that, if one query a run is what you meant.\n"
                    .into()
            }
            [_] if is_miscounted => String::new(),
            _ if is_miscounted => "Each of these is right alone.\n".into(),
            [one] => format!("{} is right alone, {STATE}.\n", one.queries[0]),
            _ => format!("Each of these is right alone, {STATE}.\n"),
        }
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
        let (name, trial) = (&self.stress.program.name, self.trial);
        let right =
            |query: &str| quoted_line(self.stress.problem.answer_line(query).trim_end().as_bytes());
        let mut printed = quote::output(&trial.execution.stdout);
        if trial.fault == Some(Fault::Spacing) && !trial.execution.stdout.ends_with(b"\n") {
            printed += " with no line end";
        }
        match (&trial.queries[..], trial.wrong_reply()) {
            _ if trial.printed_right_answers() && !trial.ended_well() => {
                format!("before that, {name} answered rightly: {printed}\n")
            }
            ([query], _) => format!("chessq says {}, but {name} printed {printed}\n", right(query)),
            (_, Some((query, reply))) => format!(
                "for {query}, chessq says {}, but {name} printed {}\n",
                right(query),
                quoted_line(&reply.line)
            ),
            (_, None) => format!("{name} printed {printed}\n"),
        }
    }

    /// How the output was read, where that may not be plain to see.
    fn reading(&self) -> String {
        let trial = self.trial;
        if let Some((_, reply)) = trial.wrong_reply() {
            let is_plain = !self.stress.is_loose || reply.word.as_bytes() == reply.line;
            return if is_plain { "".into() } else { format!("That is read as {}.\n", reply.word) };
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
