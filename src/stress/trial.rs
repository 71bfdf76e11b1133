//! One run of the solution on some queries, and what is wrong with it.

use std::time::Duration;

use crate::problem::Problem;
use crate::stream::GrammarSolver;
use crate::stress::loose::Word;
use crate::stress::method::{Method, Reading};
use crate::stress::plan::QueryLine;
use crate::stress::replies::{self, Reply};
use crate::stress::run::{Ending, Execution};
use crate::verdict::{Judge, Judgement, Source, Verdict};

pub struct Trial {
    pub problem: &'static Problem,
    pub method: Method,
    pub time_limit: Duration,
    pub queries: Vec<QueryLine>,
    pub execution: Execution,
    pub replies: Vec<Reply>,
    /// How many more answers there are than queries.
    pub surplus: usize,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// Answers are wrong, missing or surplus, in any wording.
    Answer,
    /// The answers are right, but the words around them are not.
    Wording,
    /// The answers are right, but the output is not plain text: it "has a byte-order mark".
    Encoding(&'static str),
    Spacing,
    Crash,
    Timeout,
    Flood,
    /// The sanitizers found it.
    Caught,
}

impl Trial {
    pub fn find_fault(&self) -> Option<Fault> {
        match self.execution.ending {
            Ending::Success => self.fault_in_output(),
            Ending::Failure(_) => Some(Fault::Crash),
            Ending::TimedOut | Ending::PipesHeld => Some(Fault::Timeout),
            Ending::Flooded => Some(Fault::Flood),
            Ending::Caught => Some(Fault::Caught),
        }
    }

    fn fault_in_output(&self) -> Option<Fault> {
        let judgement = self.judgement();
        let is_exact = self.method.reading == Reading::Exact;
        let fault = match judgement.verdict() {
            Verdict::Accepted => None,
            Verdict::PresentationError if is_exact => Some(Fault::Spacing),
            _ if self.printed_right_answers() => is_exact.then_some(Fault::Wording),
            _ => return Some(Fault::Answer),
        };
        match judgement.encoding_fault.filter(|_| self.problem.is_judged) {
            // An output with no byte-order mark has only its lone CRs wrong.
            Some(_) if self.execution.stdout.is_ascii() => fault.or(Some(Fault::Spacing)),
            Some(flaw) => Some(Fault::Encoding(flaw)),
            None => fault,
        }
    }

    /// What `check` makes of the output.
    pub fn judgement(&self) -> Judgement {
        let input = self.problem.input(&self.queries);
        let [input, output] = [input.as_bytes(), &self.execution.stdout].map(|reader| Source {
            name: String::new(),
            reader,
            may_be_endless: false,
        });
        let mut judge = Judge::new(Box::new(GrammarSolver));
        judge.judge(input, output, Some(self.problem.format)).expect("bytes in memory can be read")
    }

    pub fn text_of(&self, reply: &Reply) -> &[u8] {
        &self.execution.stdout[reply.span.clone()]
    }

    /// The word that is taken for the answer.
    pub fn word_of(&self, reply: &Reply) -> Option<Word<'_>> {
        replies::word_in(self.text_of(reply), self.problem.kind, self.method.reading)
    }

    /// The same, but only if it was picked out of other words.
    pub fn picked_word(&self, reply: &Reply) -> Option<&str> {
        let read =
            String::from_utf8_lossy(replies::read_part(self.text_of(reply), self.method.reading));
        let word = self.word_of(reply)?.text;
        (self.method.reading != Reading::Exact && read.trim() != word).then_some(word)
    }

    pub fn answer_count(&self) -> usize {
        self.replies.len() + self.surplus
    }

    pub fn ended_well(&self) -> bool {
        matches!(self.execution.ending, Ending::Success)
    }

    pub fn timed_out(&self) -> bool {
        self.fault == Some(Fault::Timeout)
    }

    /// Whether it went past the limit on time or on output.
    pub fn was_stopped(&self) -> bool {
        matches!(self.fault, Some(Fault::Timeout | Fault::Flood))
    }

    /// Whether it ended well with the right answers, however it worded them.
    pub fn has_right_answers(&self) -> bool {
        self.ended_well() && self.fault != Some(Fault::Answer)
    }

    /// Whether it printed the right answer to every query and no other, however it then ended.
    pub fn printed_right_answers(&self) -> bool {
        self.is_in_step() && self.wrong_places().next().is_none()
    }

    /// With an answer too many or too few, nobody can tell which query a line was for.
    pub fn is_in_step(&self) -> bool {
        self.answer_count() == self.queries.len()
    }

    pub fn wrong_places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.replies.len()).filter(|&place| !self.replies[place].is_right)
    }

    /// The first query that certainly got a wrong reply, and that reply.
    pub fn wrong_reply(&self) -> Option<(&str, &Reply)> {
        let place = self.wrong_places().next()?;
        (self.fault == Some(Fault::Answer) && self.is_in_step())
            .then(|| (&*self.queries[place], &self.replies[place]))
    }
}
