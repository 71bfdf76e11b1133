//! Cuts a file at line starts that every thread can find by itself.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;

use crate::solver::stream::line_buffer::LINE_LIMIT;

pub struct Segments<'a> {
    file: &'a File,
    start: u64,
    /// A rough size, since each segment runs on to the end of a line.
    segment_bytes: u64,
    pub count: u64,
}

impl<'a> Segments<'a> {
    /// Covers most of `bytes`. The end, between one and two segments long, is left to `rest`.
    pub fn new(file: &'a File, bytes: Range<u64>, segment_bytes: u64) -> Segments<'a> {
        Segments {
            file,
            start: bytes.start,
            segment_bytes,
            count: (bytes.end.saturating_sub(bytes.start) / segment_bytes).saturating_sub(1),
        }
    }

    pub fn open(&self, index: u64) -> io::Result<impl Read + 'a> {
        let (offset, end) = (self.start_of(index)?, self.start_of(index + 1)?);
        Ok(ReadAt { file: self.file, offset }.take(end.saturating_sub(offset)))
    }

    /// The file itself, placed after the last segment.
    pub fn rest(&self) -> io::Result<&'a File> {
        let mut file = self.file;
        file.seek(SeekFrom::Start(self.start_of(self.count)?))?;
        Ok(file)
    }

    /// Just past the first line end at or after `index * segment_bytes`. The search
    /// gives up inside a line that is over the limit, since that ends the input anyway.
    fn start_of(&self, index: u64) -> io::Result<u64> {
        let offset = self.start + index * self.segment_bytes;
        if index == 0 {
            return Ok(offset);
        }
        let window = ReadAt { file: self.file, offset }.take(LINE_LIMIT as u64 + 2);
        let (mut start, mut previous) = (offset, 0);
        for byte in BufReader::with_capacity(256, window).bytes() {
            let byte = byte?;
            if previous == b'\n' || (previous == b'\r' && byte != b'\n') {
                break;
            }
            previous = byte;
            start += 1;
        }
        Ok(start)
    }
}

/// Reads a file from an offset of its own, so that threads can share the file.
/// On Windows the file's position is lost.
struct ReadAt<'a> {
    file: &'a File,
    offset: u64,
}

impl Read for ReadAt<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        let count = std::os::unix::fs::FileExt::read_at(self.file, buffer, self.offset)?;
        #[cfg(windows)]
        let count = std::os::windows::fs::FileExt::seek_read(self.file, buffer, self.offset)?;
        self.offset += count as u64;
        Ok(count)
    }
}
