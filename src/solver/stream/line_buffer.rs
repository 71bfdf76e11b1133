//! Cuts an input into blocks of whole lines, wherever its reads happen to end.

use std::io::Read;

use crate::solver::stream::error::InputError;
use crate::solver::stream::lines::is_line_end;
use crate::solver::stream::read_some;

/// The most bytes in an input's line.
pub const LINE_LIMIT: usize = 65_536;

/// Large enough to need few reads, and small enough for the CPU's second-level cache.
pub const BUFFER_BYTES: usize = 500_000;

pub struct LineBuffer {
    buffer: Vec<u8>,
    line_limit: usize,
    /// `buffer[consumed..filled]` has been read but not yet returned, because its
    /// first line is unfinished or too long.
    consumed: usize,
    filled: usize,
    /// The last block ended in CR, so an LF next is part of that line end.
    after_cr: bool,
    /// The input has ended. It must not be read again, or a terminal would wait for more.
    ended: bool,
}

impl LineBuffer {
    /// `line_limit` is the most bytes in a line, without its line end.
    pub fn with_line_limit(line_limit: usize) -> LineBuffer {
        LineBuffer {
            buffer: vec![0; BUFFER_BYTES],
            line_limit,
            consumed: 0,
            filled: 0,
            after_cr: false,
            ended: false,
        }
    }

    /// Gets ready for another input.
    pub fn restart(&mut self) {
        self.consumed = self.filled;
        self.after_cr = false;
        self.ended = false;
    }

    /// The next lines, as soon as there is a whole one. Only the input's last
    /// line may lack its end. A block may be empty.
    pub fn next_block(&mut self, input: &mut impl Read) -> Result<Option<&[u8]>, InputError> {
        if self.ended {
            return Ok(None);
        }
        self.buffer.copy_within(self.consumed..self.filled, 0);
        self.filled -= self.consumed;
        self.consumed = self.read_to_line_end(input)?;

        let mut block = &self.buffer[..self.consumed];
        if self.after_cr {
            block = block.strip_prefix(b"\n").unwrap_or(block);
        }
        self.after_cr = block.ends_with(b"\r");
        Ok(Some(block))
    }

    /// Reads until the buffer holds a whole line. Returns how many of its bytes are whole lines.
    fn read_to_line_end(&mut self, input: &mut impl Read) -> Result<usize, InputError> {
        while self.filled <= self.line_limit {
            let start = self.filled;
            // The buffer is full. That happens only if the line limit is larger than it.
            if start == self.buffer.len() {
                self.buffer.resize(2 * start, 0);
            }
            self.filled += read_some(input, &mut self.buffer[start..]).map_err(InputError::Read)?;
            let fresh = &self.buffer[start..self.filled];
            if fresh.is_empty() {
                self.ended = true;
                return Ok(self.filled);
            }
            if fresh.iter().rev().any(|&byte| is_line_end(byte)) {
                return Ok(lines_within_limit(&self.buffer[..self.filled], self.line_limit));
            }
        }
        Err(InputError::LongLine)
    }
}

/// How many bytes at the start of `text` are whole lines, none of them too long.
/// Each step jumps `line_limit` bytes ahead and searches back for a line end, so
/// that few bytes are looked at.
fn lines_within_limit(text: &[u8], line_limit: usize) -> usize {
    let mut length = 0;
    loop {
        let in_reach = &text[length..text.len().min(length + line_limit + 1)];
        match in_reach.iter().rposition(|&byte| is_line_end(byte)) {
            Some(last) => length += last + 1,
            None => return length,
        }
    }
}
