//! Reads a line at a time, with the encodings and limits of any input.

use std::io::Read;

use crate::stream::decode::Decoder;
use crate::stream::error::InputError;
use crate::stream::line_buffer::LineBuffer;
use crate::stream::lines;

pub struct LineReader<R> {
    name: String,
    source: Decoder<R>,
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
    /// `name` is what messages call the source.
    pub fn new(name: &str, source: R) -> LineReader<R> {
        LineReader {
            name: name.into(),
            source: Decoder::new(source),
            buffer: LineBuffer::new(),
            block: Vec::new(),
            taken: 0,
            count: 0,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut NumberedLine) -> Result<bool, InputError> {
        while self.taken == self.block.len() {
            match self.buffer.next_block(&mut self.source)? {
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
        error.message(&self.name, self.count)
    }
}
