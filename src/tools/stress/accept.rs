//! What an AC covers, and what the author should still know.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use crate::tools::problem::likeliest::LIKELIEST_PAIRS;
use crate::tools::problem::QueryKind;
use crate::tools::stress::method::Calling;
use crate::tools::stress::plan::{Plan, QueryLine};
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

pub struct Acceptance {
    /// A run of one query, if its answer was picked out of other words.
    pub example: Option<Rc<Trial>>,
    /// The first run that wrote to stderr.
    pub with_stderr: Option<Rc<Trial>>,
    /// How many queries the sanitizers checked, if the language has them.
    pub sanitized: Option<u64>,
    /// The name of each form of input on which a run failed, and that run.
    pub failed_forms: Vec<(&'static str, Rc<Trial>)>,
}

/// Input that a judge neither promises nor rules out.
struct InputForm {
    name: &'static str,
    /// How many times as many queries it has as a run that passed.
    scale: u32,
    rewrite: fn(String) -> String,
}

const FORMS: [InputForm; 5] = [
    InputForm { name: "no last line end", scale: 1, rewrite: |input| input.trim_end().into() },
    InputForm { name: "a blank last line", scale: 1, rewrite: |input| input + "\n" },
    InputForm { name: "CRLF line ends", scale: 1, rewrite: |input| input.replace('\n', "\r\n") },
    InputForm {
        name: "a blank at the end of each line",
        scale: 1,
        rewrite: |input| input.replace('\n', " \n"),
    },
    InputForm { name: "five times as many boards", scale: 5, rewrite: |input| input },
];

/// Every round of `plan` must have passed.
pub fn accept(
    tester: &Tester,
    plan: &Plan,
    mut examples: Vec<Rc<Trial>>,
    with_stderr: Option<Rc<Trial>>,
    sanitized: Option<u64>,
) -> Result<Acceptance, String> {
    let mut failed_forms = Vec::new();
    if tester.problem.is_judged && tester.method.calling() == Calling::Stdin {
        let queries = plan.usual_run(tester.problem);
        let is_boards = tester.problem.kind == QueryKind::Board;
        for form in FORMS.iter().filter(|form| form.scale == 1 || is_boards) {
            let time_limit = tester.time_limit * form.scale;
            let tester = Tester { time_limit, form: form.rewrite, ..*tester };
            let trial = tester.ask_patiently(&vec![&queries[..]; form.scale as usize].concat())?;
            failed_forms.extend(trial.fault.map(|_| (form.name, trial)));
        }
    }
    // An answer may equal a number of the template, which would hide the choice. So the example is
    // the run that has more numbers to choose from.
    examples.retain(|run| run.fault.is_none() && run.replies.iter().any(|it| it.picked.is_some()));
    let choice = |run: &Rc<Trial>| {
        HashSet::<u64>::from_iter(run.answers().into_iter().map(f64::to_bits)).len()
    };
    let example = examples.into_iter().max_by_key(choice);
    Ok(Acceptance { example, with_stderr, sanitized, failed_forms })
}

/// Runs of two queries that have different answers.
pub fn examples(tester: &Tester, plan: &Plan) -> Result<Vec<Rc<Trial>>, String> {
    let queries = plan.queries().take(LIKELIEST_PAIRS);
    let by_answer: BTreeMap<String, QueryLine> =
        queries.map(|query| (tester.problem.answer_line(&query), query)).collect();
    by_answer.into_values().rev().take(2).map(|query| tester.ask(&[query])).collect()
}
