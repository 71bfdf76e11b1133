//! Makes a failing input smaller: first the fewest lines, then the fewest pieces.

use std::io;
use std::time::Instant;

use crate::problem::placement::simpler_queries;

/// Returns the smallest input found by `deadline` for which `still_fails` holds.
pub fn shrink(
    queries: &[String],
    deadline: Instant,
    still_fails: impl FnMut(&[String]) -> io::Result<bool>,
) -> io::Result<Vec<String>> {
    let mut shrinker = Shrinker { smallest: queries.to_vec(), deadline, still_fails };
    shrinker.remove_lines()?;
    // With fewer pieces, a line may no longer be needed.
    while shrinker.remove_pieces()? && shrinker.remove_lines()? {}
    Ok(shrinker.smallest)
}

struct Shrinker<F> {
    smallest: Vec<String>,
    deadline: Instant,
    still_fails: F,
}

impl<F: FnMut(&[String]) -> io::Result<bool>> Shrinker<F> {
    /// Cuts out halves, then quarters, and so on down to single lines. It works
    /// from the end, since a full run starts with simple boards. Returns whether any went.
    fn remove_lines(&mut self) -> io::Result<bool> {
        let before = self.smallest.len();
        let mut length = before;
        while length > 1 {
            length = (length.min(self.smallest.len()) + 1) / 2;
            let mut end = self.smallest.len();
            while end > 0 {
                let start = end.saturating_sub(length);
                self.try_instead([&self.smallest[..start], &self.smallest[end..]].concat())?;
                end = start;
            }
        }
        Ok(self.smallest.len() < before)
    }

    /// Returns whether any went.
    fn remove_pieces(&mut self) -> io::Result<bool> {
        let mut removed = false;
        for line in 0..self.smallest.len() {
            while self.simplify(line)? {
                removed = true;
            }
        }
        Ok(removed)
    }

    fn simplify(&mut self, line: usize) -> io::Result<bool> {
        for simpler in simpler_queries(&self.smallest[line]) {
            if self.is_out_of_time() {
                break;
            }
            let mut candidate = self.smallest.clone();
            candidate[line] = simpler;
            if self.try_instead(candidate)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Keeps `candidate` if it is valid, which takes a query, and still fails.
    fn try_instead(&mut self, candidate: Vec<String>) -> io::Result<bool> {
        if candidate.is_empty() || self.is_out_of_time() || !(self.still_fails)(&candidate)? {
            return Ok(false);
        }
        self.smallest = candidate;
        Ok(true)
    }

    fn is_out_of_time(&self) -> bool {
        Instant::now() >= self.deadline
    }
}
