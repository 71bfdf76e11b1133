//! Phrases that all reports share.

use crate::tools::layout::{counted, indented, quoted_line, with_commas};
use crate::tools::stress::function::Step;
use crate::tools::stress::method::{AnswerIs, Calling, Calls, Method, Reading};
use crate::tools::stress::quote;
use crate::tools::stress::replies::{Picked, Reply};
use crate::tools::stress::run::Ending;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::{Fault, Trial};

/// How the solution is called, and how its answers are read.
pub fn method(method: &Method) -> String {
    let calling = match method.calling() {
        Calling::Stdin => "all queries on stdin",
        Calling::Each => "one query a run, on stdin",
        Calling::Args => "one query a run, as arguments",
    };
    match method {
        Method::Program(_, Reading::Exact) => format!("{calling}; exact wording"),
        Method::Program(..) => format!("{calling}; any wording"),
        Method::Function(Calls { answer: AnswerIs::Returned, .. }) => {
            "one call for each query; the answer is what it returns".into()
        }
        Method::Function(_) => "one call for each query; the answer is what it prints".into(),
    }
}

/// A query as the solution gets it: `g2 a8`, or for a function `moves("g2", "a8")`.
pub fn asked(tester: &Tester, query: &str) -> String {
    match tester.method {
        Method::Function(Calls { name, .. }) => {
            format!("{}(\"{}\")", quote::path(name.as_ref()), query.replace(' ', "\", \""))
        }
        Method::Program(..) => query.into(),
    }
}

/// One reply, such as `mine.c printed "4"`.
pub fn said(tester: &Tester, reply: &str) -> String {
    if !tester.method.is_function() {
        return format!("{} printed {}", tester.solution.name(), quote::output(reply.as_bytes()));
    }
    let call = Step::of(reply);
    let [printed, returned] = [call.printed, call.returned].map(|it| quote::output(it.as_bytes()));
    match call.printed {
        "" => format!("the function returned {returned}"),
        _ => format!("the function printed {printed}, and returned {returned}"),
    }
}

/// Which word of `reply` is its answer, if it has other words. Of a long one, it shows that line.
pub fn read_as(trial: &Trial, reply: &Reply) -> String {
    let Some(Picked { word, line }) = reply.picked.as_deref() else { return String::new() };
    let text = trial.method.part_of(trial.text_of(reply));
    match text.lines().count() > quote::FIRST_LINES + 1 {
        true => format!(
            "That is read as {word}, from {}.\n",
            quoted_line(text[line.clone()].as_bytes())
        ),
        false => format!("That is read as {word}.\n"),
    }
}

/// What went wrong in one run, to follow the solution's name.
pub fn symptom(trial: &Trial) -> String {
    let answers = counted(trial.answer_count() as u64, "answer");
    match (trial.execution.ending, trial.fault) {
        (Ending::Failure(status), Some(Fault::Crash)) => format!("ends with {status}"),
        (Ending::Caught, _) => "is stopped by the sanitizers".into(),
        (Ending::TimedOut, _) => "runs past the time limit".into(),
        (Ending::PipesHeld, _) => "ends, but leaves a child that runs past the time limit".into(),
        (Ending::Flooded(limit), _) => {
            format!("prints over {} bytes, and is stopped", with_commas(limit as u64))
        }
        (_, Some(Fault::Misworded | Fault::Encoding(_))) => "words its answers wrongly".into(),
        (_, Some(Fault::Spacing)) => "gets its white space wrong".into(),
        (_, Some(Fault::Unclear)) => "gives no clear answer".into(),
        _ if trial.has_all_answers() => "gives a wrong answer".into(),
        _ if trial.is_in_step() || !trial.can_be_counted() => {
            "does not give each query one answer".into()
        }
        _ => format!("prints {answers}, not {}", with_commas(trial.queries.len() as u64)),
    }
}

/// A run's stderr under `heading`, or nothing if it is empty.
pub fn stderr_under(heading: &str, tester: &Tester, trial: &Trial) -> String {
    match quote::stack_trace(&trial.execution.stderr, tester.solution.name()) {
        messages if messages.is_empty() => messages,
        messages => format!("{heading}:\n{}", indented(&messages, 2)),
    }
}
