//! Words an outcome: the verdict, the input, both answers and a drawing.

use crate::explain::{reason, Style};
use crate::layout::{indented, with_commas};
use crate::problem::generate::Generator;
use crate::query::error::plural;
use crate::query::text::excerpt;
use crate::stress::program::{Ending, OUTPUT_LIMIT};
use crate::stress::trial::{RunVerdict, Trial, WRONG_ANSWER};
use crate::stress::{Failure, Outcome, Shrinking, Stress};
use crate::verdict::{Difference, Verdict};

const QUERIES_SHOWN: usize = 10;
const STDERR_LINES_SHOWN: usize = 5;

impl Stress<'_> {
    pub fn report(&self, outcome: &Outcome, style: Style) -> String {
        let Some(failure @ Failure { trial, .. }) = &outcome.failure else {
            return self.acceptance(outcome.asked);
        };
        let details = [
            self.input(trial),
            self.answers(trial),
            reason(subject(trial), style),
            stderr_end(trial),
            self.advice(trial, outcome).into(),
        ];
        let (verdict, introduction) = (self.verdict(trial, outcome), self.introduction(failure));
        format!("{verdict}. {introduction}:\n{}", indented(&details.concat(), 2))
    }

    /// Such as "1,000 boards".
    pub(super) fn counted(&self, count: u64) -> String {
        format!("{} {}{}", with_commas(count), self.generator.problem.kind.noun(), plural(count))
    }

    fn acceptance(&self, asked: u64) -> String {
        match self.generator.problem.kind.domain_size() {
            Some(all) if asked >= all => {
                format!("AC: right on {}, which covers all that there are.\n", self.counted(asked))
            }
            _ => format!("AC: right on {}.\n", self.counted(asked)),
        }
    }

    fn verdict(&self, trial: &Trial, outcome: &Outcome) -> String {
        let (name, asked) = (self.program.name(), self.counted(outcome.asked));
        let limit = format!("the time limit of {} s", self.time_limit.as_secs_f64());
        match trial.execution.ending {
            Ending::TimedOut => format!("TLE: {name} ran past {limit}"),
            Ending::PipesHeld => format!("TLE: {name} ended, but its child ran past {limit}"),
            Ending::Flooded => {
                format!(
                    "WA: {name} printed over {} bytes, and was stopped",
                    with_commas(OUTPUT_LIMIT as u64)
                )
            }
            Ending::Exited(status) if !status.success() => {
                format!("RE: {name} ended with {status}")
            }
            Ending::Exited(_) if trial.judgement.verdict() == Verdict::PresentationError => {
                let fault =
                    trial.judgement.first_difference().map_or("", Difference::spacing_fault);
                format!("PE: only white space differs: {fault}")
            }
            Ending::Exited(_) if outcome.wrong == 0 => {
                format!("WA: surplus lines follow the right answers to {asked}")
            }
            Ending::Exited(_) => format!("WA: wrong on {} of {asked}", with_commas(outcome.wrong)),
        }
    }

    fn introduction(&self, failure: &Failure) -> String {
        let caveat = match failure.shrinking {
            Shrinking::Finished => return "The smallest input that shows it".into(),
            Shrinking::OutOfTime => return "The smallest input found in the time allowed".into(),
            Shrinking::SmallerIsUnsteady => "Smaller inputs do not fail every time",
            Shrinking::DoesNotRepeat => "The failure does not repeat reliably",
        };
        let Generator { problem, seed, count } = self.generator;
        format!(
            "{caveat}.\nIt came on {}, from number {} of `chessq gen {} --seed {seed} --count {count}`",
            self.counted(failure.trial.queries.len() as u64),
            with_commas(failure.first_query),
            problem.name(),
        )
    }

    fn input(&self, trial: &Trial) -> String {
        let (count, shown) = (trial.queries.len(), trial.queries.len().min(QUERIES_SHOWN));
        let mut text = trial.queries[..shown].join("\n") + "\n";
        if !self.as_arguments {
            text.insert_str(0, &self.generator.problem.header(count as u64));
        }
        if count > shown {
            let more = with_commas((count - shown) as u64);
            text += &format!("and {more} more, which `--save NAME` writes too\n");
        }
        text
    }

    fn advice(&self, trial: &Trial, outcome: &Outcome) -> &'static str {
        let is_mute = trial.verdict() == WRONG_ANSWER && !outcome.has_printed;
        if trial.execution.left_children {
            "Its children were not killed, and may still be running. End a script with `exec`.\n"
        } else if is_mute && self.as_arguments {
            "It printed nothing at all: it may be reading stdin, or reading or writing a file.\n"
        } else if is_mute {
            "It printed nothing at all: it may be reading or writing a file.\n"
        } else {
            ""
        }
    }

    fn answers(&self, trial: &Trial) -> String {
        let name = self.program.name();
        let about = match trial.queries.len() {
            1 => String::new(),
            _ => format!("for {}, ", String::from_utf8_lossy(subject(trial))),
        };
        let Some(difference) = telling_difference(trial) else {
            let right = trial.right_output(self.generator.problem);
            let ours = right.lines().last().unwrap_or_default();
            let theirs = match (trial.judgement.verdict(), trial.execution.ending) {
                (Verdict::Accepted, _) => format!("and {name} printed that"),
                (_, Ending::Flooded) => format!("but {name} printed a line too long to read"),
                _ => format!("but {name} printed nothing"),
            };
            return format!("{about}chessq says \"{ours}\", {theirs}\n");
        };
        let theirs = difference.their_line().unwrap_or_else(|| "nothing".into());
        match difference.our_answer() {
            Some(ours) => format!("{about}chessq says {ours}, but {name} printed {theirs}\n"),
            None => format!("{name} printed a surplus line: {theirs}\n"),
        }
    }
}

/// A program that crashes or is killed loses the answers in its buffer, so a
/// missing line then says nothing about its own query.
fn telling_difference(trial: &Trial) -> Option<&Difference> {
    let ended_well = matches!(trial.verdict(), RunVerdict::Output(_));
    let difference = trial.judgement.first_difference()?;
    (ended_well || difference.their_line().is_some()).then_some(difference)
}

/// The query that got the first wrong answer, or else the last one.
fn subject(trial: &Trial) -> &[u8] {
    let wrong = telling_difference(trial).and_then(|difference| difference.query());
    wrong.unwrap_or(trial.queries[trial.queries.len() - 1].as_bytes())
}

fn stderr_end(trial: &Trial) -> String {
    let stderr = String::from_utf8_lossy(&trial.execution.stderr_end);
    let mut lines: Vec<&str> = stderr.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.is_empty() {
        return String::new();
    }
    lines.drain(..lines.len().saturating_sub(STDERR_LINES_SHOWN));
    let shown: String = lines.iter().map(|line| excerpt(line.as_bytes(), 160) + "\n").collect();
    format!("The end of its stderr:\n{}", indented(&shown, 2))
}
