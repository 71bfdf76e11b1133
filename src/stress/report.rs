//! Puts the evidence into words. Nothing here runs the program, or guesses.

use std::path::Path;

use crate::explain::{reason, Style};
use crate::layout::{counted, indented, with_commas};
use crate::stress::blame::{Cause, Finding};
use crate::stress::run::Ending;
use crate::stress::search::{Failure, Pass, Tally};
use crate::stress::shrink::FEW_LINES;
use crate::stress::trial::{Fault, Trial};
use crate::stress::{quote, Calling, Stress};

const RECIPE: &str = "To test a function, see \"A bare function\" in src/docs/stress.md.\n";
const MUTE: &str = "It printed nothing at all: it may be reading or writing a file.\n";

pub fn acceptance(stress: &Stress, pass: &Pass) -> String {
    let all = if pass.is_whole_domain { ", which covers all that there are" } else { "" };
    format!("AC: right on {}{all}.\n", stress.problem.kind.counted(pass.asked))
}

pub fn rejection(stress: &Stress, failure: &Failure, finding: &Finding, style: Style) -> String {
    let report = Report { stress, name: &stress.program.name, failure, trial: &finding.trial };
    let (summary, details) = report.summary_and_details(&finding.cause, style);
    let verdict = match finding.trial.fault {
        Some(Fault::Spacing) => "PE",
        Some(Fault::Crash) => "RE",
        Some(Fault::Timeout) => "TLE",
        _ => "WA",
    };
    format!("{verdict}: {summary}\n{}", indented(&(details + &report.stderr()), 2))
}

/// What went wrong in one run, to follow the program's name.
pub fn symptom(trial: &Trial) -> String {
    let answers = counted((trial.replies.len() + trial.surplus) as u64, "answer");
    match (trial.execution.ending, trial.fault) {
        (Ending::Failure(status), _) => format!("ends with {status}"),
        (Ending::TimedOut, _) => "runs past the time limit".into(),
        (Ending::PipesHeld, _) => "ends, but leaves a child that runs past the time limit".into(),
        (Ending::Flooded, _) => {
            let limit = with_commas(trial.execution.stdout.len() as u64);
            format!("prints over {limit} bytes, and was stopped")
        }
        (_, Some(Fault::Wording)) => "words its answers wrongly".into(),
        (_, Some(Fault::Spacing)) => "gets its white space wrong".into(),
        _ if trial.is_in_step() => "gives a wrong answer".into(),
        _ => format!("prints {answers}, not {}", with_commas(trial.queries.len() as u64)),
    }
}

struct Report<'a> {
    stress: &'a Stress<'a>,
    name: &'a str,
    failure: &'a Failure,
    /// The run that is shown.
    trial: &'a Trial,
}

