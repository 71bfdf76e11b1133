//! What to ask, and how it is cut into runs.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use crate::tools::problem::generate::Generator;
use crate::tools::problem::likeliest::{likeliest_first, LIKELIEST_PAIRS};
use crate::tools::problem::simpler::simpler_queries;
use crate::tools::problem::{Problem, QueryKind};
use crate::tools::stress::method::Calling;

/// Few enough for a right solution in a slow language.
const BOARDS_A_RUN: u64 = 1_000;
/// A file with more queries than this gets a quick look first. For `colour` that is never needed.
const LONG_RUN: usize = 500;
const QUICK_LOOK: usize = LIKELIEST_PAIRS;

/// A query as valid input, without its line end. Runs share it, since there may be millions.
pub type QueryLine = Arc<str>;

pub enum Plan {
    Generated(Generator),
    /// The files of `--input`. There is at least one.
    Given(Vec<QueryFile>),
}

pub struct QueryFile {
    /// What a failure calls it. A lone file that the user has named needs no name.
    pub name: Option<String>,
    /// There is at least one.
    pub queries: Vec<QueryLine>,
    /// As valid input, they differ from the file in more than line ends.
    pub is_tidied: bool,
}

/// The queries of one run.
pub struct Round {
    pub queries: Vec<QueryLine>,
    /// The number of the file that they are from. Generated queries count as one file. A round
    /// that asks queries twice has none, since no file need hold that input.
    pub file: Option<usize>,
    /// How many queries of that file come before them.
    pub earlier: u64,
}

impl Plan {
    pub(super) fn files(&self) -> Range<usize> {
        match self {
            Plan::Generated(_) => 0..1,
            Plan::Given(files) => 0..files.len(),
        }
    }

    pub(super) fn count_of(&self, file: usize) -> u64 {
        match self {
            Plan::Generated(generator) => generator.count,
            Plan::Given(files) => files[file].queries.len() as u64,
        }
    }

    /// How many queries the files before `file` have.
    pub(super) fn count_before(&self, file: usize) -> u64 {
        (0..file).map(|earlier| self.count_of(earlier)).sum()
    }

    pub(super) fn count(&self) -> u64 {
        self.count_before(self.files().end)
    }

    /// How many queries all the rounds hold.
    pub(super) fn count_with_extras(&self, problem: &Problem, calling: Calling) -> u64 {
        let quick_looks = self.files().filter_map(|file| self.quick_look(file, problem, calling));
        let extras = quick_looks.chain(self.repeats(problem, calling));
        self.count().saturating_add(extras.map(|round| round.queries.len() as u64).sum())
    }

    pub(super) fn is_whole_domain(&self, kind: QueryKind) -> bool {
        kind.domain_size().is_some_and(|size| match self {
            Plan::Generated(generator) => generator.count >= size,
            Plan::Given(_) => HashSet::<QueryLine>::from_iter(self.queries()).len() as u64 == size,
        })
    }

    pub(super) fn name_of(&self, file: Option<usize>) -> Option<&str> {
        let Plan::Given(files) = self else { return None };
        files[file?].name.as_deref()
    }

    pub(super) fn rounds<'a>(
        &'a self,
        problem: &'a Problem,
        calling: Calling,
    ) -> impl Iterator<Item = Round> + 'a {
        let of_file = move |file: usize| {
            let count = self.count_of(file);
            let size = match self {
                _ if calling != Calling::Stdin => 1,
                Plan::Generated(_) => usual_run_size(problem.kind),
                // A file goes in one run if the problem allows, since its failure may need it all.
                Plan::Given(_) => problem.case_count_limit.unwrap_or(count) as usize,
            };
            let mut queries = self.queries_of(file);
            let rounds = (0..count).step_by(size).map(move |earlier| Round {
                queries: queries.by_ref().take(size).collect(),
                file: Some(file),
                earlier,
            });
            self.quick_look(file, problem, calling).into_iter().chain(rounds)
        };
        self.files().flat_map(of_file).chain(self.repeats(problem, calling))
    }

    pub(super) fn queries(&self) -> impl Iterator<Item = QueryLine> + '_ {
        self.files().flat_map(|file| self.queries_of(file))
    }

    /// The start of the longest file, up to a whole domain or 1,000 boards.
    pub(super) fn usual_run(&self, problem: &Problem) -> Vec<QueryLine> {
        let longest = self.files().min_by_key(|&file| Reverse(self.count_of(file)));
        self.queries_of(longest.unwrap_or(0)).take(usual_run_size(problem.kind)).collect()
    }

    fn queries_of(&self, file: usize) -> Box<dyn Iterator<Item = QueryLine> + '_> {
        match self {
            Plan::Generated(generator) => Box::new(likeliest_first(generator).map(QueryLine::from)),
            Plan::Given(files) => Box::new(files[file].queries.iter().cloned()),
        }
    }

    /// With it, a slow program need not answer thousands of queries before a likely bug is shown.
    fn quick_look(&self, file: usize, problem: &Problem, calling: Calling) -> Option<Round> {
        let is_long = self.count_of(file) > LONG_RUN as u64;
        if calling != Calling::Stdin || !is_long || usual_run_size(problem.kind) <= LONG_RUN {
            return None;
        }
        let queries = self.queries_of(file).take(QUICK_LOOK).collect();
        Some(Round { queries, file: Some(file), earlier: 0 })
    }

    /// Asks queries of the usual run twice: some back to back, and the rest far apart. A solution to
    /// a free problem may be slow, so it gets only an eighth of them.
    fn repeats(&self, problem: &Problem, calling: Calling) -> Vec<Round> {
        if calling != Calling::Stdin {
            return Vec::new();
        }
        let eighth = |queries: &[QueryLine]| (queries.len() + 7) / 8;
        let twice = |queries: &[QueryLine]| {
            let (near, far) = queries.split_at(eighth(queries));
            let doubled = near.iter().flat_map(|query| [query, query]);
            let queries = far.iter().chain(doubled).chain(far).cloned().collect();
            Round { queries, file: None, earlier: 0 }
        };
        let run = self.usual_run(problem);
        let repeated = if problem.is_judged { &run } else { &run[..eighth(&run)] };
        repeated.chunks((run.len() + 1) / 2).map(twice).collect()
    }
}

/// For a pair, that is its first square to itself. A query that has no parts stays as it is.
pub fn simplest_part(query: &QueryLine) -> QueryLine {
    simpler_queries(query).into_iter().next().map_or(query.clone(), QueryLine::from)
}

fn usual_run_size(kind: QueryKind) -> usize {
    kind.domain_size().unwrap_or(BOARDS_A_RUN) as usize
}
