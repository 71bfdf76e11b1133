//! How a program takes its queries, and how a few runs can tell.
//!
//! The runs show what the program reacts to, and never whether it is right. Choosing the way
//! in which it is right would pass a program that goes wrong only on its second line.

use std::rc::Rc;

use crate::stress::trial::{Fault, Trial};
use crate::stress::Stress;

#[derive(Clone, Copy, PartialEq)]
pub enum Calling {
    /// Many queries in a run, on stdin.
    Stdin,
    /// One run a query, on stdin.
    Each,
    /// One run a query, as arguments.
    Args,
}

impl Calling {
    pub fn in_words(self) -> &'static str {
        match self {
            Calling::Stdin => "all queries on stdin",
            Calling::Each => "one query a run, on stdin",
            Calling::Args => "one query a run, as arguments",
        }
    }

    /// A way to call the program that it reacts to. Stdin comes first, since it tests the most.
    pub(super) fn find(stress: &Stress) -> Result<Option<Calling>, String> {
        for calling in [Calling::Stdin, Calling::Each, Calling::Args] {
            if (Stress { calling, ..*stress }).reacts()? {
                return Ok(Some(calling));
            }
        }
        Ok(None)
    }

    /// The best way to test a program whose author has not said.
    pub fn choose(stress: &Stress) -> Result<Calling, String> {
        if let Some(calling) = Calling::find(stress)? {
            return Ok(calling);
        }
        // It is wrong in any case. Its report is of most use if it gets arguments that it wants.
        let example = &stress.problem.kind.examples()[0];
        let with = Stress { calling: Calling::Args, ..*stress }.ask_one(example)?;
        let without = stress.ask_nothing()?;
        let wants_arguments = match (with.ended_well(), without.ended_well()) {
            (true, true) => with.execution.stdout != without.execution.stdout,
            (false, false) => with.execution.stderr != without.execution.stderr,
            (ends_well_with_them, _) => ends_well_with_them,
        };
        Ok(if wants_arguments { Calling::Args } else { Calling::Stdin })
    }
}

impl Stress<'_> {
    /// Whether the program takes in the queries when it is called in this way.
    pub(super) fn reacts(&self) -> Result<bool, String> {
        match self.calling {
            Calling::Stdin => self.reads_many_lines(),
            Calling::Each | Calling::Args => Ok(self.only_output()?.is_none()),
        }
    }

    /// The program's stdout, if that is the same for each of a few queries.
    pub(super) fn only_output(&self) -> Result<Option<Vec<u8>>, String> {
        let [first, others @ ..] = self.problem.kind.examples();
        let output = self.ask_one(&first)?.execution.stdout.clone();
        for query in others {
            if self.ask_one(&query)?.execution.stdout != output {
                return Ok(None);
            }
        }
        Ok(Some(output))
    }

    fn reads_many_lines(&self) -> Result<bool, String> {
        let examples = self.problem.kind.examples();
        let many = self.ask(&examples)?;
        if matches!(many.fault, Some(Fault::Timeout | Fault::Flood)) {
            return Ok(true);
        }
        let one = self.ask_one(&examples[0])?;
        if many.execution.stdout.len() > one.execution.stdout.len() {
            return Ok(true);
        }
        // A crash on the later lines may have lost their answers. Or the program expects
        // exactly one line, which only a free problem allows: it then fails on no line too.
        let later_lines_crash = one.ended_well() && !many.ended_well();
        Ok(later_lines_crash && (self.problem.is_judged || self.ask_nothing()?.ended_well()))
    }

    fn ask_nothing(&self) -> Result<Rc<Trial>, String> {
        self.run(&[], &[], "", self.time_limit)
    }
}
