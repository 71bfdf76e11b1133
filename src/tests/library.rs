//! The public interface.

use std::io;

use crate::{solve, Answer, Format, Query};

#[test]
fn a_line_is_parsed_with_or_without_its_end() {
    for (line, answer) in [("wRa1", Answer::Count(23)), ("g5\r\n", Answer::IsLight(false))] {
        assert_eq!(Query::parse(line).unwrap().unwrap().answer(), answer);
    }
    assert!(Query::parse(b"# \xe9\n").unwrap().is_none());
    assert_eq!(format!("{} {}", Answer::Count(23), Answer::IsLight(true)), "23 true");
}

#[test]
fn a_second_line_is_not_passed_over() {
    let error = Query::parse("8/8/8/8/8/8/8/8 w -\nd3").unwrap_err();
    assert_eq!(
        (error.column(), &*error.to_string()),
        (20, "another line follows; parse one at a time")
    );
}

#[test]
fn solve_counts_and_reports_bad_lines() {
    let (mut answers, mut messages) = (Vec::new(), Vec::new());
    let bad_lines = solve(&b"e2 e4\nd9\n"[..], &mut answers, &mut messages, Format::Uva439);
    assert_eq!(bad_lines.unwrap(), 1);
    assert_eq!(answers, b"To get from e2 to e4 takes 2 knight moves.\nerror\n");
    assert!(messages.starts_with(b"chessq: <input>:2:1: square `d9`"));
}

#[test]
fn solve_returns_failures() {
    let too_long = solve(io::repeat(b'x'), io::sink(), io::sink(), Format::Plain);
    assert_eq!(too_long.unwrap_err().kind(), io::ErrorKind::InvalidData);
    let no_room = solve(&b"d3\n"[..], &mut [0; 2][..], io::sink(), Format::Plain);
    assert_eq!(no_room.unwrap_err().kind(), io::ErrorKind::WriteZero);
}
