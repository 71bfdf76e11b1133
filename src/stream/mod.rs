//! From an input's bytes to its answers and messages, in constant memory.
//!
//! ```text
//! bytes -> Decoder -> Blocks -> a Solver fills a Sheet -> Report
//! ```

pub mod blocks;
pub mod decode;
pub mod lines;
pub mod report;
pub mod sheet;
pub mod stop;
pub mod tally;

use std::io::{self, Read, Write};

use crate::stream::blocks::Blocks;
use crate::stream::report::Report;
use crate::stream::sheet::Sheet;
use crate::stream::stop::Stop;

/// A way to answer lines.
pub trait Solver {
    /// Answers one or more of the whole lines in `text`, and returns the rest.
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8];
}

/// Answers a line at a time, on any CPU.
pub struct Portable;

impl Solver for Portable {
    fn advance<'a>(&mut self, text: &'a [u8], sheet: &mut Sheet) -> &'a [u8] {
        let (line, rest) = lines::split_first(text);
        sheet.answer(line);
        rest
    }
}

/// Answers all of `input`, which is already decoded. Answers are published
/// before every read, so that they never wait for more input.
pub fn solve(
    mut input: impl Read,
    solver: &mut dyn Solver,
    sheet: &mut Sheet,
    report: &mut Report<impl Write, impl Write>,
) -> Result<(), Stop> {
    // Wordy answers are many times the size of their block.
    const MOST_HELD: usize = 1 << 17;
    let mut blocks = Blocks::new();
    while let Some(mut text) = blocks.next(&mut input)? {
        while !text.is_empty() {
            text = solver.advance(text, sheet);
            if text.is_empty() || sheet.answers.len() > MOST_HELD {
                report.publish(sheet).map_err(Stop::Write)?;
            }
        }
    }
    Ok(())
}

/// One read, tried again if a signal interrupts it.
fn read_some(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(ref error) if error.kind() == io::ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
