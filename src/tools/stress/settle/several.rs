//! Settles whether a program that reads stdin takes many queries. It does if, given two, it
//! prints a second answer. More text, a crash or a hang shows nothing.
//!
//! ```text
//! given one query    given two
//! 1-8: 4             1-8: 4  1-8: 3            many: the 3 is a second answer
//! 1-8: 4  Again?     1-8: 4  Again?  1-8:      one: the 1 and the 8 are in the template
//! 4  Press Enter     4  Press Enter  Bye in 3  one: that line is not like an answer's
//! ```

use std::time::Duration;

use crate::tools::stress::loose::Word;
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::{simplest_part, QueryLine};
use crate::tools::stress::settle::settled::{has_waited_enough, Runs, Settled, Untested};
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

/// Unless it `may_choose`, the program gets many queries anyway.
pub fn settle(
    tester: &Tester,
    mut template: Template,
    may_choose: bool,
    mut one_a_run: Settled,
) -> Result<Settled, Untested> {
    let alone = &mut one_a_run.probes;
    // A second answer is told by its likeness to the first, so right runs are the best to go by.
    alone.sort_by_key(|run| run.fault.is_some());
    // A slow program may print nothing until it ends, so it gets the time for all its answers.
    let time: Duration = alone.iter().map(|run| run.execution.time).sum();
    let patient = tester.with_limit(tester.time_limit + 2 * time);

    let mut runs = Runs::new();
    let takes_many = prints_second_answer(&patient, [&alone[0], &alone[1]], &template, &mut runs)?;
    if !takes_many && may_choose {
        return Ok(one_a_run);
    }

    // Count how many words each further query adds.
    let probes: Vec<QueryLine> = alone.iter().map(|run| run.queries[0].clone()).collect();
    runs.push(patient.ask_patiently(&probes)?);
    for run in &runs {
        let added = run.words().len().saturating_sub(template.length) / (run.queries.len() - 1);
        template.step = template.step.max(added);
    }
    let many = Method::Program(Calling::Stdin, Reading::Beside(template));
    // A wrong answer can make these runs look unclear too. The search will show it as what it is.
    match alone.iter().all(|run| run.fault.is_none()) {
        true => Settled::unless_unclear(tester, many, &runs),
        false => Ok(Settled { method: many, ..one_a_run }),
    }
}

/// A loop with a bug may answer only some second lines, or only after some first ones. So each of
/// the two queries is followed by its simplest part, and by the other. The runs are added to `runs`.
fn prints_second_answer(
    tester: &Tester,
    [a, b]: [&Trial; 2],
    template: &Template,
    runs: &mut Runs,
) -> Result<bool, String> {
    for (one, other) in [(a, b), (b, a)] {
        let first = &one.queries[0];
        let mut earlier: Option<Vec<f64>> = None;
        for second in [simplest_part(first), other.queries[0].clone()] {
            let two = tester.ask(&[first.clone(), second])?;
            runs.push(two.clone());
            if two.words().len() > one.words().len() {
                // An answer may equal a number of the template. Then it shows by changing.
                let has_changed =
                    earlier.replace(two.answers()).is_some_and(|it| it != two.answers());
                if has_changed
                    || count_answers(&two, one, template) > count_answers(one, one, template)
                {
                    return Ok(true);
                }
            }
            if has_waited_enough(runs) {
                return Ok(false);
            }
        }
    }
    Ok(false)
}

/// The numbers of `run` that are not in the template, and stand in a line like the answer of `one`.
fn count_answers(run: &Trial, one: &Trial, template: &Template) -> usize {
    let words = one.words();
    let usual = template.places_of(0).find_map(|at| words.get(at)).map(|it| phrase_around(it, one));
    let is_answer = |word: &&Word| {
        word.value.is_some() && !template.has(word) && Some(phrase_around(word, run)) == usual
    };
    run.words().iter().filter(is_answer).count()
}

/// For the 4 in `g2 a8 takes 4 moves`, the letters of `takes moves`.
fn phrase_around(word: &Word, run: &Trial) -> String {
    let parts = run.text[word.line.clone()].split(|it: char| !it.is_alphanumeric());
    parts.filter(|part| *part != word.text && part.chars().all(char::is_alphabetic)).collect()
}
