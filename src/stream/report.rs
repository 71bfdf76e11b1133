//! All that a run writes, and its exit status.

use std::io::{self, Write};

use crate::query::diagnose::diagnose;
use crate::stream::sheet::{Sheet, MESSAGE_LIMIT};
use crate::stream::stop::{unwritable, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A bad line, or a difference.
    Flawed = 1,
    Failed = 2,
}

pub struct Report<A, M> {
    answers: A,
    messages: M,
    pub bad_lines: u64,
    failed: bool,
}

impl<A: Write, M: Write> Report<A, M> {
    pub fn new(answers: A, messages: M) -> Report<A, M> {
        Report { answers, messages, bad_lines: 0, failed: false }
    }

    /// Writes and clears `sheet`. Each message comes right after its `error`,
    /// for those who read both streams in one place.
    pub fn publish(&mut self, sheet: &mut Sheet) -> io::Result<()> {
        let room = MESSAGE_LIMIT.saturating_sub(self.bad_lines) as usize;
        let mut written = 0;
        for fault in sheet.faults.iter().take(room) {
            self.write(&sheet.answers[written..fault.answers_end])?;
            written = fault.answers_end;
            let error = diagnose(&fault.text);
            self.say(&format!("{}:{}:{}: {}", sheet.name, fault.line, error.column(), error));
        }
        self.write(&sheet.answers[written..])?;
        self.bad_lines += sheet.bad_lines;
        sheet.clear();
        Ok(())
    }

    pub fn write(&mut self, answers: &[u8]) -> io::Result<()> {
        self.answers.write_all(answers)?;
        self.answers.flush()
    }

    /// Says how an input ended. Only a failed write ends the whole run.
    pub fn end_input(&mut self, sheet: &Sheet, outcome: Result<(), Stop>) -> io::Result<()> {
        match outcome {
            Err(Stop::Write(error)) => return Err(error),
            Err(stop) => self.fail(&stop.message(&sheet.name, sheet.tally.lines)),
            Ok(()) => {
                if let Some(warning) = sheet.tally.warning(&sheet.name) {
                    self.say(&warning);
                }
            }
        }
        Ok(())
    }

    /// Ends the run, given how its writing went.
    pub fn finish(mut self, written: io::Result<()>) -> Status {
        match written {
            // The reader has all it wants, as with `| head`.
            Err(ref error) if error.kind() == io::ErrorKind::BrokenPipe => return Status::Success,
            Err(error) => self.fail(&unwritable(&error)),
            Ok(()) if self.bad_lines > MESSAGE_LIMIT => self.say(&format!(
                "{} bad lines in all; only the first {} are shown",
                self.bad_lines, MESSAGE_LIMIT
            )),
            Ok(()) => {}
        }
        match (self.failed, self.bad_lines) {
            (true, _) => Status::Failed,
            (false, 0) => Status::Success,
            (false, _) => Status::Flawed,
        }
    }

    pub fn fail(&mut self, message: &str) {
        self.failed = true;
        self.say(message);
    }

    /// A message that cannot be written fails the run, but stops no answer.
    pub fn say(&mut self, message: &str) {
        let line = format!("chessq: {}\n", message);
        self.failed |= self.messages.write_all(line.as_bytes()).is_err();
    }
}
