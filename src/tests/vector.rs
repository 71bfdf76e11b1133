//! Every back end takes ordinary lines, and takes nothing that the grammar refuses.
//! All other tests that call `run_every_path` run every back end too.

use super::support::generate::{fields, START};
use super::support::messy;
use super::support::oracle::{self, Case};
use super::support::random::Random;
use super::{assert_answers, run_every_path, run_solver, vector_solvers};
use crate::query::answer::Format;

/// Puts a comment first, as the one line that must be declined.
#[track_caller]
fn assert_taken(format: Format, comment: &str, cases: &[Case]) {
    let (input, expected) = oracle::texts(cases);
    for end in ["\n", "\r\n", "\r"] {
        let input = format!("#{comment}\n{input}").replace('\n', end);
        for mut solver in vector_solvers() {
            assert_answers(&run_solver(&mut solver, format, input.as_bytes()), &expected);
            assert_eq!(solver.declined, 1, "{}", cases[0].0);
        }
    }
}

#[test]
fn ordinary_lines_are_not_declined() {
    let mut random = Random(1);
    let mut cases = [oracle::every_short_query(), oracle::mixed(1, 5000)].concat();
    for (board, answer) in oracle::boards(1, 5000) {
        let fields = fields(&mut random);
        let tail =
            random.pick(&["", " w", " b;", " w - - bm Nf3; id \"1/2\";", "_b_-_-_0_1", &fields]);
        cases.push((board + tail, answer));
    }
    for (pair, answer) in oracle::every_pair() {
        let line = pair.replace(' ', random.pick(&["", "\t", ",", ";", "-"]));
        cases.push((random.pick(&[&line, &line.to_uppercase()]).clone(), answer));
    }
    let worded = [oracle::every_pair_for_uva439(), oracle::boards(2, 100)].concat();
    assert_taken(Format::Plain, " one comment", &cases);
    assert_taken(Format::Uva439, " one comment", &worded);
}

#[test]
fn the_forms_that_whole_files_have_are_not_declined() {
    for form in
        ["\"@\"", "'@ w'", "  @", "@ ", "\u{feff}@\t\0", "@/", "@;D1 16", "@\tb", "[FEN \"@ w -\"]"]
    {
        let reform = |(board, answer): Case| (form.replace('@', &board), answer);
        assert_taken(
            Format::Plain,
            "",
            &oracle::boards(3, 2000).into_iter().map(reform).collect::<Vec<_>>(),
        );
    }
    let spaced = oracle::mixed(3, 5000).into_iter().map(|(line, answer)| (line + "\n", answer));
    assert_taken(Format::Plain, "", &spaced.collect::<Vec<_>>());
}

#[test]
fn lines_are_taken_at_every_offset_and_in_every_lane() {
    let cases = oracle::mixed(4, 200);
    for offset in 0..130 {
        assert_taken(Format::Plain, &"x".repeat(offset), &cases[offset % 65..]);
    }
}

#[test]
fn what_follows_the_last_board_of_a_chunk_is_checked() {
    // An earlier, longer chunk leaves line starts behind, which must not count.
    let good = format!("{START}\n");
    for lines in 1..130 {
        for mut solver in vector_solvers() {
            run_solver(&mut solver, Format::Plain, good.repeat(200).as_bytes());
            let input = format!("{}{START}x\n", good.repeat(lines - 1));
            let run = run_solver(&mut solver, Format::Plain, input.as_bytes());
            assert_eq!(run.answers, "16\n".repeat(lines - 1) + "error\n");
        }
    }
}

#[test]
fn more_short_lines_than_are_remembered_are_all_answered() {
    let pairs = oracle::every_pair();
    let reform = |separator| {
        pairs.iter().map(move |(pair, moves)| (pair.replace(' ', separator), moves.clone()))
    };
    let cases: Vec<Case> = [" ", "", "-", ", ", " "].into_iter().flat_map(reform).collect();
    let (input, expected) = oracle::texts(&cases);
    assert_answers(&run_every_path(input), &expected);
}

#[test]
fn one_byte_edits_among_good_lines_are_judged_alike() {
    let mut random = Random(2);
    let full = "KQBNRPkq/".repeat(8);
    let fixed = [
        "",
        "d3",
        " \"8/8/8/8/8/8/8/8;a\"",
        "[FEN \"8/8/8/8/8/8/8/8/\"]",
        "wRa1",
        "bKh8",
        "g2a8",
        "g2 a8",
        "8/8/8/8/8/8/8/8 b",
        "8/44/7p/p7/8/8/8/7K w -",
        START,
        &full[..71],
    ];
    let mut originals: Vec<String> = fixed.map(String::from).into();
    originals.extend((0..12).map(|_| messy::good_line(&mut random)));
    let neighbours: Vec<String> = (0..500).map(|_| messy::good_line(&mut random) + "\n").collect();

    for original in originals {
        let mut input = Vec::new();
        for at in 0..=original.len() {
            let (before, from) = original.as_bytes().split_at(at);
            let after = from.get(1..).unwrap_or_default();
            input.extend([before, after, b"\n"].concat());
            for byte in 0..=255 {
                input
                    .extend([before, &[byte], after, b"\n", before, &[byte], from, b"\n"].concat());
                input.extend(neighbours[random.below(500)].bytes());
            }
        }
        // The first line keeps an edit from being read as a byte-order mark.
        assert!(run_every_path([b"d3\n", &input[..]].concat()).answers.contains("error"));
    }
}

#[test]
fn a_nine_square_rank_and_a_seven_are_refused_in_every_lane() {
    for lane in 0..70 {
        for bad in ["8/8p/7/8/8/8/8/8", "8/8/8/8/8/8/ppppppppp/ppppppp", "54/7/8/8/8/8/8/8"] {
            let good = format!("{START}\n");
            let run =
                run_every_path(format!("{}{bad}\n{}", good.repeat(lane), good.repeat(70 - lane)));
            assert_eq!(run.answers, "16\n".repeat(lane) + "error\n" + &"16\n".repeat(70 - lane));
        }
    }
}

#[test]
fn the_densest_and_sparsest_chunks_fit() {
    let long = format!("{START} w {}\n", "x".repeat(40_000));
    let lines = [("\n", ""), ("g5\n", "false\n"), ("g2 - a8\n", "4\n"), (&long, "16\n")];
    for (first, first_answer) in lines {
        for (second, second_answer) in lines {
            let [firsts, seconds] = [first, second].map(|line| 100_000 / line.len());
            let expected = first_answer.repeat(firsts) + &second_answer.repeat(seconds);
            assert_answers(
                &run_every_path(first.repeat(firsts) + &second.repeat(seconds)),
                &expected,
            );
        }
    }
}
