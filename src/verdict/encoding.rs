//! Turns an output into UTF-8 with LF line ends, and notes what a judge would not accept.

use std::io::{self, Read};

use crate::stream::decode::{Decoder, Encoding};

const CR: u8 = b'\r';
const LF: u8 = b'\n';

/// A right output that is read through this has exactly the bytes of our answers.
pub struct OutputDecoder<R> {
    decoder: Decoder<R>,
    after_cr: bool,
    has_lone_cr: bool,
}

impl<R: Read> OutputDecoder<R> {
    pub fn new(output: R) -> OutputDecoder<R> {
        OutputDecoder { decoder: Decoder::new(output), after_cr: false, has_lone_cr: false }
    }

    pub fn warning(&self, name: &str) -> Option<String> {
        let fault = match (self.decoder.bom(), self.has_lone_cr) {
            (Some(Encoding::Utf16 { .. }), false) => "is in UTF-16",
            (Some(Encoding::Utf16 { .. }), true) => "is in UTF-16 and has lone CRs",
            (Some(Encoding::Utf8), false) => "has a byte-order mark",
            (Some(Encoding::Utf8), true) => "has a byte-order mark and lone CRs",
            (None, true) => "has lone CRs",
            (None, false) => return None,
        };
        Some(format!("{name}: warning: the output {fault}, which a judge would fail"))
    }

    /// Rewrites each line end as one LF, and returns the new length of `text`.
    fn unify_line_ends(&mut self, text: &mut [u8]) -> usize {
        if !self.after_cr && !has_cr(text) {
            return text.len();
        }
        // A lone CR becomes LF, and CRLF becomes LFCR, so every CR that is left is surplus.
        // The compiler runs this loop on many bytes at once, as it could not if it removed any.
        let (mut after_cr, mut has_lone_cr) = (self.after_cr, false);
        for byte in text.iter_mut() {
            let (is_cr, is_lf) = (*byte == CR, *byte == LF);
            has_lone_cr |= after_cr & !is_lf;
            let is_swapped = is_cr | (after_cr & is_lf);
            *byte ^= u8::from(is_swapped) * (CR ^ LF);
            after_cr = is_cr;
        }
        self.after_cr = after_cr;
        self.has_lone_cr |= has_lone_cr;
        remove_crs(text)
    }
}

impl<R: Read> Read for OutputDecoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoder.read(buffer)?;
            if count == 0 {
                self.has_lone_cr |= self.after_cr;
                return Ok(0);
            }
            // Nothing is left if only the LF of a CRLF was read, but 0 would mean the end.
            match self.unify_line_ends(&mut buffer[..count]) {
                0 => continue,
                length => return Ok(length),
            }
        }
    }
}

/// Faster than `contains`: with no early exit, the compiler tests many bytes at once.
fn has_cr(text: &[u8]) -> bool {
    text.iter().fold(false, |found, &byte| found | (byte == CR))
}

/// Returns the new length. Every byte is copied, since a branch would often be mispredicted.
fn remove_crs(text: &mut [u8]) -> usize {
    let mut length = 0;
    for place in 0..text.len() {
        let byte = text[place];
        text[length] = byte;
        length += usize::from(byte != CR);
    }
    length
}
