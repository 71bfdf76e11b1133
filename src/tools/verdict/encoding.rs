//! Turns an output into UTF-8 with LF line ends, and notes what a judge would not accept.

use std::io::{self, Read};

use crate::solver::fast::{self, LineEnds};
use crate::solver::stream::decode::{Decoder, Encoding};

/// A right output that is read through this has exactly the bytes of our answers.
pub struct OutputDecoder<R> {
    decoder: Decoder<R>,
    line_ends: LineEnds,
}

impl<R: Read> OutputDecoder<R> {
    pub fn new(output: R) -> OutputDecoder<R> {
        OutputDecoder { decoder: Decoder::new(output), line_ends: LineEnds::default() }
    }

    pub fn fault(&self) -> Option<&'static str> {
        Some(match (self.decoder.bom(), self.line_ends.has_lone_cr) {
            (Some(Encoding::Utf16 { .. }), false) => "is in UTF-16",
            (Some(Encoding::Utf16 { .. }), true) => "is in UTF-16 and has lone CRs",
            (Some(Encoding::Utf8), false) => "has a byte-order mark",
            (Some(Encoding::Utf8), true) => "has a byte-order mark and lone CRs",
            (None, true) => "has lone CRs",
            (None, false) => return None,
        })
    }
}

impl<R: Read> Read for OutputDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoder.read(buffer)?;
            if count == 0 {
                self.line_ends.has_lone_cr |= self.line_ends.after_cr;
                return Ok(0);
            }
            let text = &mut buffer[..count];
            if !self.line_ends.after_cr && !has_cr(text) {
                return Ok(count);
            }
            // Nothing is left if only the LF of a CRLF was read, but 0 would mean the end.
            match fast::unify_line_ends(&mut self.line_ends, text) {
                0 => continue,
                length => return Ok(length),
            }
        }
    }
}

/// Faster than `contains`: with no early exit within a piece, the compiler tests many bytes at once.
fn has_cr(text: &[u8]) -> bool {
    text.chunks(4096).any(|piece| piece.iter().fold(false, |found, &byte| found | (byte == b'\r')))
}
