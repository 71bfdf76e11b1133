//! Pairs each query's answer with the output's line for it.
//!
//! It starts line by line, so a small case or a mostly wrong output never needs the engine.
//! Once the output has been right for a while, the engine answers a batch of lines at a time.
//! If the output has exactly those answers next, both sides skip them. If not, that batch too
//! is compared line by line. So skipping changes nothing but the speed.

use std::io::Read;

use crate::solver::query::answer::Format;
use crate::solver::query::grammar::Line;
use crate::solver::query::Query;
use crate::solver::stream::decode::Decoder;
use crate::solver::stream::error::InputError;
use crate::solver::stream::line_counter::LineCounter;
use crate::tools::verdict::batch::BatchSolver;
use crate::tools::verdict::comparison::{Comparison, Cutoff};
use crate::tools::verdict::encoding::OutputDecoder;
use crate::tools::verdict::line_reader::{LineReader, NumberedLine};
use crate::tools::verdict::words::{is_blank, words};
use crate::tools::verdict::Judgement;

/// After this many wrong answers, or this many blank or missing lines in a row, a pipe is
/// taken to go on for ever.
const ENDLESS_RUN: u64 = 1_000_000;

pub struct Pairing<'a, I, O> {
    input: LineReader<'a, Decoder<I>>,
    output: LineReader<'a, OutputDecoder<O>>,
    is_format_given: bool,
    /// Unknown until the first knight answer, unless it was given.
    format: Option<Format>,
    counter: LineCounter,
    comparison: Comparison,
    /// How many of the output's latest lines were blank or missing.
    empty_run: u64,
    /// The latest input line, our answer to it, and the latest output line.
    query: NumberedLine,
    answer: Vec<u8>,
    theirs: NumberedLine,
}

/// Why the pairing stops before both sides end.
enum Interruption {
    Input(InputError),
    Output(InputError),
    MayBeEndless,
}

impl<'a, I: Read, O: Read> Pairing<'a, I, O> {
    pub fn new(
        input: LineReader<'a, Decoder<I>>,
        output: LineReader<'a, OutputDecoder<O>>,
        format: Option<Format>,
    ) -> Self {
        Pairing {
            input,
            output,
            is_format_given: format.is_some(),
            format,
            counter: LineCounter::new(),
            comparison: Comparison::default(),
            empty_run: 0,
            query: NumberedLine::default(),
            answer: Vec::new(),
            theirs: NumberedLine::default(),
        }
    }

    pub fn judge(mut self, solver: &mut BatchSolver) -> Result<Judgement, String> {
        let cutoff = match self.pair_answers(solver).and_then(|()| self.take_surplus()) {
            Ok(()) => None,
            Err(Interruption::MayBeEndless) => Some(Cutoff::MayBeEndless),
            Err(Interruption::Output(InputError::LongLine)) => Some(Cutoff::LongLine),
            Err(Interruption::Output(error)) => return Err(self.output.message(&error)),
            Err(Interruption::Input(error)) => return Err(self.input.message(&error)),
        };
        let (input_name, output_name) = (self.input.name(), self.output.name());
        Ok(Judgement {
            input_name: input_name.into(),
            output_name: output_name.into(),
            format: self.format.unwrap_or(Format::Plain),
            is_format_given: self.is_format_given,
            conclusion: self.comparison.conclude(cutoff),
            has_query: self.counter.answered() > 0,
            // After a cutoff, some cases may not have been counted.
            count_warning: self.counter.warning(input_name).filter(|_| cutoff.is_none()),
            encoding_fault: self.output.reader().fault(),
        })
    }

    fn pair_answers(&mut self, solver: &mut BatchSolver) -> Result<(), Interruption> {
        while !self.input.peek().map_err(Interruption::Input)?.is_empty() {
            match self.comparison.is_in_step() {
                true => self.pair_batch(solver)?,
                false => self.pair_line()?,
            }
        }
        Ok(())
    }

    fn pair_batch(&mut self, solver: &mut BatchSolver) -> Result<(), Interruption> {
        // The first knight answer sets the format, so it must not be skipped. In UVa 439's
        // format it is easy to spot, as no other answer has a `T`.
        let text = self.input.peek().map_err(Interruption::Input)?;
        let batch = solver.answer(text, self.format.unwrap_or(Format::Uva439));
        let right = match self.format.is_none() && batch.answers.contains(&b'T') {
            true => 0,
            false => self
                .output
                .skip_equal(batch.answers, batch.answered)
                .map_err(Interruption::Output)?,
        };
        if right == batch.answered {
            self.input.skip(batch.bytes, batch.lines);
            self.counter.add(batch.lines, batch.answered);
            return Ok(());
        }
        // Catch up with the answers that the output has skipped, then compare the others.
        let caught_up = self.counter.answered() + right;
        for _ in 0..batch.lines {
            match self.counter.answered() < caught_up {
                true => _ = self.read_input()?,
                false => self.pair_line()?,
            }
        }
        Ok(())
    }

    fn pair_line(&mut self) -> Result<(), Interruption> {
        let line = self.read_input()?;
        if line == Line::Silent {
            return Ok(());
        }
        let mut found = self.read_output()?;
        while found && is_blank(&self.theirs.text) {
            self.word_answer(&line);
            self.comparison.skip_blank((&self.query, &self.answer), &self.theirs);
            found = self.read_output()?;
        }
        if let (None, Line::Query(Query::KnightMoves(..)), true) = (self.format, line, found) {
            let is_worded = words(&self.theirs.text).next() == Some(b"To");
            self.format = Some(if is_worded { Format::Uva439 } else { Format::Plain });
        }
        self.word_answer(&line);
        self.comparison.compare(Some((&self.query, &self.answer)), found.then_some(&self.theirs));
        let both_may_go_on = self.input.may_be_endless() && self.output.may_be_endless();
        if both_may_go_on && self.comparison.wrong_answers() > ENDLESS_RUN {
            return Err(Interruption::MayBeEndless);
        }
        Ok(())
    }

    /// Reads what is left of the output once the input has ended.
    fn take_surplus(&mut self) -> Result<(), Interruption> {
        while self.read_output()? {
            self.comparison.compare(None, Some(&self.theirs));
            let is_settled = !is_blank(&self.theirs.text) && self.comparison.has_surplus_words();
            if is_settled && self.output.may_be_endless() {
                return Err(Interruption::MayBeEndless);
            }
        }
        Ok(())
    }

    /// Sets `answer` to what `line` should print, without its line end.
    fn word_answer(&mut self, line: &Line) {
        self.answer.clear();
        line.write_answer(self.format.unwrap_or(Format::Plain), &mut self.answer);
        self.answer.pop();
    }

    /// Reads the next line, which must exist, into `query`.
    #[inline(always)]
    fn read_input(&mut self) -> Result<Line, Interruption> {
        self.input.read(&mut self.query).map_err(Interruption::Input)?;
        Ok(self.counter.read(&self.query.text))
    }

    /// Reads the next line into `theirs`, or returns false at the end.
    fn read_output(&mut self) -> Result<bool, Interruption> {
        let found = self.output.read(&mut self.theirs).map_err(Interruption::Output)?;
        self.empty_run = if found && !is_blank(&self.theirs.text) { 0 } else { self.empty_run + 1 };
        // An endless output can give blank lines for ever, and an endless input missing ones.
        let may_go_on =
            if found { self.output.may_be_endless() } else { self.input.may_be_endless() };
        if may_go_on && self.empty_run > ENDLESS_RUN {
            return Err(Interruption::MayBeEndless);
        }
        Ok(found)
    }
}
