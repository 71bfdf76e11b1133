//! What the grammar takes and refuses. `@` stands for a board with 36 safe squares.

use super::{assert_answers, run_every_path};
use crate::solver::printer::Status;

const BLANKS: [&str; 6] = [" ", "\t", "\0", "\x1a", "\u{a0}", "\u{feff}"];

fn with_board(line: &str) -> String {
    line.replace('@', "4k3/8/2n5/8/3P4/8/8/R3K3")
}

#[track_caller]
fn assert_taken(lines: &[&str], answer: &str) {
    for line in lines {
        for blank in BLANKS {
            let line = with_board(line).replace(' ', blank);
            let input = format!("{line}\n{blank}{line}{blank}{blank}\n\"{line}\"\n '{line}' \n");
            assert_answers(&run_every_path(input), &format!("{answer}\n").repeat(4));
        }
    }
}

#[track_caller]
fn assert_refused(lines: &[&str]) {
    for line in lines {
        let run = run_every_path(format!("d3\n{}\nd3\n", with_board(line)));
        assert_eq!(
            (&*run.answers, run.status),
            ("true\nerror\ntrue\n", Status::Rejected),
            "{line}"
        );
        assert!(run.messages.starts_with("chessq: in:2:"), "{}", run.messages);
    }
}

#[test]
fn squares_and_piece_queries() {
    assert_taken(&["d3", "D3"], "true");
    assert_taken(&["bBb4"], "18");
    assert_refused(&["d", "d0", "d9", "i1", "`1", "3d", "d 3", "d33", "d3 #"]);
    assert_refused(&["wra1", "WRa1", "wRA1", "wXa1", "xRa1", "wRa9", "wR a1", "wRa1x", "bbb4"]);
}

#[test]
fn two_squares() {
    assert_taken(&["g2a8", "G2A8", "g2 a8", "g2   A8", "g2-a8", "g2,a8", "g2 ; a8", "g2, a8"], "4");
    assert_taken(&["b2b4"], "2");
    assert_refused(&[
        "g2,,a8",
        "g2 - , a8",
        "g2_a8",
        "g2:a8",
        "g2 a8 c3",
        "g2 a8,",
        ",g2 a8",
        "g2-",
    ]);
}

#[test]
fn boards() {
    assert_taken(&["@", "@/", "1111k12/44/2n5/8/3P4/17/8/R3K3"], "36");
    assert_refused(&[
        "@//",
        "/@",
        "@/8",
        "@1",
        "8/8/8/8/8/8/8",
        "8/8/8/8/8/8/8/7",
        "8/8/8/8/8/8/8/54",
        "8/8p/7/8/8/8/8/8",
        "8/7/8p/8/8/8/8/8",
        "8/9/7/8/8/8/8/8",
        "8/08/8/8/8/8/8/8",
        "8/80/8/8/8/8/8/8",
        "8/404/8/8/8/8/8/8",
        "8/3/4/8/8/8/8/8/8",
        "8/818/8/8/8/8/8",
        "8/8/8/8/8/8/818",
        "88888888",
    ]);
}

#[test]
fn what_follows_a_board() {
    assert_taken(
        &["@ w", "@   b", "@_w", "@/ w", "@ w;", "@_b_-_-_0_1", "@ w - - bm \"é\"; #"],
        "36",
    );
    assert_refused(&[
        "@w",
        "@b",
        "@ W",
        "@_",
        "@;/",
        "@ ; @",
        "@;@",
        "@_;",
        "@ -",
        "@ wx",
        "@ w,",
        "@ @",
        "@ b7/8/8/8/8/8/8/8",
    ]);
}

#[test]
fn a_note_may_follow_a_board() {
    assert_taken(&["@;", "@ ; ", "@;D1 16", "@/;36", "@  ; mate in two; é", "[FEN \"@;x\"]"], "36");
}

#[test]
fn a_second_board_after_the_side_to_move_is_refused() {
    assert_taken(&["@ w 8/8/8/8/8/8/8", "@ w 8/8/8/8//8/8/8/8", "@ w /8/8/8/8/8/8/8/"], "36");
    assert_taken(&["@ w 1/2-1/2 1/2-1/2 1/2-1/2 1/2", "@ w 8/8/8/9/8/8/8/8"], "36");
    assert_refused(&["@ w @", "@_b_@", "@ w;@", "@ w - - 0 1@ b", "@ w 1/1/1/1/1/1/1/1"]);
    assert_refused(&["[FEN \"@ w @\"]", "\"@ w @\"", "@/ w x/@/"]);
}

