//! Every back end takes ordinary lines, and takes nothing that the grammar refuses.
//! All other tests that call `run_every_path` run every back end too.

use super::support::generate::{fields, START};
use super::support::oracle::{self, Case};
use super::support::random::Random;
use super::support::{assert_same_lines, messy};
use super::{assert_answers, back_ends, run_every_path, run_solver, vector_solvers};
use crate::solver::fast::LineEnds;
use crate::solver::query::answer::Format;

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
        let tail = random.pick(&[
            "",
            " w",
            " b;",
            " w - - bm Nf3; c9 \"1/2-1/2\";",
            "_b_-_-_0_1",
            &fields,
        ]);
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

/// Adds blanks where they are allowed, up to 13 bytes in all. With its CRLF, a longer line
/// would be taken for a board.
fn add_blanks(random: &mut Random, line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    if words.len() == 2 {
        words.insert(1, random.pick(&["", ",", ";", "-"]));
    }
    words.push("");
    let mut gaps = vec![String::new(); words.len()];
    for _ in 0..random.below(14 - words.concat().len()) {
        gaps[random.below(words.len())].push(random.pick(&[' ', ' ', '\t']));
    }
    gaps.into_iter().zip(words).map(|(gap, word)| gap + word).collect()
}

#[test]
fn short_lines_with_blanks_are_not_declined() {
    let mut random = Random(5);
    for (format, cases) in [
        (Format::Plain, oracle::every_short_query()),
        (Format::Uva439, oracle::every_pair_for_uva439()),
    ] {
        // Every line has blanks, or so few have that most vectors need no second reading.
        for share in [100, 1] {
            let mut cases = cases.clone();
            for (line, _) in cases.iter_mut().step_by(share) {
                *line = add_blanks(&mut random, line);
            }
            assert_taken(format, "", &cases);
        }
    }
}

#[test]
fn a_blank_inside_a_square_or_a_piece_query_is_refused() {
    // Each `_` is a place where blanks are allowed, and each `!` one where they are not.
    for (form, answer) in
        [("_d!3_", "true"), ("_w!R!a!1_", "23"), ("_b!K!g!8_", "51"), ("_G!2_,_a!8_", "4")]
    {
        let places: Vec<usize> = form.match_indices(['_', '!']).map(|(place, _)| place).collect();
        let (mut input, mut expected) = (String::new(), String::new());
        for choice in 0..3_usize.pow(places.len() as u32) {
            let (mut line, mut is_good) = (form.to_string(), true);
            for (nth, &place) in (0..).zip(places.iter().rev()) {
                let blanks = ["", " ", "\t "][choice / 3_usize.pow(nth) % 3];
                is_good &= blanks.is_empty() || &form[place..=place] == "_";
                line.replace_range(place..=place, blanks);
            }
            input += &format!("{line}\n");
            expected += &format!("{}\n", if is_good { answer } else { "error" });
        }
        assert_eq!(run_every_path(input).answers, expected);
    }
}

