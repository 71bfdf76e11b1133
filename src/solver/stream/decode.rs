//! Drops an input's byte-order mark (BOM), and turns UTF-16 into UTF-8.

use std::io::{self, Read};

use crate::solver::stream::read_some;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

const BOMS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16 { big_endian: false }),
    (b"\xfe\xff", Encoding::Utf16 { big_endian: true }),
];

pub const LONGEST_BOM: usize = 3;

/// The encoding of an input that starts with `head`, and the length of its BOM.
pub fn detect_bom(head: &[u8]) -> (Encoding, usize) {
    let found = BOMS.iter().find(|(bom, _)| head.starts_with(bom));
    found.map_or((Encoding::Utf8, 0), |&(bom, encoding)| (encoding, bom.len()))
}

pub struct Decoder<R> {
    input: R,
    /// `None` until enough has been read to tell whether the input starts with a BOM.
    encoding: Option<Encoding>,
    bom: Option<Encoding>,
    /// Read, but not yet decoded.
    raw: Vec<u8>,
    /// Decoded, but not yet returned.
    decoded: io::Cursor<Vec<u8>>,
    ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Decoder<R> {
        Decoder {
            input,
            encoding: None,
            bom: None,
            raw: Vec::new(),
            decoded: io::Cursor::default(),
            ended: false,
        }
    }

    /// The encoding that the input's BOM names, if one has been read.
    pub fn bom(&self) -> Option<Encoding> {
        self.bom
    }

    /// Decodes `raw`, but leaves an unfinished BOM or character there for the next call.
    fn decode(&mut self) {
        let (raw, ended) = (&mut self.raw, self.ended);
        let is_unfinished = |bom: &[u8]| bom.len() > raw.len() && bom.starts_with(raw);
        if self.encoding.is_none() && (ended || !BOMS.iter().any(|(bom, _)| is_unfinished(bom))) {
            let (encoding, bom_length) = detect_bom(raw);
            self.encoding = Some(encoding);
            self.bom = if bom_length > 0 { Some(encoding) } else { None };
            raw.drain(..bom_length);
        }
        self.decoded.set_position(0);
        let decoded = self.decoded.get_mut();
        decoded.clear();
        match self.encoding {
            None => {}
            Some(Encoding::Utf8) => decoded.append(raw),
            Some(Encoding::Utf16 { big_endian }) => from_utf16(raw, big_endian, ended, decoded),
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 || self.ended || buffer.is_empty() {
                return Ok(count);
            }
            // Read no more than a BOM at first, so that UTF-8 text never passes through `raw`.
            let most = if self.encoding.is_some() { buffer.len() } else { LONGEST_BOM };
            let room = buffer.len().min(most);
            let count = read_some(&mut self.input, &mut buffer[..room])?;
            if self.encoding == Some(Encoding::Utf8) {
                return Ok(count);
            }
            self.ended = count == 0;
            self.raw.extend_from_slice(&buffer[..count]);
            self.decode();
        }
    }
}

/// Moves whole characters from `raw` to `decoded`. A broken one becomes U+FFFD,
/// which no query holds.
fn from_utf16(raw: &mut Vec<u8>, big_endian: bool, ended: bool, decoded: &mut Vec<u8>) {
    let unit = |pair: &[u8]| match big_endian {
        true => u16::from_be_bytes([pair[0], pair[1]]),
        false => u16::from_le_bytes([pair[0], pair[1]]),
    };
    let mut push = |character: Option<char>| match character.unwrap_or('\u{fffd}') {
        ascii @ '\0'..='\x7f' => decoded.push(ascii as u8),
        other => decoded.extend_from_slice(other.encode_utf8(&mut [0; 4]).as_bytes()),
    };
    // Some characters take two units. If the last unit is the first of two, it must wait.
    let waits = matches!(raw.chunks_exact(2).last().map(unit), Some(0xd800..=0xdbff));
    let units = raw.len() / 2 - waits as usize;
    for character in char::decode_utf16(raw.chunks(2).take(units).map(unit)) {
        push(character.ok());
    }
    raw.drain(..units * 2);
    if ended && !raw.is_empty() {
        push(None);
    }
}
