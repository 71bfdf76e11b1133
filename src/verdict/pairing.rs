//! Sets each query's answer beside the output's line for it.

use std::io::Read;

use crate::query::answer::Format;
use crate::query::grammar::Line;
use crate::query::Query;
use crate::stream::decode::Decoder;
use crate::stream::error::InputError;
use crate::stream::line_buffer::LINE_LIMIT;
use crate::stream::line_counter::LineCounter;
use crate::verdict::comparison::{Comparison, Cutoff};
use crate::verdict::encoding::EncodingWatch;
use crate::verdict::line_reader::{LineReader, NumberedLine};
use crate::verdict::words::{is_blank, words};
use crate::verdict::{Judgement, Source};

/// Room for a whole domain's answers on one line, which is PE and not WA.
pub const OUTPUT_LINE_LIMIT: usize = 1_000_000;

/// So many wrong answers, or blank or missing lines in a row, are taken to go on for ever.
const ENDLESS_RUN: u64 = 1_000_000;

pub struct Pairing<I, O> {
    input: LineReader<Decoder<I>>,
    output: LineReader<EncodingWatch<O>>,
    is_format_given: bool,
    /// Unknown until the first knight answer, unless it was given.
    format: Option<Format>,
    counter: LineCounter,
    comparison: Comparison,
    /// How many of the output's latest lines were blank or missing.
    empty_run: u64,
}

/// Why the pairing stops before both sides end.
enum Interruption {
    Unreadable(String),
    Cutoff(Cutoff),
}

impl<I: Read, O: Read> Pairing<I, O> {
    pub fn new(input: Source<I>, output: Source<O>, format: Option<Format>) -> Pairing<I, O> {
        Pairing {
            input: LineReader::new(input, Decoder::new, LINE_LIMIT),
            output: LineReader::new(output, EncodingWatch::new, OUTPUT_LINE_LIMIT),
            is_format_given: format.is_some(),
            format,
            counter: LineCounter::new(),
            comparison: Comparison::default(),
            empty_run: 0,
        }
    }

    pub fn judge(mut self) -> Result<Judgement, String> {
        let mut warnings = Vec::new();
        let cutoff = match self.pair_answers().and_then(|()| self.take_surplus()) {
            Ok(()) => {
                warnings.extend(self.counter.warning(self.input.name()));
                None
            }
            Err(Interruption::Cutoff(cutoff)) => Some(cutoff),
            Err(Interruption::Unreadable(message)) => return Err(message),
        };
        warnings.extend(self.output.reader().warning(self.output.name()));
        Ok(Judgement {
            input_name: self.input.name().into(),
            output_name: self.output.name().into(),
            format: self.format.unwrap_or(Format::Plain),
            is_format_given: self.is_format_given,
            conclusion: self.comparison.conclude(cutoff),
            warnings,
        })
    }

    fn pair_answers(&mut self) -> Result<(), Interruption> {
        let (mut line, mut theirs) = (NumberedLine::default(), NumberedLine::default());
        let mut answer = Vec::new();
        while self.read_input(&mut line)? {
            let parsed = self.counter.read(&line.text);
            if parsed == Line::Silent {
                continue;
            }
            let mut found = self.read_output(&mut theirs)?;
            while found && is_blank(&theirs.text) {
                self.word_answer(&parsed, None, &mut answer);
                self.comparison.skip_blank((&line, &answer), &theirs);
                found = self.read_output(&mut theirs)?;
            }
            let theirs = found.then_some(&theirs);
            self.word_answer(&parsed, theirs, &mut answer);
            self.comparison.compare(Some((&line, &answer)), theirs);
            let both_may_go_on = self.input.may_be_endless() && self.output.may_be_endless();
            if both_may_go_on && self.comparison.wrong_answers() > ENDLESS_RUN {
                return Err(Interruption::Cutoff(Cutoff::MayBeEndless));
            }
        }
        Ok(())
    }

    fn take_surplus(&mut self) -> Result<(), Interruption> {
        let mut theirs = NumberedLine::default();
        while self.read_output(&mut theirs)? {
            self.comparison.compare(None, Some(&theirs));
            let is_settled = !is_blank(&theirs.text) && self.comparison.has_surplus_words();
            if is_settled && self.output.may_be_endless() {
                return Err(Interruption::Cutoff(Cutoff::MayBeEndless));
            }
        }
        Ok(())
    }

    /// Overwrites `answer` with what `line` should print, less its line end.
    fn word_answer(&mut self, line: &Line, theirs: Option<&NumberedLine>, answer: &mut Vec<u8>) {
        if let (None, Line::Query(Query::KnightMoves(..)), Some(theirs)) =
            (self.format, line, theirs)
        {
            let is_worded = words(&theirs.text).next() == Some(b"To");
            self.format = Some(if is_worded { Format::Uva439 } else { Format::Plain });
        }
        answer.clear();
        line.write_answer(self.format.unwrap_or(Format::Plain), answer);
        answer.pop();
    }

    fn read_input(&mut self, line: &mut NumberedLine) -> Result<bool, Interruption> {
        self.input.read(line).map_err(|error| Interruption::Unreadable(self.input.message(&error)))
    }

    fn read_output(&mut self, line: &mut NumberedLine) -> Result<bool, Interruption> {
        let found = self.output.read(line).map_err(|error| match error {
            InputError::LongLine => Interruption::Cutoff(Cutoff::LongLine),
            InputError::Read(_) => Interruption::Unreadable(self.output.message(&error)),
        })?;
        self.empty_run = if found && !is_blank(&line.text) { 0 } else { self.empty_run + 1 };
        // Blank lines go on as long as the output does, and missing ones as the input.
        let may_go_on =
            if found { self.output.may_be_endless() } else { self.input.may_be_endless() };
        if may_go_on && self.empty_run > ENDLESS_RUN {
            return Err(Interruption::Cutoff(Cutoff::MayBeEndless));
        }
        Ok(found)
    }
}