#[test]
fn every_line_end_becomes_one_lf_wherever_the_pieces_end() {
    for seed in 0..2000 {
        let mut random = Random(seed);
        let usual = random.pick(&[&["7", "\r\n"][..], &["\r\n"], &["a", "é", "\0", "\n", "\r\n"]]);
        let text: String = (0..random.below(300))
            .map(|_| if random.one_in(200) { "\r" } else { random.pick(usual) })
            .chain(["."])
            .collect();
        let without_crlf = text.replace("\r\n", "\n");
        let expected = (without_crlf.replace('\r', "\n").into_bytes(), without_crlf.contains('\r'));
        let size = random.pick(&[1, 15, 32, 64, 65, 150, 1000]);
        let by_back_end = |unify: fn(&mut LineEnds, &mut [u8]) -> Option<usize>| {
            let (mut seen, mut unified) = (LineEnds::default(), Vec::new());
            for piece in text.clone().into_bytes().chunks_mut(size) {
                let length = unify(&mut seen, piece)?;
                unified.extend(&piece[..length]);
            }
            Some((unified, seen.has_lone_cr))
        };
        let results: Vec<_> =
            back_ends().filter_map(|it| by_back_end(it.unify_line_ends)).collect();
        assert!(!results.is_empty() && results.iter().all(|it| *it == expected), "{text:?}");
    }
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
        " d3 ",
        "wRa1\t",
        " g2 , a8      ",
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

/// `text` has no backslash but those before a quote.
fn without_comments(text: &str) -> String {
    let Some((before, rest)) = text.split_once(" \"") else { return text.into() };
    match rest.replace("\\\"", "--").find('"') {
        Some(end) if !before.ends_with("[FEN") => {
            format!("{before}-{}", without_comments(&rest[end + 1..]))
        }
        _ => format!("{before}-{}", without_comments(rest)),
    }
}

/// The rule as the manual words it, tried on each stretch of `fields`.
fn holds_a_board(fields: &str) -> bool {
    let is_run = |run: &&str| !run.is_empty();
    let outside = without_comments(&format!(" {fields}"));
    let stretches = outside.split(|it| !"KQBNRPkqbnrp12345678/".contains(it));
    stretches
        .map(|stretch| stretch.split('/').collect::<Vec<_>>())
        .any(|runs| runs.windows(8).any(|eight| eight.iter().all(is_run)))
}

#[test]
fn a_second_board_is_found_wherever_it_stands() {
    let (mut refused, mut taken) = (0, 0);
    for seed in 0..60 {
        let mut random = Random(seed);
        // With few odd lines, most vectors hold only one, among lines that are full FEN or bare.
        let (share, has_fields) = (random.pick(&[1, 10, 150]), random.one_in(2));
        let mut cases =
            if seed % 3 == 0 { oracle::mixed(seed, 600) } else { oracle::boards(seed, 600) };
        for (line, answer) in cases.iter_mut().filter(|(line, _)| line.contains('/')) {
            if !random.one_in(share) {
                line.extend(has_fields.then(|| fields(&mut random)));
                continue;
            }
            let padding = |random: &mut Random| {
                let quotes = ["", "\"", " \"", " \"-\"", "\\\"", " \"\\\"", "[FEN \""];
                "-".repeat(random.below(2) * random.below(200)) + random.pick(&quotes)
            };
            let runs: Vec<&str> =
                (0..7 + random.below(3))
                    .map(|_| {
                        if random.one_in(20) {
                            random.pick(&["", "9", "Kk44", "p-p"])
                        } else {
                            "8"
                        }
                    })
                    .collect();
            let rest = padding(&mut random) + &runs.join("/") + &padding(&mut random);
            *line += &format!(" w {rest}");
            if holds_a_board(&rest) {
                *answer = "error".into();
                refused += 1;
            } else {
                taken += 1;
            }
        }
        let (input, expected) = oracle::texts(&cases);
        let run = run_every_path(input.replace('\n', random.pick(&["\n", "\r\n", "\r"])));
        assert_same_lines(&run.answers, &expected);
        assert_eq!(
            run.messages.matches("a second board").count(),
            expected.matches("error").count().min(100)
        );
    }
    assert!(refused > 1000 && taken > 1000, "{refused} {taken}");
}

#[test]
fn short_lines_are_read_however_far_sixteen_of_them_reach() {
    let pairs = oracle::every_pair();
    // Sixteen pairs start within 90 bytes, and the blanks take that past the 128 of a window.
    for blanks in 0..=135 {
        let mut cases = pairs[blanks..][..200].to_vec();
        for nth in 0..blanks {
            cases[63 + 16 * (blanks % 4) + nth % 15].0.push(' ');
        }
        let (input, expected) = oracle::texts(&cases);
        assert_answers(&run_every_path(format!("#\n{input}")), &expected);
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
