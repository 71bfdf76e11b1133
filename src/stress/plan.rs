//! What to ask, and how it is cut into runs.

use std::collections::HashSet;
use std::iter;
use std::rc::Rc;

use crate::problem::generate::Generator;
use crate::problem::likeliest::{likeliest_first, KINDS_OF_PAIR};
use crate::problem::simpler::simpler_queries;
use crate::problem::{Problem, QueryKind};
use crate::stress::method::Calling;

/// Few enough for a right solution in a slow language.
const BOARDS_A_RUN: u64 = 1_000;
/// A longer run than this is asked only after a quick look at its first queries.
const LONG_RUN: usize = 500;

/// A query as valid input, without its line end. Runs share it, since there may be millions.
pub type QueryLine = Rc<str>;

pub enum Plan {
    Generated(Generator),
    /// The queries of `--input`. There is at least one.
    Given {
        queries: Vec<QueryLine>,
        /// As valid input, they differ from the file in more than line ends.
        is_tidied: bool,
    },
}

/// The queries of one run.
pub struct Round {
    pub queries: Vec<QueryLine>,
    pub stage: Stage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    /// Its queries come after so many others of the plan.
    After(u64),
    /// It asks queries of an earlier round twice.
    Repeats,
}

impl Plan {
    pub(super) fn count(&self) -> u64 {
        match self {
            Plan::Generated(generator) => generator.count,
            Plan::Given { queries, .. } => queries.len() as u64,
        }
    }

    /// How many queries all the rounds hold.
    pub(super) fn count_with_extras(&self, problem: &Problem, calling: Calling) -> u64 {
        let extras =
            self.quick_look(problem, calling).into_iter().chain(self.repeats(problem, calling));
        self.count().saturating_add(extras.map(|round| round.queries.len() as u64).sum())
    }

    pub(super) fn is_whole_domain(&self, kind: QueryKind) -> bool {
        kind.domain_size().is_some_and(|size| match self {
            Plan::Generated(generator) => generator.count >= size,
            Plan::Given { queries, .. } => {
                HashSet::<&QueryLine>::from_iter(queries).len() as u64 == size
            }
        })
    }

    pub(super) fn rounds(
        &self,
        problem: &Problem,
        calling: Calling,
    ) -> impl Iterator<Item = Round> + '_ {
        let size = match self {
            _ if calling != Calling::Stdin => 1,
            Plan::Generated(_) => usual_run_size(problem.kind),
            // They go in one run if the problem allows, since their failure may need them all.
            Plan::Given { .. } => problem.case_count_limit.unwrap_or(self.count()) as usize,
        };
        let mut queries = self.queries();
        let runs = iter::repeat_with(move || Vec::from_iter(queries.by_ref().take(size)));
        let rounds = (0..self.count()).step_by(size).zip(runs);
        let rounds =
            rounds.map(|(earlier, queries)| Round { queries, stage: Stage::After(earlier) });
        self.quick_look(problem, calling)
            .into_iter()
            .chain(rounds)
            .chain(self.repeats(problem, calling))
    }

    pub(super) fn queries(&self) -> Box<dyn Iterator<Item = QueryLine> + '_> {
        match self {
            Plan::Generated(generator) => Box::new(likeliest_first(generator).map(QueryLine::from)),
            Plan::Given { queries, .. } => Box::new(queries.iter().cloned()),
        }
    }

    /// The first queries, up to a whole domain or 1,000 boards.
    pub(super) fn usual_run(&self, problem: &Problem) -> Vec<QueryLine> {
        self.queries().take(usual_run_size(problem.kind)).collect()
    }

    /// With it, a slow program need not answer thousands of queries before a likely bug is shown.
    fn quick_look(&self, problem: &Problem, calling: Calling) -> Option<Round> {
        let run = self.usual_run(problem);
        (calling == Calling::Stdin && run.len() > LONG_RUN)
            .then(|| Round { queries: run[..KINDS_OF_PAIR].to_vec(), stage: Stage::After(0) })
    }

    /// Asks queries of the first run twice: some at once, and the rest far apart. A solution to a
    /// free problem may be slow, so it gets only an eighth of them.
    fn repeats(&self, problem: &Problem, calling: Calling) -> Vec<Round> {
        if calling != Calling::Stdin {
            return Vec::new();
        }
        let eighth = |queries: &[QueryLine]| (queries.len() + 7) / 8;
        let twice = |queries: &[QueryLine]| {
            let (near, far) = queries.split_at(eighth(queries));
            let doubled = near.iter().flat_map(|query| [query, query]);
            Round {
                queries: far.iter().chain(doubled).chain(far).cloned().collect(),
                stage: Stage::Repeats,
            }
        };
        let run = self.usual_run(problem);
        let repeated = if problem.is_judged { &run } else { &run[..eighth(&run)] };
        repeated.chunks((run.len() + 1) / 2).map(twice).collect()
    }
}

/// Such as a square to itself, for a pair. A query that has no parts stays as it is.
pub fn simplest_part(query: &QueryLine) -> QueryLine {
    simpler_queries(query).into_iter().next().map_or(query.clone(), QueryLine::from)
}

fn usual_run_size(kind: QueryKind) -> usize {
    kind.domain_size().unwrap_or(BOARDS_A_RUN) as usize
}
