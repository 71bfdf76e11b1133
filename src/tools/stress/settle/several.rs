//! Settles whether a program that reads stdin takes many queries. It does if, given two, it
//! prints a second answer. More text, a crash or a hang shows nothing.
//!
//! ```text
//! given one query     given two
//! 1-8: 4              1-8: 4  1-8: 2        many: the 2 is a second answer
//! 1-8: 4  Again?      1-8: 4  Again?  1-8:  one: the 1 and the 8 are in the template
//! ```

use std::rc::Rc;
use std::time::Duration;

use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::{simplest_part, QueryLine};
use crate::tools::stress::settle::settled::{has_waited_enough, Runs, Settled};
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

/// `alone` has a run for each probe. Unless it `may_choose`, the program gets many queries anyway.
pub fn settle(
    tester: &Tester,
    mut template: Template,
    may_choose: bool,
    alone: &[Rc<Trial>],
) -> Result<Settled, String> {
    let one_a_run = Method::Program(Calling::Each, Reading::Beside(template.clone()));
    let is_right = |run: &Trial| tester.with_method(&one_a_run).read_again(run).fault.is_none();
    // Every run below starts with the query of `one`. A large answer is the least likely to stand
    // in a message such as "expected 1 line, got 2".
    let answer =
        |run: &Trial| tester.problem.answer_line(&run.queries[0]).trim().parse::<u8>().ok();
    let one =
        alone.iter().max_by_key(|run| (is_right(run), answer(run))).expect("there are probes");
    // A slow program may print nothing until it ends, so it gets the time for all its answers.
    let time: Duration = alone.iter().map(|run| run.execution.time).sum();
    let patient = tester.with_limit(tester.time_limit + 2 * time);

    let mut probes: Vec<QueryLine> = alone.iter().map(|run| run.queries[0].clone()).collect();
    let mut runs = ask_two_at_a_time(&patient, one, &probes, &template)?;
    if may_choose && !has_second_answer(one, &runs, &template) {
        return Ok(Settled::Ready(one_a_run));
    }

    // Count how many words each further query adds.
    probes.sort_by_key(|probe| *probe != one.queries[0]);
    runs.push(patient.ask_patiently(&probes)?);
    for run in &runs {
        let added = run.words().len().saturating_sub(template.length) / (run.queries.len() - 1);
        template.step = template.step.max(added);
    }
    let many = Method::Program(Calling::Stdin, Reading::Beside(template));
    // A wrong answer can make these runs look unclear too. The search will show it as what it is.
    match alone.iter().all(|run| is_right(run)) {
        true => Ok(Settled::unless_unclear(tester, many, &runs)),
        false => Ok(Settled::Ready(many)),
    }
}

/// A loop with a bug may answer only some second lines, so a few are tried, the simplest first.
fn ask_two_at_a_time(
    tester: &Tester,
    one: &Trial,
    probes: &[QueryLine],
    template: &Template,
) -> Result<Runs, String> {
    let first = &one.queries[0];
    let mut runs = Runs::new();
    for second in probes.iter().take(2).cloned().chain([simplest_part(first)]).rev() {
        runs.push(tester.ask(&[first.clone(), second])?);
        if has_waited_enough(&runs) || has_second_answer(one, &runs, template) {
            break;
        }
    }
    Ok(runs)
}

/// Whether one of the `runs` gives the answer of `one`, and then another.
fn has_second_answer(one: &Trial, runs: &[Rc<Trial>], template: &Template) -> bool {
    let first_answer = |run: &Trial| run.words().get(template.first_place())?.value;
    let goes_on = |run: &&Rc<Trial>| {
        run.words().len() > one.words().len() && first_answer(run) == first_answer(one)
    };
    let longer: Vec<&Rc<Trial>> = runs.iter().filter(goes_on).collect();
    let count_answers = |run: &Trial| {
        run.words().iter().filter(|word| word.value.is_some() && !template.has(word)).count()
    };
    // An answer may equal a number of the template. Then it shows by changing with the second query.
    longer
        .iter()
        .any(|run| count_answers(run) > count_answers(one) || run.answers() != longer[0].answers())
}
