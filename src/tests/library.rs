//! The public interface.

use std::io;

use super::support::oracle;
use crate::{
    is_light, knight_moves, safe_squares, solve, white_pixels, Answer, Format, Kind, Query,
};

#[test]
fn the_plain_functions_agree_with_the_oracle() {
    for (board, answer) in oracle::boards(21, 2000) {
        assert_eq!(safe_squares(&board).unwrap().to_string(), answer, "{board}");
    }
    for (pair, answer) in oracle::every_pair() {
        assert_eq!(knight_moves(&pair[..2], &pair[3..]).unwrap().to_string(), answer, "{pair}");
    }
    for (square, answer) in oracle::every_square() {
        assert_eq!(is_light(&square).unwrap().to_string(), answer, "{square}");
    }
    for (query, answer) in oracle::every_piece_query() {
        assert_eq!(white_pixels(&query).unwrap().to_string(), answer, "{query}");
    }
}

#[test]
fn the_plain_functions_take_what_the_grammar_takes() {
    assert_eq!(safe_squares("[FEN \"44/8/8/8/8/8/8/8 w - - 0 1\"]\r\n"), Ok(64));
    assert_eq!(knight_moves(" G2", String::from("'a8'\n")), Ok(4));
    assert_eq!(is_light(b"\xef\xbb\xbfD3"), Ok(true));
    assert_eq!(white_pixels("\"wRa1\" "), Ok(23));
}

#[test]
fn the_plain_functions_refuse_every_other_kind_of_line() {
    let lines = ["8/8/8/8/8/8/8/8", "d3", "wRa1", "e2e4", "", " \n", "# d3", "12", "d3\nd3"];
    for line in lines {
        assert_eq!(safe_squares(line).is_ok(), line == "8/8/8/8/8/8/8/8", "{line}");
        assert_eq!(is_light(line).is_ok(), line == "d3", "{line}");
        assert_eq!(knight_moves(line, "a1").is_ok(), line == "d3", "{line}");
        assert_eq!(knight_moves("a1", line).is_ok(), line == "d3", "{line}");
        assert_eq!(white_pixels(line).is_ok(), line == "wRa1", "{line}");
    }
}

#[test]
fn a_plain_function_names_the_mistake_or_else_what_it_wants() {
    for (outcome, column, message) in [
        (safe_squares("  e2e4\n"), 3, "expected a board in FEN, but found `e2e4`"),
        (safe_squares("hello"), 1, "expected a board in FEN, but found `hello`"),
        (safe_squares("8/8/8/7/8/8/8/8"), 7, "rank 5 (`7`) has 7 squares, not 8"),
        (knight_moves("g2", "12"), 1, "expected a square such as `e4`, but found `12`"),
        (white_pixels(""), 1, "expected a piece query such as `wRa1`, but found nothing"),
    ] {
        let error = outcome.unwrap_err();
        assert_eq!((error.column(), &*error.to_string()), (column, message));
    }
}

#[test]
fn a_line_is_parsed_with_or_without_its_end() {
    for (line, answer) in [("wRa1", Answer::Count(23)), ("g5\r\n", Answer::IsLight(false))] {
        assert_eq!(Query::parse(line).unwrap().unwrap().answer(), answer);
    }
    assert!(Query::parse(b"# \xe9\n").unwrap().is_none());
    assert_eq!(format!("{} {}", Answer::Count(23), Answer::IsLight(true)), "23 true");
}

#[test]
fn a_query_tells_its_kind() {
    for (cases, kind) in [
        (oracle::every_piece_query(), Kind::WhitePixels),
        (oracle::boards(22, 100), Kind::SafeSquares),
        (oracle::every_square(), Kind::IsLight),
        (oracle::every_pair(), Kind::KnightMoves),
    ] {
        for (line, _) in cases {
            assert_eq!(Query::parse(&line).unwrap().unwrap().kind(), kind, "{line}");
        }
    }
}

#[test]
fn queries_are_equal_only_if_they_ask_the_same() {
    // Each row spells one query in two ways. The rows come in pairs with the same answer.
    let rows = [
        ["d3", " 'D3'"],
        ["e6", "E6\n"],
        ["g2 a8", "G2, A8"],
        ["a8 g2", "a8g2"],
        ["wRa1", "\"wRa1\""],
        ["wRc1", "wRc1 "],
        ["8/8/8/8/8/8/8/K7", "44/8/8/8/8/8/8/K7 b - - 0 1"],
        ["8/8/8/8/8/8/8/k7", "[FEN \"8/8/8/8/8/8/8/k7 w\"]"],
    ];
    let parse = |line| Query::parse(line).unwrap().unwrap();
    for [first, _] in rows {
        for [other, respelt] in rows {
            assert_eq!(parse(first) == parse(respelt), first == other, "{first} and {respelt}");
        }
    }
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
