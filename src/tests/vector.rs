//! The vector path takes ordinary lines, and takes nothing that the grammar refuses.

use super::support::generate::{fields, START};
use super::support::messy;
use super::support::random::Random;
use super::support::{oracle, skip};
use super::{assert_answers, run_both_paths, Run};
use crate::query::answer::Format;

/// A run on the vector path, and how many lines it declined.
#[cfg(target_arch = "x86_64")]
fn run_vectors(format: Format, input: &str) -> Option<(Run, u64)> {
    let mut solver = crate::fast::VectorSolver::detect()?;
    let run = super::run_solver(&mut solver, format, input.as_bytes());
    Some((run, solver.declined))
}

#[cfg(not(target_arch = "x86_64"))]
fn run_vectors(_: Format, _: &str) -> Option<(Run, u64)> {
    None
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
    for (format, cases) in [(Format::Plain, cases), (Format::Uva439, worded)] {
        let (input, expected) = oracle::texts(&cases);
        for end in ["\n", "\r\n", "\r"] {
            let input = format!("# one comment\n{input}").replace('\n', end);
            let Some((run, declined)) = run_vectors(format, &input) else {
                return skip("this CPU has no AVX2, so the vector path is not tested");
            };
            assert_answers(&run, &expected);
            assert_eq!(declined, 1);
        }
    }
}

#[test]
fn one_byte_edits_among_good_lines_are_judged_alike() {
    let mut random = Random(2);
    let full = "KQBNRPkq/".repeat(8);
    let fixed = [
        "d3",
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
        assert!(run_both_paths([b"d3\n", &input[..]].concat()).answers.contains("error"));
    }
}

#[test]
fn a_nine_square_rank_and_a_seven_are_refused_in_every_lane() {
    for lane in 0..70 {
        for bad in ["8/8p/7/8/8/8/8/8", "8/8/8/8/8/8/ppppppppp/ppppppp", "54/7/8/8/8/8/8/8"] {
            let good = format!("{START}\n");
            let run =
                run_both_paths(format!("{}{bad}\n{}", good.repeat(lane), good.repeat(70 - lane)));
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
                &run_both_paths(first.repeat(firsts) + &second.repeat(seconds)),
                &expected,
            );
        }
    }
}
