//! Asks a program each probe alone, and finds its template from what the outputs share.
//!
//! ```text
//! query    a solution        fixed examples    fixed examples and a clock
//! d4 e6    Task 2: 1         Task 2: 4         4 in 12 ms
//! f3 d5    Task 2: 2         Task 2: 4         4 in 15 ms
//! d4 e6                                        4 in 11 ms
//!          `Task 2`, answer  nothing changes   the time changes by itself, so it is no answer
//! ```

use std::rc::Rc;

use crate::tools::problem::generate::{Generator, DEFAULT_SEED};
use crate::tools::problem::Problem;
use crate::tools::stress::method::{Calling, Method, Reading};
use crate::tools::stress::plan::QueryLine;
use crate::tools::stress::settle::settled::{has_waited_enough, Runs};
use crate::tools::stress::template::Template;
use crate::tools::stress::tester::Tester;
use crate::tools::stress::trial::Trial;

const PROBES: usize = 12;

/// Two runs must differ this many more times before the difference is put down to their queries.
const REPEATS: usize = 6;

/// The first two already have different answers.
pub fn probes(problem: &'static Problem) -> Vec<QueryLine> {
    let examples = problem.kind.examples();
    let drawn = Generator { problem, seed: DEFAULT_SEED, count: PROBES as u64 }.queries();
    let others = drawn.filter(|query| !examples.contains(&&**query)).map(QueryLine::from);
    examples.into_iter().map(QueryLine::from).chain(others).take(PROBES).collect()
}

/// Gives the runs, and their template unless no answer in them depends on the query.
pub fn ask_each_alone(
    tester: &Tester,
    calling: Calling,
) -> Result<(Runs, Option<Template>), String> {
    let reading = if tester.method.is_exact() { Reading::Exact } else { Reading::LastInLine };
    let method = Method::Program(calling, reading);
    let tester = &tester.with_method(&method);
    let mut runs = Runs::new();
    for probe in probes(tester.problem) {
        runs.push(tester.ask(&[probe])?);
        if has_waited_enough(&runs) {
            break;
        }
    }
    let ended: Vec<&Trial> = runs.iter().map(|run| &**run).filter(|it| !it.was_stopped()).collect();
    let Some(template) = Template::of(&Vec::from_iter(ended.iter().map(|run| run.words()))) else {
        return Ok((runs, None));
    };
    let method = Method::Program(calling, Reading::Beside(template.clone()));
    let is_right = |run: &Rc<Trial>| tester.read_again(run, &method).printed_right_answers();
    // A clock would not give twelve right answers, so those need no repeats.
    let depends_on_query = runs.iter().all(is_right) || differs_every_time(tester, &ended)?;
    Ok((runs, depends_on_query.then_some(template)))
}

/// Picks two of the `runs` that differ in a number, and repeats them to see if each keeps its own.
fn differs_every_time(tester: &Tester, runs: &[&Trial]) -> Result<bool, String> {
    let Some(first) = runs.iter().max_by_key(|run| run.answers().len()) else { return Ok(false) };
    let first_answers = first.answers();
    let differs = |run: &Trial| {
        // Perl and PHP print nothing for false, so just leaving an answer out is no difference.
        let may_leave_out = !tester.method.is_exact() && run.ended_well() == first.ended_well();
        let is_cut_short = may_leave_out && first_answers.starts_with(&run.answers());
        run.answers() != first_answers && !is_cut_short
    };
    let Some(second) = runs.iter().find(|run| differs(run)) else { return Ok(false) };
    let second_answers = second.answers();
    let mut places: Vec<usize> = (0..first_answers.len()).collect();
    places.retain(|&place| first_answers.get(place) != second_answers.get(place));
    for (run, before) in [(first, &first_answers), (second, &second_answers)].repeat(REPEATS) {
        let again = tester.ask_patiently(&run.queries)?.answers();
        places.retain(|&place| again.get(place) == before.get(place));
        if places.is_empty() {
            return Ok(false);
        }
    }
    Ok(true)
}
