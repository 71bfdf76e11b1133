//! Encodings, the line limit, and reads that end anywhere or fail.

use std::io::{self, Read};

use super::support::messy;
use super::support::random::Random;
use super::{assert_answers, assert_same_run, run_every_path, run_on};
use crate::solver::engine::Engine;
use crate::solver::fast::CHUNK;
use crate::solver::printer::Status;
use crate::solver::query::answer::Format;
use crate::solver::stream::line_buffer::BUFFER_BYTES;

/// Hands out a few bytes at a time, between interruptions.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
    random: Random,
    ended: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.ended, "a terminal would wait here for a second end of input");
        if self.random.one_in(4) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.ended = self.bytes.is_empty();
        let length = buffer.len().min(1 + self.random.below(self.most));
        self.bytes.read(&mut buffer[..length])
    }
}

#[track_caller]
fn assert_splits_do_not_matter(bytes: &[u8]) {
    let whole = run_every_path(bytes);
    for engine in [Engine::Fastest, Engine::Portable] {
        for most in [1, 2, 7, 300] {
            let trickle = Trickle { bytes, most, random: Random(most as u64), ended: false };
            assert_same_run(&run_on(engine, Format::Plain, trickle), &whole);
        }
    }
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}

#[test]
fn neither_encoding_nor_splits_nor_path_change_a_run() {
    for seed in 0..60 {
        let text = messy::text(&mut Random(seed), 150);
        let plain = run_every_path(&text);
        assert_eq!(plain.status, Status::Rejected);
        assert_splits_do_not_matter(text.as_bytes());
        let marked = format!("\u{feff}{text}").into_bytes();
        for bytes in [marked, utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)] {
            assert_same_run(&run_every_path(&bytes), &plain);
            assert_splits_do_not_matter(&bytes);
        }
    }
}

#[test]
fn long_inputs_agree_across_paths_and_encodings() {
    let text = messy::text(&mut Random(60), 30_000);
    let plain = run_every_path(&text);
    assert!(plain.status == Status::Rejected && plain.answers.lines().count() > 15_000);
    assert_same_run(&run_every_path(utf16(&text, u16::to_le_bytes)), &plain);
}

#[test]
fn broken_marks_and_broken_utf16_are_bad_lines() {
    let cases: [(&[u8], &str); 8] = [
        (b"\xff", "error\n"),
        (b"\xef\xbb", "error\n"),
        (b"\xef\xbb\nd3", "error\ntrue\n"),
        (b"\xff\xfe", ""),
        (b"\xff\xfed\x003\x00\n\x00d", "true\nerror\n"),
        (b"\xff\xfed\x003\x00\x00\xd8", "error\n"),
        (b"\xff\xfe\x00\xd8\n\x00d\x003\x00", "error\ntrue\n"),
        (b"\xfe\xff\xdc\x00\x00\n\x00d\x003", "error\ntrue\n"),
    ];
    for (bytes, answers) in cases {
        assert_eq!(run_every_path(bytes).answers, answers, "{bytes:x?}");
        assert_splits_do_not_matter(bytes);
    }
}

#[test]
fn crlf_is_one_line_end_wherever_it_falls() {
    // The scan's window, the vector path's chunk and the reader's buffer each end somewhere.
    for border in [64, CHUNK, BUFFER_BYTES] {
        for padding in border - 16..=border + 4 {
            // One line that long would be over the limit.
            let (lines, blanks) = (padding / 5000, " ".repeat(padding % 5000));
            let before = format!("{:4999}\n", "g5").repeat(lines);
            let run = run_every_path(format!("{before}{blanks}d3\r\nx\r\r\ny\n"));
            let places: Vec<&str> =
                run.messages.lines().filter_map(|message| message.split(':').nth(2)).collect();
            assert_eq!(places, [lines + 2, lines + 4].map(|line| line.to_string()));
        }
    }
}

#[test]
fn a_line_may_have_65536_bytes_and_no_more() {
    let line = |length: usize| "g5".to_string() + &" ".repeat(length - 2);
    for end in ["\n", "\r\n", "\r", ""] {
        assert_answers(&run_every_path(format!("d3\r\n{}{end}", line(65_536))), "true\nfalse\n");

        let input = format!("9\nd3\r\n{}{end}{end}", line(65_537));
        let run = run_every_path(&input);
        assert_eq!((&*run.answers, run.status), ("true\n", Status::Failed));
        assert_eq!(
            run.messages,
            "chessq: in:3:1: this line is over the limit of 65,536 bytes; the input ends here\n"
        );
        assert_splits_do_not_matter(input.as_bytes());
    }
}

#[test]
fn the_limit_holds_wherever_in_a_read_the_line_falls() {
    for before in (0..100_000).step_by(7_001) {
        for (length, after) in [(65_536, "false\n"), (65_537, ""), (140_000, "")] {
            let run =
                run_every_path(format!("{}{}\ng5\n", "d3\n".repeat(before), "#".repeat(length)));
            assert_eq!(run.answers, "true\n".repeat(before) + after);
            let place = format!("chessq: in:{}:1: this line is over", before + 1);
            assert_eq!(run.messages.starts_with(&place), after.is_empty());
        }
    }
}

#[test]
fn an_endless_line_is_refused_at_once() {
    let mut endless = io::repeat(0).take(u64::MAX);
    assert_eq!(run_on(Engine::Fastest, Format::Plain, &mut endless).status, Status::Failed);
    assert!(u64::MAX - endless.limit() < 1 << 20);
}

#[test]
fn a_failed_read_keeps_earlier_answers_and_drops_the_cut_line() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::new(io::ErrorKind::Other, "bad sector"))
        }
    }
    let run = run_on(Engine::Fastest, Format::Plain, b"d3\ng2".chain(Broken));
    assert_eq!((&*run.answers, run.status), ("true\n", Status::Failed));
    assert_eq!(run.messages, "chessq: in: cannot read: bad sector\n");

    // Too short for a byte-order mark, but no start of one either.
    assert_eq!(run_on(Engine::Fastest, Format::Plain, b"x\n".chain(Broken)).answers, "error\n");
}
