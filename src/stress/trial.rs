//! One run of the program on some queries, and what is wrong with it.

use std::rc::Rc;
use std::time::Duration;

use crate::problem::valid;
use crate::stream::lines::is_line_end;
use crate::stream::GrammarSolver;
use crate::stress::run::{Ending, Execution, Limits};
use crate::stress::{loose, Calling, Stress};
use crate::verdict::{Judge, Judgement, Source, Verdict};

/// A run is stopped once its output passes both this and five times the right output.
const LEAST_OUTPUT_LIMIT: usize = 1_000_000;

pub struct Trial {
    pub queries: Vec<String>,
    pub execution: Execution,
    pub fault: Option<Fault>,
    /// What a judge would make of the output, however the run ended.
    pub judgement: Judgement,
    /// The output's answers, each set beside the query in the same place.
    pub replies: Vec<Reply>,
    /// How many more answers there are than queries.
    pub surplus: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// Answers are wrong, missing or surplus, in any wording.
    Answer,
    /// The answers are right, but the words around them are not.
    Wording,
    Spacing,
    Crash,
    Timeout,
    Flood,
}

/// A whole line of output that holds an answer.
pub struct Reply {
    pub line: Vec<u8>,
    /// The word that is taken for the answer.
    pub word: String,
    pub is_right: bool,
    /// The whole line is as the problem wants it.
    pub is_exact: bool,
}

impl Stress<'_> {
    pub(super) fn ask(&self, queries: &[String]) -> Result<Rc<Trial>, String> {
        self.ask_within(queries, self.time_limit)
    }

    pub(super) fn ask_one(&self, query: &str) -> Result<Rc<Trial>, String> {
        self.ask(&[query.into()])
    }

    pub(super) fn ask_within(
        &self,
        queries: &[String],
        time: Duration,
    ) -> Result<Rc<Trial>, String> {
        match self.calling {
            Calling::Args => {
                let arguments: Vec<&str> = queries[0].split(' ').collect();
                self.run(queries, &arguments, "", time)
            }
            _ => self.run(queries, &[], &self.problem.input(queries), time),
        }
    }

    /// Runs the program with `arguments` and `stdin`, and expects the answers to `queries`.
    pub(super) fn run(
        &self,
        queries: &[String],
        arguments: &[&str],
        stdin: &str,
        time: Duration,
    ) -> Result<Rc<Trial>, String> {
        let right: Vec<String> = queries.iter().map(|it| self.problem.answer_line(it)).collect();
        let right_bytes: usize = right.iter().map(String::len).sum();
        let limits = Limits { time, stdout_bytes: LEAST_OUTPUT_LIMIT.max(5 * right_bytes) };
        // A file, since a program may map its stdin or seek in it.
        let stdin = self.scratch.write("stdin", stdin.as_bytes())?;
        let execution = self.program.run(arguments, stdin.into(), &limits)?;

        let judgement = self.judge(queries, &execution.stdout)?;
        let (replies, surplus) = self.replies(queries, &right, &execution);
        let queries = queries.to_vec();
        let mut trial = Trial { queries, execution, fault: None, judgement, replies, surplus };
        trial.fault = trial.find_fault(self.is_loose);
        Ok(Rc::new(trial))
    }

    fn judge(&self, queries: &[String], stdout: &[u8]) -> Result<Judgement, String> {
        let input = self.problem.input(queries);
        Judge::new(Box::new(GrammarSolver)).judge(
            Source { name: "the input".into(), reader: input.as_bytes(), may_be_endless: false },
            Source { name: self.program.name.clone(), reader: stdout, may_be_endless: false },
            Some(self.problem.format),
        )
    }

    /// The replies, and how many surplus answers follow them.
    fn replies(
        &self,
        queries: &[String],
        right_lines: &[String],
        execution: &Execution,
    ) -> (Vec<Reply>, usize) {
        let mut lines = execution.stdout.split(|&byte| is_line_end(byte));
        if !matches!(execution.ending, Ending::Success) {
            // It may have been cut off in the middle of a line.
            lines.next_back();
        }
        let mut answers =
            lines.filter_map(|line| Some((line, loose::answer_in(line, self.problem.kind)?)));
        let reply = |place: usize, (line, (word, value)): (&[u8], (&str, loose::Value))| Reply {
            line: line.into(),
            word: word.into(),
            is_right: value == loose::value_of(valid::query(&queries[place]).answer()),
            is_exact: line == right_lines[place].trim_end().as_bytes(),
        };
        // With one run a query, the last answer counts, and what comes before it is wording.
        if self.calling != Calling::Stdin && queries.len() == 1 {
            let last = answers.clone().next_back().map(|answer| reply(0, answer));
            if let Some(last) = last.filter(|last| self.is_loose || last.is_right) {
                return (vec![last], 0);
            }
        }
        let placed = (0..queries.len()).zip(answers.by_ref());
        (placed.map(|(place, answer)| reply(place, answer)).collect(), answers.count())
    }
}

impl Trial {
    fn find_fault(&self, is_loose: bool) -> Option<Fault> {
        let are_answers_right = self.printed_right_answers();
        match (self.execution.ending, self.judgement.verdict()) {
            (Ending::Failure(_), _) => Some(Fault::Crash),
            (Ending::TimedOut | Ending::PipesHeld, _) => Some(Fault::Timeout),
            (Ending::Flooded, _) => Some(Fault::Flood),
            (Ending::Success, Verdict::Accepted) => None,
            _ if is_loose => (!are_answers_right).then_some(Fault::Answer),
            (Ending::Success, Verdict::PresentationError) => Some(Fault::Spacing),
            _ if are_answers_right => Some(Fault::Wording),
            _ => Some(Fault::Answer),
        }
    }

    pub fn ended_well(&self) -> bool {
        matches!(self.execution.ending, Ending::Success)
    }

    /// Whether it ended well with the right answers, however it worded them.
    pub fn has_right_answers(&self) -> bool {
        matches!(self.fault, None | Some(Fault::Wording | Fault::Spacing))
    }

    /// Whether it printed the right answer to every query and no other, however it then ended.
    pub fn printed_right_answers(&self) -> bool {
        self.is_in_step() && self.wrong_places().next().is_none()
    }

    /// With an answer too many or too few, nobody can tell which query a line was for.
    pub fn is_in_step(&self) -> bool {
        self.replies.len() == self.queries.len() && self.surplus == 0
    }

    pub fn wrong_places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.replies.len()).filter(|&place| !self.replies[place].is_right)
    }

    /// The first query that certainly got a wrong answer, and that answer.
    pub fn wrong_reply(&self) -> Option<(&str, &Reply)> {
        let place = self.wrong_places().next()?;
        (self.fault == Some(Fault::Answer) && self.is_in_step())
            .then(|| (&*self.queries[place], &self.replies[place]))
    }
}
