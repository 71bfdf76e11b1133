//! What an AC covers, and what the author should still know.

use std::rc::Rc;

use crate::problem::QueryKind;
use crate::stress::ask::Rewrite;
use crate::stress::conclude::Shortfall;
use crate::stress::evidence::Picked;
use crate::stress::plan::usual_run_size;
use crate::stress::trial::Trial;
use crate::stress::{Calling, Plan, Stress};

pub struct Acceptance {
    pub asked: u64,
    pub is_whole_domain: bool,
    pub picked: Option<Picked>,
    pub shortfall: Option<Shortfall>,
    pub warnings: Vec<Warning>,
}

pub enum Warning {
    /// About the output's encoding, in the words that `check` uses.
    Encoding(String),
    /// This run failed on the form of input that is named.
    Form(&'static str, Rc<Trial>),
    /// This run passed, but wrote to stderr.
    Stderr(Rc<Trial>),
}

/// Input that a judge neither promises nor rules out.
struct Form {
    name: &'static str,
    /// How many times as many queries it has as a run that passed.
    scale: u32,
    rewrite: Rewrite,
}

const FORMS: [Form; 5] = [
    Form { name: "no last line end", scale: 1, rewrite: |input| input.trim_end().into() },
    Form { name: "a blank last line", scale: 1, rewrite: |input| input + "\n" },
    Form { name: "CRLF line ends", scale: 1, rewrite: |input| input.replace('\n', "\r\n") },
    Form {
        name: "a blank at the end of each line",
        scale: 1,
        rewrite: |input| input.replace('\n', " \n"),
    },
    Form { name: "five times as many boards", scale: 5, rewrite: |input| input },
];

impl Acceptance {
    /// Every run of `plan` must have passed.
    pub fn draw(
        stress: &Stress,
        plan: &Plan,
        shortfall: Option<Shortfall>,
    ) -> Result<Acceptance, String> {
        let finished = stress.seen().largest_finished.clone();
        let encoding = finished.iter().flat_map(|trial| trial.judgement.warnings());
        let mut warnings: Vec<Warning> = encoding.map(Warning::Encoding).collect();
        if stress.problem.is_judged && stress.calling == Calling::Stdin {
            warnings.extend(try_forms(stress, plan)?);
        }
        warnings.extend(stress.seen().noisy_run.clone().map(Warning::Stderr));
        Ok(Acceptance {
            asked: plan.count(),
            is_whole_domain: plan.is_whole_domain(stress.problem.kind),
            picked: stress.seen().picked.clone(),
            shortfall,
            warnings,
        })
    }
}

fn try_forms(stress: &Stress, plan: &Plan) -> Result<Vec<Warning>, String> {
    let kind = stress.problem.kind;
    let mut passed = plan.runs(stress.problem, stress.calling).next().unwrap_or_default();
    passed.truncate(usual_run_size(kind) as usize);
    let mut warnings = Vec::new();
    for form in FORMS.iter().filter(|form| form.scale == 1 || kind == QueryKind::Board) {
        let queries = vec![&passed[..]; form.scale as usize].concat();
        let scaled = Stress { time_limit: stress.time_limit * form.scale, ..*stress };
        let trial = scaled.ask_in_form(&queries, form.rewrite)?;
        warnings.extend(trial.fault.map(|_| Warning::Form(form.name, trial)));
    }
    Ok(warnings)
}