#[test]
fn a_comment_in_double_quotes_may_hold_a_board() {
    assert_taken(&["@ w - - c0 \"https://lichess.org/analysis/@\";", "@_b \"@\" \"@ @\""], "36");
    assert_taken(&["@ w id \"x\"; c0 \"@\"; c1 5\"", "@ w 8/8/8/8\"\"/8/8/8/8"], "36");
    assert_refused(&["@ w c0 \"@", "@ w \"x\" @ \"y\"", "@ w \"@\"@", "@ w \"@\" \"@", "@ w '@'"]);
    assert_refused(&["\"@ w\"\"@ w\"", "\"@ w\",\"@ w\"", "@ \"@\"", "@;\"@\""]);
}

#[test]
fn a_comment_starts_after_a_blank_but_not_in_a_fen_tag() {
    assert_taken(&[r#"@ w "@""#, r#"@ w 5" c0 "@""#, r#"@ w FEN "@""#, r#"@ w [Site "@"] "#], "36");
    assert_refused(&[r#"@ w - - 0 1"@""#, r#"@ w id "a";"@""#, r#"@_b_"@""#, r#"@ w "x""@""#]);
    assert_refused(&[r#"@ w - - 0 1[FEN "@"]"#, r#"@ w [ FEN  "@ w"]"#, r#""@ w" "@ w""#]);
}

#[test]
fn a_backslash_in_a_comment_escapes_the_next_character() {
    assert_taken(&[r#"@ w c0 "see \"@\"";"#, r#"@ w "5\" x"; "@""#, r#"@ w "@\\";"#], "36");
    assert_refused(&[r#"@ w c0 "5\" x";@ w id "b";"#, r#"@ w "x\\"@""#, r#"@ w "@\""#]);
}

#[test]
fn a_second_fen_tag_is_refused() {
    assert_taken(&["[FEN \"@ w -\"] [Event \"FEN\"]"], "36");
    assert_refused(&[
        "[FEN \"@ w - - 0 1\"] [FEN \"@ w - - 0 1\"]",
        "[FEN \"@ w \"][Event \"x\"][ FEN\"@\"]",
        "[FEN \"@;\"] [FEN \"x\"]",
    ]);
}

#[test]
fn tags_and_quotes() {
    assert_taken(&["[ FEN \"@\" ]", "[  FEN\" @ w\"]"], "36");
    assert_taken(&["[FEN \"@\"]", "[FEN \"@ w - - 0 1\"]", "[FEN  \"@/\" ]"], "36");
    assert_refused(&[
        "[FEN @]",
        "[FEN \"@\"",
        "[FEN \"]",
        "[FEN \"d3\"]",
        "[FEN \"g2 a8\"]",
        "[SetUp \"@\"]",
    ]);
    assert_refused(&["\"", "''", "\"d3", "d3\"", "\"d3'", "\"'d3'\"", "\"# note\""]);
}

#[test]
fn blank_lines_and_comments_are_silent() {
    assert_answers(&run_every_path(b"\n \t\n#\n  # d3\n#\xff\xe9\n\x1a"), "");
    assert_answers(&run_every_path(""), "");
}

#[test]
fn only_the_first_line_can_be_a_case_count() {
    assert_answers(&run_every_path("# title\n\n 002 \nd3\ng5"), "true\nfalse\n");
    assert_answers(&run_every_path("0\n"), "");
    assert_answers(&run_every_path("000\n"), "");
    assert_eq!(run_every_path("1\n1\n").answers, "error\n");
    assert_eq!(run_every_path("x\n1\n").answers, "error\nerror\n");
    assert_eq!(run_every_path("\"1\"\nd3\n").answers, "error\ntrue\n");
}

#[test]
fn a_wrong_case_count_only_warns() {
    for count in ["0", "2", "18446744073709551617"] {
        let run = run_every_path(format!("\n{count}\nd3\n"));
        let warning = format!(
            "chessq: in:2:1: warning: the case count is {count}, but the input has 1 case\n"
        );
        assert_eq!((&*run.answers, run.messages, run.status), ("true\n", warning, Status::Success));
    }
}
