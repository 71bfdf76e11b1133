//! The drawings agree with the oracle.

use crate::chessq;
use crate::support::generate::square_name;
use crate::support::mailbox::{Mailbox, EMPTY};
use crate::support::oracle::{self, Case};

struct Drawing {
    line: String,
    answer: String,
    /// The 64 marks in reading order.
    marks: Vec<u8>,
    legend: String,
}

fn drawings(cases: Vec<Case>) -> Vec<Drawing> {
    let run = chessq(&["--explain"], oracle::texts(&cases).0);
    assert!(run.status == 0 && run.stdout.is_ascii() && !run.stdout.contains('\x1b'));
    assert_eq!(run.stdout.split("\n\n").count(), cases.len());
    let read = |(text, (line, answer)): (&str, Case)| {
        let rows: Vec<&str> = text.lines().collect();
        assert_eq!(rows[rows.len() - 1], answer);
        let marks = rows[1..9].iter().flat_map(|row| row[3..].bytes().step_by(2)).collect();
        Drawing { line, answer, marks, legend: rows[rows.len() - 2].into() }
    };
    run.stdout.split("\n\n").zip(cases).map(read).collect()
}

#[test]
fn a_board_shows_its_pieces_and_its_safe_squares() {
    for drawing in drawings(oracle::boards(1, 1000)) {
        let board = Mailbox::from_fen(&drawing.line);
        let mut marks = board.0.map(|letter| if letter == EMPTY { b'x' } else { letter });
        oracle::safe_squares(&board).into_iter().for_each(|square| marks[square] = b'o');
        assert_eq!(drawing.marks, marks, "{}", drawing.line);
    }
}

#[test]
fn white_pixels_and_their_sum_give_the_answer() {
    for drawing in drawings(oracle::every_piece_query()) {
        let white = drawing.marks.iter().filter(|&&mark| mark == b'#').count();
        assert_eq!(white.to_string(), drawing.answer);
        let numbers: Vec<usize> = drawing.legend.split(' ').flat_map(str::parse).collect();
        assert_eq!((numbers[..3].iter().sum::<usize>(), numbers[3]), (white, white));
    }
}

#[test]
fn a_sprite_is_the_right_way_round() {
    let knight = &drawings(vec![("wNa1".into(), "16".into())])[0];
    let rows = [
        "........", "........", "...##...", "..####..", "....##..", "...##...", "...###..",
        "...###..",
    ];
    assert_eq!(knight.marks, rows.concat().as_bytes());
}

#[test]
fn a_square_is_marked_on_the_chequered_board() {
    for (asked, drawing) in drawings(oracle::every_square()).into_iter().enumerate() {
        let mut marks: Vec<u8> =
            (0..64).map(|square| b".#"[oracle::is_light(square) as usize]).collect();
        marks[asked] = b'@';
        assert_eq!(drawing.marks, marks);
        assert_eq!(drawing.legend.ends_with("light"), oracle::is_light(asked));
    }
}

#[test]
fn every_route_is_legal_and_shortest() {
    for (index, drawing) in drawings(oracle::every_pair()).into_iter().enumerate() {
        let moves: u8 = drawing.answer.parse().unwrap();
        let stop =
            |number: u8| drawing.marks.iter().position(|&mark| mark == b'0' + number).unwrap();
        let route: Vec<usize> = (0..=moves).map(stop).collect();
        assert_eq!(drawing.marks.iter().filter(|&&mark| mark != b'.').count(), route.len());
        assert_eq!((route[0], stop(moves)), (index / 64, index % 64));
        assert!(route.windows(2).all(|step| oracle::knight_moves(step[0]).contains(&step[1])));
        let names: Vec<String> = route.into_iter().map(square_name).collect();
        assert!(drawing.legend.ends_with(&format!(": {}", names.join(" -> "))));
    }
}

#[test]
fn bad_lines_counts_and_formats_work_as_in_the_plain_run() {
    let input = "3\nd9\n# note\nx\ne2 e4\n\n";
    let plain = chessq(&["--format=uva439"], input);
    let explained = chessq(&["--format=uva439", "--explain"], input);
    assert_eq!((explained.stderr, explained.status), (plain.stderr, plain.status));
    assert!(explained.stdout.starts_with("error\n\nerror\n\nFewest"));
    assert!(explained.stdout.ends_with("\nTo get from e2 to e4 takes 2 knight moves.\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let at_terminal = |setting: &str| {
        let script = format!("TERM=xterm {setting} script -qec 'chessq --explain -q d3' /dev/null");
        crate::shell(".".as_ref(), &script)
    };
    let coloured = at_terminal("NO_COLOR=");
    if coloured.status == 127 {
        return crate::support::skip("there is no `script` program to make a terminal");
    }
    assert!(coloured.stdout.contains("\x1b[33m@"), "{coloured:?}");
    let plain = chessq(&["--explain", "-q", "d3"], "").stdout;
    assert_eq!(at_terminal("NO_COLOR=1").stdout.replace('\r', ""), plain);
}
