//! Draws every conclusion, as a value, from all the runs so far and any more that it needs.

mod acceptance;
mod blame;
mod calling;
mod hang;
mod remark;

pub use self::acceptance::{Acceptance, Warning};
pub use self::blame::Cause;
pub use self::remark::Remark;

use std::rc::Rc;

use crate::stress::search::{search, Failure, Progress};
use crate::stress::trial::Trial;
use crate::stress::{Line, Plan, Stress};

pub enum Conclusion {
    Accepted(Acceptance),
    Rejected(Rejection),
}

pub struct Rejection {
    /// What the search found.
    pub(super) failure: Failure,
    /// The failed run to show and to save.
    pub(super) trial: Rc<Trial>,
    pub(super) cause: Cause,
    pub(super) remarks: Vec<Remark>,
}

impl Stress<'_> {
    pub fn test(&self, plan: &Plan, progress: Progress) -> Result<Conclusion, String> {
        let Some(failure) = search(self, plan, progress)? else {
            progress("trying other forms of input".into());
            return Ok(Conclusion::Accepted(Acceptance::draw(self, plan)?));
        };
        progress("a run failed; looking for the smallest input that shows why".into());
        let (trial, cause) = blame::investigate(self, &failure.trial)?;
        let remarks = remark::remarks(self, &trial, &cause)?;
        Ok(Conclusion::Rejected(Rejection { failure, trial, cause, remarks }))
    }
}

impl Rejection {
    /// The smallest failing input that was found.
    pub fn queries(&self) -> &[Line] {
        &self.trial.queries
    }
}
