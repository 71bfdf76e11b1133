//! One run of the solution on some queries, and what is wrong with it.

use std::time::Duration;

use crate::solver::stream::GrammarSolver;
use crate::tools::problem::Problem;
use crate::tools::stress::loose::{self, Word};
use crate::tools::stress::method::Method;
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::replies::{Mark, Reply};
use crate::tools::stress::run::{Ending, Execution};
use crate::tools::verdict::{Judge, Judgement, Source, Verdict};

pub struct Trial {
    pub problem: &'static Problem,
    pub method: Method,
    pub time_limit: Duration,
    pub queries: Vec<QueryLine>,
    pub execution: Execution,
    /// Its stdout without colour codes. The replies are parts of this.
    pub text: String,
    pub replies: Vec<Reply>,
    /// How many more answers there are than queries.
    pub surplus: usize,
    pub fault: Option<Fault>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// Answers are wrong, missing or surplus, whatever words stand around them.
    Answer,
    /// Nothing tells which of several answers is meant. That gives no verdict.
    Unclear,
    /// The answers are right, but they are not in the problem's format.
    Misworded,
    /// The answers are right, but the output is not plain text: it "has a byte-order mark".
    Encoding(&'static str),
    Spacing,
    Crash,
    Timeout,
    Flood,
    /// The sanitizers found it.
    Caught,
}

/// How a run went, in brief: its fault, and whether it wrote to stderr.
pub type Summary = (Option<Fault>, bool);
pub const CLEAN: Summary = (None, false);

impl Fault {
    pub fn verdict(self) -> Option<&'static str> {
        match self {
            Fault::Answer | Fault::Misworded | Fault::Encoding(_) | Fault::Flood => Some("WA"),
            Fault::Spacing => Some("PE"),
            Fault::Crash | Fault::Caught => Some("RE"),
            Fault::Timeout => Some("TLE"),
            Fault::Unclear => None,
        }
    }
}

impl Trial {
    /// `right` is the right output.
    pub fn find_fault(&self, right: &str) -> Option<Fault> {
        match self.execution.ending {
            Ending::Success if self.execution.stdout == right.as_bytes() => None,
            Ending::Success => self.fault_in_output(),
            Ending::Failure(_) if self.may_exit_as_it_likes() => self.fault_in_output(),
            Ending::Failure(_) => Some(Fault::Crash),
            Ending::TimedOut | Ending::PipesHeld => Some(Fault::Timeout),
            Ending::Flooded(_) => Some(Fault::Flood),
            Ending::Caught => Some(Fault::Caught),
        }
    }

    /// A free problem wants only answers, so a prompt loop may end in Python's `EOFError`.
    fn may_exit_as_it_likes(&self) -> bool {
        self.method.template().is_some()
            && self.execution.ending.is_exit()
            && self.has_all_answers()
    }

    fn fault_in_output(&self) -> Option<Fault> {
        let judgement = self.judgement();
        let is_exact = self.method.is_exact();
        let fault = match judgement.verdict() {
            Verdict::Accepted => None,
            Verdict::PresentationError if is_exact => Some(Fault::Spacing),
            _ if self.printed_right_answers() => is_exact.then_some(Fault::Misworded),
            _ if self.is_in_step() && self.wrong_places().next().is_none() => Some(Fault::Unclear),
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

    pub fn summary(&self) -> Summary {
        (self.fault, !self.execution.stderr.is_empty())
    }

    pub fn text_of(&self, reply: &Reply) -> &str {
        &self.text[reply.span.clone()]
    }

    pub fn words(&self) -> Vec<Word<'_>> {
        loose::words(&self.text, self.problem.kind)
    }

    /// The values of those of its words that can be answers.
    pub fn answers(&self) -> Vec<f64> {
        self.words().iter().filter_map(|word| word.value).collect()
    }

    pub fn answer_count(&self) -> usize {
        self.replies.len() + self.surplus
    }

    pub fn ended_well(&self) -> bool {
        !self.was_stopped() && !matches!(self.fault, Some(Fault::Crash | Fault::Caught))
    }

    pub fn timed_out(&self) -> bool {
        self.fault == Some(Fault::Timeout)
    }

    /// Whether it went past the limit on time or on output.
    pub fn was_stopped(&self) -> bool {
        matches!(self.fault, Some(Fault::Timeout | Fault::Flood))
    }

    /// Whether a busy or full machine may be all that is wrong with it.
    pub fn was_only_cut_off(&self) -> bool {
        (self.was_stopped() || self.execution.ending.is_kill())
            && self.replies.iter().all(|reply| reply.mark != Mark::Wrong)
    }

    pub fn is_wrong_or_has_crashed(&self) -> bool {
        matches!(self.fault, Some(Fault::Answer | Fault::Crash)) && !self.was_only_cut_off()
    }

    /// Whether it ended well with the right answers, however it worded them.
    pub fn has_right_answers(&self) -> bool {
        self.ended_well() && !matches!(self.fault, Some(Fault::Answer | Fault::Unclear))
    }

    /// Whether it printed the right answer to every query and no other, however it then ended.
    pub fn printed_right_answers(&self) -> bool {
        self.is_in_step() && self.replies.iter().all(|reply| reply.mark == Mark::Right)
    }

    pub fn has_all_answers(&self) -> bool {
        self.is_in_step() && self.replies.iter().all(|reply| reply.mark != Mark::Missing)
    }

    /// With an answer too many or too few, nobody can tell which query a line was for.
    pub fn is_in_step(&self) -> bool {
        self.answer_count() == self.queries.len()
    }

    /// Where numbers stand between the answers, nobody can tell how many are missing or surplus.
    pub fn can_be_counted(&self) -> bool {
        self.is_in_step() || self.method.template().map_or(true, |it| it.step == 1)
    }

    pub fn wrong_places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.replies.len())
            .filter(|&at| matches!(self.replies[at].mark, Mark::Wrong | Mark::Missing))
    }

    pub fn unclear_reply(&self) -> Option<(&str, &Reply)> {
        let place = self.replies.iter().position(|reply| reply.mark == Mark::Unclear)?;
        Some((&self.queries[place], &self.replies[place]))
    }

    /// The first query that certainly got a wrong reply, and that reply.
    pub fn wrong_reply(&self) -> Option<(&str, &Reply)> {
        let place = self.wrong_places().next()?;
        (self.fault == Some(Fault::Answer) && self.is_in_step())
            .then(|| (&*self.queries[place], &self.replies[place]))
    }
}
