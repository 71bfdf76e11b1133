//! Reads a line at a time, whatever its line ends.

use std::io::Read;

use crate::stream::error::InputError;
use crate::stream::line_buffer::LineBuffer;
use crate::stream::lines;
use crate::verdict::Source;

pub struct LineReader<R> {
    source: Source<R>,
    buffer: LineBuffer,
    block: Vec<u8>,
    /// How much of the block has been returned.
    taken: usize,
    count: u64,
}

#[derive(Clone, Default)]
pub struct NumberedLine {
    pub number: u64,
    pub text: Vec<u8>,
    pub has_end: bool,
}

impl<R: Read> LineReader<R> {
    /// `decode` makes the source's bytes UTF-8.
    pub fn new<S>(source: Source<S>, decode: fn(S) -> R, line_limit: usize) -> LineReader<R> {
        let Source { name, reader, may_be_endless } = source;
        LineReader {
            source: Source { name, reader: decode(reader), may_be_endless },
            buffer: LineBuffer::with_line_limit(line_limit),
            block: Vec::new(),
            taken: 0,
            count: 0,
        }
    }

    pub fn reader(&self) -> &R {
        &self.source.reader
    }

    pub fn may_be_endless(&self) -> bool {
        self.source.may_be_endless
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut NumberedLine) -> Result<bool, InputError> {
        while self.taken == self.block.len() {
            match self.buffer.next_block(&mut self.source.reader)? {
                Some(block) => block.clone_into(&mut self.block),
                None => return Ok(false),
            }
            self.taken = 0;
        }
        let unread = &self.block[self.taken..];
        let (text, rest) = lines::split_first(unread);
        self.taken = self.block.len() - rest.len();
        self.count += 1;
        line.number = self.count;
        line.has_end = text.len() < unread.len();
        text.clone_into(&mut line.text);
        Ok(true)
    }

    pub fn message(&self, error: &InputError) -> String {
        error.message(&self.source.name, self.count)
    }
}
