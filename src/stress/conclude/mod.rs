//! Draws every conclusion, as a value, from all the runs so far and any more that it needs.

mod acceptance;
mod blame;
mod calling;
mod hang;
mod remark;
mod second_opinion;

pub use self::acceptance::{Acceptance, Warning};
pub use self::blame::Cause;
pub use self::remark::Remark;
pub use self::second_opinion::Shortfall;

use std::rc::Rc;

use crate::stress::conclude::second_opinion::Opinion;
use crate::stress::sanitizers::Sanitizers;
use crate::stress::search::{search, Failure, Progress};
use crate::stress::solution::Solution;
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
    /// A run of the same input, in which the sanitizers caught a fault.
    pub(super) caught: Option<Rc<Trial>>,
}

impl Stress<'_> {
    pub fn test(
        &self,
        plan: &Plan,
        sanitizers: &Sanitizers<impl Solution>,
        progress: Progress,
    ) -> Result<Conclusion, String> {
        if let Some(failure) = search(self, plan, progress)? {
            return self.reject(failure, sanitizers, progress);
        }
        let opinion = match sanitizers {
            Sanitizers::NotUsed => Opinion::Clean,
            Sanitizers::DoNotBuild => Opinion::Unfinished(Shortfall::DoNotBuild),
            Sanitizers::Built(build) => {
                progress("testing again, with sanitizers".into());
                second_opinion::on_passed(self, build, plan)?
            }
        };
        let shortfall = match opinion {
            Opinion::Clean => None,
            Opinion::Unfinished(shortfall) => Some(shortfall),
            Opinion::Caught((trial, cause)) => {
                // The plain build has not had this smaller input yet, and it still decides.
                let plain = self.ask(&trial.queries)?;
                if plain.fault.is_some() {
                    return self.reject(Failure::of(plain), sanitizers, progress);
                }
                let (failure, caught) = (Failure::of(trial.clone()), Some(trial.clone()));
                let remarks = vec![Remark::PlainBuildIsRight];
                return Ok(Conclusion::Rejected(Rejection {
                    failure,
                    trial,
                    cause,
                    remarks,
                    caught,
                }));
            }
        };
        progress("trying other forms of input".into());
        Ok(Conclusion::Accepted(Acceptance::draw(self, plan, shortfall)?))
    }

    fn reject(
        &self,
        failure: Failure,
        sanitizers: &Sanitizers<impl Solution>,
        progress: Progress,
    ) -> Result<Conclusion, String> {
        progress("a run failed; looking for the smallest input that shows why".into());
        let (trial, cause) = blame::investigate(self, &failure.trial)?;
        let caught = match sanitizers {
            Sanitizers::Built(build) => second_opinion::on_failed(self, build, &trial.queries)?,
            _ => None,
        };
        let remarks = remark::remarks(self, &trial, &cause, caught.is_some())?;
        Ok(Conclusion::Rejected(Rejection { failure, trial, cause, remarks, caught }))
    }
}

impl Rejection {
    /// The smallest failing input that was found.
    pub fn queries(&self) -> &[Line] {
        &self.trial.queries
    }
}