impl Report<'_> {
    fn summary_and_details(&self, cause: &Cause, style: Style) -> (String, String) {
        let (name, execution) = (self.name, &self.trial.execution);
        let case = |introduction: &str, remark: &str| {
            let details = self.input() + &self.output() + remark + &self.drawing(style);
            let fault = self.fault();
            let gap = if fault.len() + introduction.len() < 90 { " " } else { "\n" };
            (format!("{fault}.{gap}{introduction}:"), details + &self.wording_advice())
        };
        match cause {
            Cause::Calling(wanted) => self.calling(*wanted),
            Cause::SameOutput if execution.stdout.is_empty() => {
                (format!("{name} gives no answer, whatever it is asked."), [MUTE, RECIPE].concat())
            }
            Cause::SameOutput => (
                format!("{name} prints the same output, whatever it is asked."),
                format!("It printed {}.\n{RECIPE}", quote::output(&execution.stdout)),
            ),
            Cause::AnyInput => {
                let is_mute = execution.stdout.is_empty() && execution.stderr.is_empty();
                let remark =
                    if is_mute && self.trial.fault == Some(Fault::Crash) { MUTE } else { "" };
                case("Other queries fail in the same way, so this one is only an example", remark)
            }
            Cause::Slow(finished) => self.slowness(finished),
            Cause::Queries { is_out_of_time: false, keeps_state } => {
                case("The smallest input that shows it", &self.state(*keeps_state))
            }
            Cause::Queries { is_out_of_time: true, keeps_state } => {
                case("The smallest input found in the time allowed", &self.state(*keeps_state))
            }
            Cause::SmallerIsUnsteady => {
                case("Smaller inputs do not fail every time. The input was", "")
            }
            Cause::DoesNotRepeat => case("The failure does not repeat reliably. The input was", ""),
        }
    }

    /// What the failed run did.
    fn fault(&self) -> String {
        let Failure { trial: failed, tally, is_on_repeats } = self.failure;
        let Tally { asked, wrong, missing, surplus } = *tally;
        let (name, asked) = (self.name, self.stress.problem.kind.counted(asked));
        let limit = format!("of {} s", self.stress.time_limit.as_secs_f64());
        let fault = match self.trial.fault {
            fault if fault != failed.fault => {
                format!("{name} gives a wrong answer. Given more queries, it {}", symptom(failed))
            }
            Some(Fault::Timeout) => format!("{name} {} {limit}", symptom(self.trial)),
            Some(Fault::Wording) => format!("right on {asked}, and only the wording differs"),
            Some(Fault::Spacing) => {
                let difference = self.trial.judgement.first_difference();
                format!(
                    "only white space differs: {}",
                    difference.map_or("", |it| it.spacing_fault())
                )
            }
            Some(Fault::Answer) if wrong > 0 => {
                format!("wrong on {} of {asked}", with_commas(wrong + missing))
            }
            Some(Fault::Answer) if missing > 0 => {
                format!("no answer to {} of {asked}", with_commas(missing))
            }
            Some(Fault::Answer) => format!("{} to {asked}", counted(surplus, "surplus answer")),
            _ => format!("{name} {}", symptom(self.trial)),
        };
        fault + if *is_on_repeats { ", in a run that asks queries twice" } else { "" }
    }

    fn calling(&self, wanted: Calling) -> (String, String) {
        let summary = format!(
            "{} takes {}, but was given {}.",
            self.name,
            wanted.in_words(),
            self.stress.calling.in_words()
        );
        let flag =
            |calling: Calling| if calling == Calling::Args { "`--args`" } else { "`--each`" };
        let mut advice = match (self.stress.calling, wanted) {
            (given, Calling::Stdin) => format!("Leave out {} to test it that way.\n", flag(given)),
            (Calling::Stdin, _) => format!("Add {} to test it that way.\n", flag(wanted)),
            _ => format!("Use {} instead to test it that way.\n", flag(wanted)),
        };
        if self.stress.problem.is_judged && wanted != Calling::Stdin {
            advice += "A judge gives all queries on stdin, so there it would fail.\n";
        }
        (summary, advice)
    }

    fn slowness(&self, finished: &Trial) -> (String, String) {
        let counted = |trial: &Trial| self.stress.problem.kind.counted(trial.queries.len() as u64);
        let summary = format!(
            "{} is too slow for {} in the time limit of {} s.",
            self.name,
            counted(self.trial),
            self.stress.time_limit.as_secs_f64()
        );
        let details = format!(
            "It had printed {} of the answers when it was stopped.\n\
             Given only {}, it finished in {:.2} s. No query was found on which it hangs.\n",
            with_commas(self.trial.replies.len() as u64),
            counted(finished),
            finished.execution.time.as_secs_f64(),
        );
        (summary, details)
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

    /// Sets the right output beside the program's. Among several queries, it names one only
    /// if a whole wrong line was printed for that one.
    fn output(&self) -> String {
        let (name, trial) = (self.name, self.trial);
        let right =
            |query: &str| quote::line(self.stress.problem.answer_line(query).trim_end().as_bytes());
        let reading = match trial.wrong_reply() {
            Some((_, reply)) if self.stress.is_loose && reply.word.as_bytes() != reply.line => {
                format!(", which is read as {}", quote::line(reply.word.as_bytes()))
            }
            _ => String::new(),
        };
        if let [query] = &trial.queries[..] {
            let printed = quote::output(&trial.execution.stdout);
            return match right(query) {
                right if right == printed => {
                    format!("chessq says {right}, and {name} printed that\n")
                }
                right => format!("chessq says {right}, but {name} printed {printed}{reading}\n"),
            };
        }
        if let Some((query, reply)) = trial.wrong_reply() {
            let (right, printed) = (right(query), quote::line(&reply.line));
            return format!(
                "for {query}, chessq says {right}, but {name} printed {printed}{reading}\n"
            );
        }
        let printed = quote::output(&trial.execution.stdout);
        format!("{name} printed {printed}\n")
    }

    fn state(&self, keeps_state: bool) -> String {
        let subject = match self.trial.wrong_reply() {
            _ if !keeps_state => return String::new(),
            Some((query, _)) => query,
            None => "Each of these",
        };
        format!(
            "{subject} is right alone, so the program keeps state from one query to the next.\n"
        )
    }

    fn drawing(&self, style: Style) -> String {
        self.trial.wrong_reply().map_or(String::new(), |(query, _)| reason(query.as_bytes(), style))
    }

    fn wording_advice(&self) -> String {
        let Stress { problem, is_loose, .. } = self.stress;
        let is_misworded = self.failure.trial.replies.iter().any(|it| it.is_right && !it.is_exact);
        let fact = match self.trial.fault {
            Some(Fault::Wording) => "",
            Some(Fault::Answer) if !is_loose && is_misworded && self.trial.is_in_step() => {
                "Its wording differs too. "
            }
            _ => return String::new(),
        };
        match problem.is_judged {
            true => format!("{fact}A judge wants the exact wording, and nothing else.\n"),
            false => format!("{fact}This puzzle allows any wording, so add `--loose`.\n"),
        }
    }

    fn stderr(&self) -> String {
        let file_name = Path::new(self.name).file_name().unwrap_or_default().to_string_lossy();
        match quote::stack_trace(&self.trial.execution.stderr, &file_name) {
            trace if trace.is_empty() => trace,
            trace => format!("Its stderr:\n{}", indented(&trace, 2)),
        }
    }
}
