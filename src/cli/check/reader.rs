//! Reads a file a line at a time, with the encodings and limits of any input.

use std::path::Path;

use crate::cli::files::{name, Input};
use crate::stream::blocks::Blocks;
use crate::stream::decode::Decoder;
use crate::stream::lines;
use crate::stream::stop::unreadable;

pub struct LineReader {
    pub name: String,
    input: Decoder<Input>,
    blocks: Blocks,
    block: Vec<u8>,
    /// How much of the block has been returned.
    taken: usize,
    count: u64,
}

#[derive(Clone, Default)]
pub struct FileLine {
    pub number: u64,
    pub text: Vec<u8>,
    pub has_end: bool,
}

impl LineReader {
    pub fn open(path: &Path) -> Result<LineReader, String> {
        let name = name(path);
        let input = Input::open(path).map_err(|error| unreadable(&name, &error))?;
        Ok(LineReader {
            name,
            input: Decoder::new(input),
            blocks: Blocks::new(),
            block: Vec::new(),
            taken: 0,
            count: 0,
        })
    }

    /// Overwrites `line` with the next one, or returns false at the end.
    pub fn read(&mut self, line: &mut FileLine) -> Result<bool, String> {
        while self.taken == self.block.len() {
            match self.blocks.next(&mut self.input) {
                Ok(Some(block)) => block.clone_into(&mut self.block),
                Ok(None) => return Ok(false),
                Err(stop) => return Err(stop.message(&self.name, self.count)),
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
}
