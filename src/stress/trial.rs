//! One run of the solution on some queries, and what is wrong with it.

use std::ops::Range;

use crate::problem::QueryKind;
use crate::stream::lines::is_line_end;
use crate::stream::GrammarSolver;
use crate::stress::loose::{self, Word};
use crate::stress::run::{Ending, Execution};
use crate::stress::{function, Calling, Line, Reading, Stress};
use crate::verdict::{Judge, Judgement, Source, Verdict};

pub struct Trial {
    pub queries: Vec<Line>,
    pub execution: Execution,
    pub fault: Option<Fault>,
    /// What a judge would make of the output, however the run ended.
    pub judgement: Judgement,
    /// The output's answers, each set beside the query in the same place.
    pub replies: Vec<Reply>,
    /// How many more answers there are than queries.
    pub surplus: usize,
    kind: QueryKind,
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
    /// The sanitizers found it.
    Caught,
}

/// The part of stdout that stands for one query: a line, a call, or all of it.
pub struct Reply {
    span: Range<usize>,
    pub is_right: bool,
    /// It is just as the problem wants it.
    pub is_exact: bool,
}

impl Trial {
    /// `right` is the right output.
    pub fn new(
        stress: &Stress,
        queries: &[Line],
        right: &str,
        execution: Execution,
    ) -> Result<Trial, String> {
        let (input, stdout) = (stress.problem.input(queries), &execution.stdout[..]);
        let judgement = Judge::new(Box::new(GrammarSolver)).judge(
            Source { name: "the input".into(), reader: input.as_bytes(), may_be_endless: false },
            Source { name: stress.solution.name().into(), reader: stdout, may_be_endless: false },
            Some(stress.problem.format),
        )?;
        let (replies, surplus) = replies(stress, right, &execution);
        let (queries, kind) = (queries.to_vec(), stress.problem.kind);
        let mut trial =
            Trial { queries, execution, fault: None, judgement, replies, surplus, kind };
        trial.fault = trial.find_fault(stress);
        Ok(trial)
    }

    fn find_fault(&self, stress: &Stress) -> Option<Fault> {
        let are_answers_right = self.printed_right_answers();
        match (self.execution.ending, self.judgement.verdict()) {
            (Ending::Failure(_), _) => Some(Fault::Crash),
            (Ending::TimedOut | Ending::PipesHeld, _) => Some(Fault::Timeout),
            (Ending::Flooded, _) => Some(Fault::Flood),
            (Ending::Caught, _) => Some(Fault::Caught),
            (Ending::Success, Verdict::Accepted) => None,
            _ if stress.reading != Reading::Exact => (!are_answers_right).then_some(Fault::Answer),
            (Ending::Success, Verdict::PresentationError) => Some(Fault::Spacing),
            _ if are_answers_right => Some(Fault::Wording),
            _ => Some(Fault::Answer),
        }
    }

    pub fn text_of(&self, reply: &Reply) -> &[u8] {
        &self.execution.stdout[reply.span.clone()]
    }

    /// The word that is taken for the answer. Its place is within the reply's text.
    pub fn word_of(&self, reply: &Reply) -> Option<Word<'_>> {
        loose::answer_in(self.text_of(reply), self.kind)
    }

    pub fn last_answer(&self) -> Option<f64> {
        loose::answer_in(&self.execution.stdout, self.kind).map(|word| word.value)
    }

    /// How many lines of stdout hold an answer.
    pub fn answer_lines(&self) -> usize {
        lines_with_answers(&self.execution.stdout, self.kind).count()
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

    /// The first query that certainly got a wrong reply, and that reply.
    pub fn wrong_reply(&self) -> Option<(&str, &Reply)> {
        let place = self.wrong_places().next()?;
        (self.fault == Some(Fault::Answer) && self.is_in_step())
            .then(|| (&*self.queries[place], &self.replies[place]))
    }
}

/// The replies, and how many surplus answers follow them.
fn replies(stress: &Stress, right: &str, execution: &Execution) -> (Vec<Reply>, usize) {
    let (kind, mut stdout) = (stress.problem.kind, &execution.stdout[..]);
    if stress.reading != Reading::Calls && !matches!(execution.ending, Ending::Success) {
        // It may have been cut off in the middle of a line.
        stdout = &stdout[..stdout.iter().rposition(|&byte| is_line_end(byte)).unwrap_or(0)];
    }
    let value = |text: &[u8]| loose::answer_in(text, kind).map(|word| word.value);
    let reply = |(right, span): (&str, Range<usize>)| Reply {
        is_right: value(&stdout[span.clone()]) == value(right.as_bytes()),
        is_exact: stdout[span.clone()] == *right.as_bytes(),
        span,
    };
    if stress.reading == Reading::Calls {
        return (right.lines().zip(function::calls(stdout)).map(reply).collect(), 0);
    }
    // With one run a query, the last answer counts, and what comes before it is wording.
    if stress.calling != Calling::Stdin && !right.is_empty() {
        let last = lines_with_answers(stdout, kind).last();
        let whole = last.map(|last| reply((right.trim_end(), 0..last.end)));
        if let Some(whole) = whole.filter(|it| stress.reading != Reading::Exact || it.is_right) {
            return (vec![whole], 0);
        }
    }
    let mut spans = lines_with_answers(stdout, kind);
    (right.lines().zip(spans.by_ref()).map(reply).collect(), spans.count())
}

fn lines_with_answers(stdout: &[u8], kind: QueryKind) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut next_start = 0;
    stdout.split(|&byte| is_line_end(byte)).filter_map(move |line| {
        let span = next_start..next_start + line.len();
        next_start = span.end + 1;
        loose::answers_in(line, kind).next().map(|_| span)
    })
}
