//! What to ask, and how it is cut into runs.

use std::collections::HashSet;
use std::iter;

use crate::problem::generate::Generator;
use crate::problem::{Problem, QueryKind};
use crate::stress::{Calling, Line};

/// Few enough for a right solution in a slow language.
const BOARDS_A_RUN: u64 = 1_000;

pub enum Plan {
    Generated(Generator),
    /// The queries of `--input`. There is at least one.
    Given(Vec<Line>),
}

impl Plan {
    pub(super) fn count(&self) -> u64 {
        match self {
            Plan::Generated(generator) => generator.count,
            Plan::Given(queries) => queries.len() as u64,
        }
    }

    pub(super) fn is_whole_domain(&self, kind: QueryKind) -> bool {
        kind.domain_size().is_some_and(|size| match self {
            Plan::Generated(generator) => generator.count >= size,
            Plan::Given(queries) => queries.iter().collect::<HashSet<&Line>>().len() as u64 == size,
        })
    }

    pub(super) fn runs(
        &self,
        problem: &Problem,
        calling: Calling,
    ) -> impl Iterator<Item = Vec<Line>> + '_ {
        let (mut queries, most): (Box<dyn Iterator<Item = Line>>, u64) = match self {
            Plan::Generated(generator) => {
                (Box::new(generator.queries().map(Line::from)), usual_run_size(problem.kind))
            }
            // They go in one run if the problem allows, since their failure may need them all.
            Plan::Given(queries) => (
                Box::new(queries.iter().cloned()),
                problem.case_count_limit.unwrap_or(self.count()),
            ),
        };
        let run_size = if calling == Calling::Stdin { most as usize } else { 1 };
        iter::repeat_with(move || queries.by_ref().take(run_size).collect::<Vec<Line>>())
            .take_while(|run| !run.is_empty())
    }

    /// Where a run holds many queries, two more runs, which between them ask each query of the
    /// first run twice: some at once, and the rest far apart.
    pub(super) fn runs_with_repeats(&self, problem: &Problem, calling: Calling) -> Vec<Vec<Line>> {
        let Some(first) = self.runs(problem, calling).next().filter(|_| calling == Calling::Stdin)
        else {
            return Vec::new();
        };
        let twice = |half: &[Line]| {
            let (near, far) = half.split_at((half.len() + 7) / 8);
            let doubled = near.iter().flat_map(|query| [query, query]);
            far.iter().chain(doubled).chain(far).cloned().collect()
        };
        first.chunks((first.len() + 1) / 2).map(twice).collect()
    }
}

pub fn usual_run_size(kind: QueryKind) -> u64 {
    kind.domain_size().unwrap_or(BOARDS_A_RUN)
}
