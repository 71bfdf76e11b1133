//! Which parts and rows of the benchmark to run.

/// The names given with `--only`. With none, everything runs.
pub struct Choice<'a>(pub Vec<&'a str>);

impl Choice<'_> {
    pub fn has_part(&self, part: &str) -> bool {
        self.0.is_empty() || self.0.contains(&part)
    }

    pub fn has_row(&self, part: &str, row: &str) -> bool {
        self.has_part(part) || self.0.contains(&row)
    }
}
