//! Which parts and rows of the benchmark to run.

use std::cell::RefCell;
use std::collections::BTreeSet;

pub struct Choice<'a> {
    /// The names given with `--only`. With none, everything runs.
    chosen: Vec<&'a str>,
    /// Every name that has been asked about.
    known: RefCell<BTreeSet<&'static str>>,
}

impl<'a> Choice<'a> {
    pub fn new(chosen: Vec<&'a str>) -> Choice<'a> {
        Choice { chosen, known: RefCell::default() }
    }

    pub fn has_part(&self, part: &'static str) -> bool {
        self.known.borrow_mut().insert(part);
        self.chosen.is_empty() || self.chosen.contains(&part)
    }

    pub fn has_row(&self, part: &'static str, row: &'static str) -> bool {
        self.known.borrow_mut().insert(row);
        self.has_part(part) || self.chosen.contains(&row)
    }

    /// For the end of the run, when every part and row has been asked about.
    pub fn assert_all_found(&self) {
        let known = self.known.borrow();
        for name in &self.chosen {
            assert!(known.contains(name), "no part or row is called {name:?}; there are {known:?}");
        }
    }
}
