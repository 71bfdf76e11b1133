//! Notices what is no difference here, but would fail at a judge.

use std::io::{self, Read};

use crate::stream::decode::{Decoder, Encoding};

/// Decodes an output, and watches what goes by.
pub struct EncodingWatch<R> {
    decoder: Decoder<R>,
    after_cr: bool,
    has_lone_cr: bool,
}

impl<R: Read> EncodingWatch<R> {
    pub fn new(output: R) -> EncodingWatch<R> {
        EncodingWatch { decoder: Decoder::new(output), after_cr: false, has_lone_cr: false }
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
}

impl<R: Read> Read for EncodingWatch<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer)?;
        for &byte in &buffer[..count] {
            self.has_lone_cr |= self.after_cr && byte != b'\n';
            self.after_cr = byte == b'\r';
        }
        self.has_lone_cr |= self.after_cr && count == 0;
        Ok(count)
    }
}
