//! Answers to one stream, messages to the other, and the exit status that follows.

use std::io::{self, Write};

use crate::solver::stream::answer_buffer::{AnswerBuffer, MESSAGE_LIMIT};
use crate::solver::stream::error::StreamError;

/// How a run ends, from best to worst. The values are the exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A bad line, or a verdict other than AC.
    Rejected = 1,
    /// Wrong usage, or an input or output that failed.
    Failed = 2,
}

pub struct Printer<A, M> {
    answers: A,
    messages: M,
    bad_lines: u64,
    status: Status,
}

impl<A: Write, M: Write> Printer<A, M> {
    pub fn new(answers: A, messages: M) -> Printer<A, M> {
        Printer { answers, messages, bad_lines: 0, status: Status::Success }
    }

    pub fn bad_lines(&self) -> u64 {
        self.bad_lines
    }

    /// Writes out `buffer`, and clears it. Each message is written right after its
    /// `error`, so that the two stand together at a terminal.
    pub fn publish(&mut self, buffer: &mut AnswerBuffer) -> io::Result<()> {
        let room = MESSAGE_LIMIT.saturating_sub(self.bad_lines) as usize;
        let mut written = 0;
        for (place, message) in buffer.messages().take(room) {
            self.write(&buffer.text()[written..place])?;
            self.say(&message);
            written = place;
        }
        self.write(&buffer.text()[written..])?;
        self.bad_lines += buffer.bad_line_count();
        if self.bad_lines > 0 {
            self.reject();
        }
        buffer.clear();
        Ok(())
    }

    pub fn write(&mut self, answers: &[u8]) -> io::Result<()> {
        self.answers.write_all(answers)?;
        self.answers.flush()
    }

    /// Like `write`, but a closed stdout is no reason to stop: the exit status
    /// must still give the verdict.
    pub fn write_verdict(&mut self, text: &str) -> io::Result<()> {
        match self.write(text.as_bytes()) {
            Err(ref error) if is_closed(error) => Ok(()),
            written => written,
        }
    }

    /// Reports an input that was cut short, or whose case count is wrong. Only a
    /// failed write is returned as an error, since only that ends the whole run.
    pub fn end_input(
        &mut self,
        buffer: &AnswerBuffer,
        outcome: Result<(), StreamError>,
    ) -> io::Result<()> {
        match outcome {
            Err(StreamError::Write(error)) => return Err(error),
            Err(StreamError::Input(error)) => {
                self.fail(&error.message(buffer.name(), buffer.counter().lines()))
            }
            Ok(()) => {
                if let Some(warning) = buffer.counter().warning(buffer.name()) {
                    self.say(&warning);
                }
            }
        }
        Ok(())
    }

    /// Prints any closing message, and returns the exit status. `written` tells
    /// whether all the answers could be written.
    pub fn finish(mut self, written: io::Result<()>) -> Status {
        match written {
            Err(ref error) if is_closed(error) => return Status::Success,
            Err(error) => self.fail(&format!("<stdout>: cannot write: {}", error)),
            Ok(()) if self.bad_lines > MESSAGE_LIMIT => self.say(&format!(
                "{} bad lines in all; only the first {} are shown",
                self.bad_lines, MESSAGE_LIMIT
            )),
            Ok(()) => {}
        }
        self.status
    }

    pub fn reject(&mut self) {
        self.status = self.status.max(Status::Rejected);
    }

    pub fn fail(&mut self, message: &str) {
        self.status = Status::Failed;
        self.say(message);
    }

    /// Prints a message. If that fails, the exit status says so, but the answers go on.
    pub fn say(&mut self, message: &str) {
        let line = format!("chessq: {}\n", message);
        if self.messages.write_all(line.as_bytes()).is_err() {
            self.status = Status::Failed;
        }
    }
}

/// Whether the program that reads our output has stopped, as `head` does.
fn is_closed(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}
