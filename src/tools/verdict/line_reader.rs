//! Reads an input or an output, a line at a time or many lines at once.

use std::io::Read;

use crate::solver::stream::error::InputError;
use crate::solver::stream::line_buffer::LineBuffer;
use crate::solver::stream::lines;
use crate::tools::verdict::Source;

pub struct LineReader<'a, R> {
    source: Source<R>,
    buffer: &'a mut LineBuffer,
    /// Whole lines. The first `taken` bytes have been read or skipped.
    block: Vec<u8>,
    taken: usize,
    /// How many lines have been read or skipped.
    count: u64,
}

#[derive(Clone, Default)]
pub struct NumberedLine {
    pub number: u64,
    pub text: Vec<u8>,
    pub has_end: bool,
}

impl<'a, R: Read> LineReader<'a, R> {
    /// `decode` makes the source's bytes UTF-8.
    pub fn new<S>(source: Source<S>, decode: fn(S) -> R, buffer: &'a mut LineBuffer) -> Self {
        let Source { name, reader, may_be_endless } = source;
        buffer.restart();
        LineReader {
            source: Source { name, reader: decode(reader), may_be_endless },
            buffer,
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

    /// One or more of the next lines, which stay unread. It is empty only at the end.
    pub fn peek(&mut self) -> Result<&[u8], InputError> {
        while self.taken == self.block.len() {
            let Some(block) = self.buffer.next_block(&mut self.source.reader)? else { break };
            block.clone_into(&mut self.block);
            self.taken = 0;
        }
        Ok(&self.block[self.taken..])
    }

    /// Moves past the first `bytes` that `peek` gave, which hold that many `lines`.
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.taken += bytes;
        self.count += lines;
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut NumberedLine) -> Result<bool, InputError> {
        let unread = self.peek()?;
        if unread.is_empty() {
            return Ok(false);
        }
        let (text, rest) = lines::split_first(unread);
        let bytes = unread.len() - rest.len();
        line.has_end = text.len() < bytes;
        text.clone_into(&mut line.text);
        self.skip(bytes, 1);
        line.number = self.count;
        Ok(true)
    }

    /// Skips `text`, which is so many `lines` that end in LF, if it comes next. If it does not,
    /// some of its first lines may still be skipped. Returns how many were.
    pub fn skip_equal(&mut self, mut text: &[u8], lines: u64) -> Result<u64, InputError> {
        let mut skipped = 0;
        while !text.is_empty() {
            let unread = self.peek()?;
            let (part, rest) = text.split_at(text.len().min(unread.len()));
            if !part.ends_with(b"\n") || !unread.starts_with(part) {
                break;
            }
            // Counting is slow, and is needed only where `text` runs past the end of a block.
            let part_lines = if rest.is_empty() { lines - skipped } else { count_lines(part) };
            self.skip(part.len(), part_lines);
            skipped += part_lines;
            text = rest;
        }
        Ok(skipped)
    }

    pub fn message(&self, error: &InputError) -> String {
        error.message(&self.source.name, self.count)
    }
}

/// The sum for each piece fits in a byte, which lets the compiler add many bytes at once.
fn count_lines(text: &[u8]) -> u64 {
    let in_piece = |piece: &[u8]| piece.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.chunks(128).map(in_piece).map(u64::from).sum()
}
