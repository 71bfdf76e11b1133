//! Skipping right answers in batches changes no verdict, count, place or warning.

use std::io::{self, Read};

use super::run_solver;
use super::support::generate::{short_line, START};
use super::support::messy;
use super::support::random::Random;
use crate::solver::engine::Engine;
use crate::solver::query::answer::Format;
use crate::solver::stream::answer_buffer::AnswerBuffer;
use crate::solver::stream::line_buffer::BUFFER_BYTES;
use crate::solver::stream::{lines, GrammarSolver, Solver};
use crate::tools::explain::Style;
use crate::tools::verdict::{Judge, Judgement, Source, Verdict};

/// Answers each line with a word that is never right. A judge that uses it skips only where
/// the output has that word too, and compares everything else line by line.
struct Nonsense;

impl Solver for Nonsense {
    fn advance<'a>(&mut self, text: &'a [u8], answers: &mut AnswerBuffer) -> &'a [u8] {
        answers.push_answers(b"nonsense\n", 1, 1);
        lines::split_first(text).1
    }
}

/// Gives `size` bytes at a time, so that the blocks end where a test wants them to.
struct Pieces<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.size);
        self.bytes.read(&mut buffer[..length])
    }
}

const WHOLE: usize = usize::MAX;

#[derive(Clone, Copy)]
struct Case<'a> {
    input: &'a str,
    output: &'a str,
    /// The size of a read from each.
    sizes: [usize; 2],
    format: Option<Format>,
    may_be_endless: bool,
}

impl<'a> Case<'a> {
    fn new(input: &'a str, output: &'a str) -> Case<'a> {
        Case { input, output, sizes: [WHOLE; 2], format: None, may_be_endless: false }
    }

    fn judge(self, judge: &mut Judge) -> Result<Judgement, String> {
        let source = |name: &str, text: &'a str, size| Source {
            name: name.into(),
            reader: Pieces { bytes: text.as_bytes(), size },
            may_be_endless: self.may_be_endless,
        };
        let input = source("in", self.input, self.sizes[0]);
        judge.judge(input, source("out", self.output, self.sizes[1]), self.format)
    }

    /// All that the judge has to say.
    fn report(self, judge: &mut Judge) -> String {
        self.judge(judge).map_or_else(std::convert::identity, |it| {
            format!("{}{:?}", it.describe("in", Style::Plain), Vec::from_iter(it.warnings()))
        })
    }

    /// The report, which must be the same with skipping as without.
    #[track_caller]
    fn agreed_report(self, skipping: &mut Judge) -> String {
        let line_by_line = self.report(&mut Judge::new(Box::new(Nonsense)));
        assert_eq!(self.report(skipping), line_by_line);
        line_by_line
    }
}

fn fastest_judge() -> Judge {
    Judge::new(Engine::Fastest.solver())
}

fn right_output(input: &str, format: Format) -> String {
    run_solver(&mut GrammarSolver, format, input.as_bytes()).answers
}

/// Each takes a right line, with its LF, and gives what a faulty program prints instead.
const MISTAKES: [fn(&str) -> String; 12] = [
    |line| format!("9{line}"),
    |line| line[1..].into(),
    |_| String::new(),
    |line| line.repeat(2),
    |_| "\n".into(),
    |line| format!("\n{line}"),
    |line| line.replace('\n', " \n"),
    |line| line.replace('\n', " "),
    |line| line.replace('\n', ""),
    |line| line.replace('\n', "\r"),
    |line| line.replace('\n', "\r\r\n"),
    |line| line.replace(' ', "\n"),
];

/// Makes `mistake` in the line that holds the byte at `place`.
fn spoil(output: &str, place: usize, mistake: fn(&str) -> String) -> String {
    let start = output[..place].rfind('\n').map_or(0, |end| end + 1);
    let end = output[place..].find('\n').map_or(output.len(), |end| place + end + 1);
    [&output[..start], &mistake(&output[start..end]), &output[end..]].concat()
}

fn with_lf(output: &str) -> String {
    output.replace("\r\n", "\n").replace('\r', "\n")
}

fn naive_verdict(right: &str, output: &str) -> &'static str {
    match output.split_whitespace().eq(right.split_whitespace()) {
        true if with_lf(output) == right => "AC",
        true => "PE",
        false => "WA",
    }
}

/// `report` has the right verdict, and names the first line that differs.
#[track_caller]
fn assert_found(report: &str, right: &str, output: &str) {
    let (verdict, output) = (naive_verdict(right, output), with_lf(output));
    let lines = output.split_inclusive('\n').zip(right.split_inclusive('\n'));
    let line = 1 + lines.take_while(|(printed, right)| printed == right).count();
    let places = [format!("in:{line}:"), format!("out:{line} ")];
    let first_place = report.lines().nth(1).unwrap_or_default();
    let is_named = verdict == "AC" || places.iter().any(|place| first_place.contains(place));
    assert!(report.starts_with(verdict) && is_named, "{verdict} at {line}: {report}");
}

fn random_input(random: &mut Random) -> String {
    let lines = 150 + random.below(1500);
    match random.below(4) {
        0 => (0..lines).map(|_| short_line(random) + "\n").collect(),
        // The wording stays unknown for long, and a lost line does not show at once.
        1 => "d3\n".repeat(lines) + &messy::text(random, 200),
        _ => messy::text(random, lines),
    }
}

#[test]
fn any_output_gets_the_same_report_as_line_by_line() {
    let mut judges = [fastest_judge(), Judge::new(Engine::Portable.solver())];
    let mut verdicts = Vec::new();
    for seed in 0..1500 {
        let mut random = Random(seed);
        let input = random_input(&mut random);
        let wording = random.pick(&[Format::Plain, Format::Uva439]);
        let mut output = right_output(&input, wording);
        for _ in 0..random.below(4) {
            let anywhere = random.below(output.len());
            let place = random.pick(&[anywhere, anywhere, anywhere, output.len() - 1]);
            output = spoil(&output, place, random.pick(&MISTAKES));
        }
        if random.one_in(10) {
            output.truncate(random.below(output.len()));
        }
        let output = output.replace('\n', random.pick(&["\n", "\n", "\r\n", "\r"]));
        let case = Case {
            sizes: [(); 2].map(|()| random.pick(&[1, 7, 64, 1000, WHOLE, WHOLE])),
            format: random.pick(&[None, None, None, Some(wording), Some(Format::Plain)]),
            may_be_endless: random.one_in(2),
            ..Case::new(&input, &output)
        };
        verdicts.push(case.agreed_report(&mut judges[seed as usize % 2]));
        if case.format == Some(wording) {
            let right = right_output(&input, wording);
            let verdict = naive_verdict(&right, &output);
            assert!(verdicts[seed as usize].starts_with(verdict), "{seed}: {verdict}");
        }
    }
    for verdict in ["AC", "WA", "PE"] {
        assert!(verdicts.iter().filter(|it| it.starts_with(verdict)).count() > 100, "{verdict}");
    }
}

#[test]
fn a_mistake_is_found_at_every_place_in_a_block() {
    let mut random = Random(1);
    let input: String = (0..170).map(|_| short_line(&mut random) + "\n").collect();
    let (right, mut judge) = (right_output(&input, Format::Plain), fastest_judge());
    for (place, _) in right.match_indices('\n').skip(95) {
        for (mistake, line_end) in MISTAKES.into_iter().flat_map(|it| [(it, "\n"), (it, "\r\n")]) {
            let output = spoil(&right, place, mistake).replace('\n', line_end);
            for sizes in [[50, WHOLE], [WHOLE, 21], [50, 21]] {
                let report = Case { sizes, ..Case::new(&input, &output) }.agreed_report(&mut judge);
                assert_found(&report, &right, &output);
            }
        }
    }
}

#[test]
fn a_wrong_line_in_a_large_file_is_named_by_its_number_on_both_sides() {
    let lines = BUFFER_BYTES / 2;
    let input = format!("# title\n{}", "d3\n".repeat(lines));
    let (right, mut judge) = ("true\n".repeat(lines), fastest_judge());
    // Where the output's first block ends, where the input's does, and where both files do.
    let borders = [BUFFER_BYTES / 5, (BUFFER_BYTES - "# title\n".len()) / 3, lines - 3];
    for line in borders.into_iter().flat_map(|near| near - 2..=near + 3) {
        let output = spoil(&right, 5 * line - 1, |_| "fals\n".into());
        let report = Case::new(&input, &output).report(&mut judge);
        let places = format!("in:{}: d3\n    chessq says \"true\", but out:{line} has", line + 1);
        assert!(report.starts_with("WA in: 1 difference") && report.contains(&places), "{report}");
    }
}

/// Two answers on one line put their words one ahead of ours, so from there on equal lines
/// can hide words that differ.
#[test]
fn nothing_is_skipped_while_one_side_is_a_word_ahead() {
    let input = format!("{0}g5\n{0}", "d3\n".repeat(200));
    for (lines_before, verdict) in [(198, "PE"), (199, "WA")] {
        let (before, after) = ("true\n".repeat(lines_before), "true\n".repeat(398 - lines_before));
        let output = format!("true true\n{before}false\n{after}");
        let case = Case { sizes: [30, WHOLE], ..Case::new(&input, &output) };
        assert!(case.agreed_report(&mut fastest_judge()).starts_with(verdict));
    }
}

/// The first knight answer comes in a batch, and that batch must be worded as the case wants.
#[test]
fn a_late_knight_answer_must_have_the_given_wording() {
    let (input, mut judge) = ("d3\n".repeat(300) + "g2 a8\n", fastest_judge());
    let wordings =
        [(Format::Uva439, "To get from g2 to a8 takes 4 knight moves.\n"), (Format::Plain, "4\n")];
    for (format, _) in wordings {
        for (wording, answer) in wordings {
            let output = "true\n".repeat(300) + answer;
            let case = Case { format: Some(format), ..Case::new(&input, &output) };
            let expected = if wording == format { Verdict::Accepted } else { Verdict::WrongAnswer };
            assert_eq!(case.judge(&mut judge).unwrap().verdict(), expected, "{format:?} {answer}");
        }
    }
}

#[test]
fn only_a_lone_cr_gets_a_warning_wherever_a_read_ends() {
    let (input, mut judge) = ("d3\n".repeat(200), fastest_judge());
    for size in (1..=70).chain([WHOLE]) {
        for (line_end, warnings) in [("\n", 0), ("\r\n", 0), ("\r", 1)] {
            let output = format!("{}true{line_end}", "true\r\n".repeat(150)) + &"true\n".repeat(49);
            let case = Case { sizes: [WHOLE, size], ..Case::new(&input, &output) };
            let judgement = case.judge(&mut judge).unwrap();
            assert_eq!(
                (judgement.verdict(), judgement.warnings().count()),
                (Verdict::Accepted, warnings)
            );
        }
    }
}

#[test]
fn a_lone_cr_far_into_a_read_gets_its_warning() {
    let (input, output) = ("d3\n".repeat(10_002), "true\n".repeat(10_000) + "true\rtrue\n");
    let judgement = Case::new(&input, &output).judge(&mut fastest_judge()).unwrap();
    assert_eq!((judgement.verdict(), judgement.warnings().count()), (Verdict::Accepted, 1));
}

#[test]
fn a_line_over_the_limit_is_met_at_the_same_place() {
    let (input, output) = (format!("{START}\n").repeat(500), "16\n".repeat(300));
    let (long_line, mut judge) = ("x".repeat(1_000_001), fastest_judge());
    let report = Case::new(&input, &(output.clone() + &long_line)).agreed_report(&mut judge);
    assert!(report.contains("out has a line of over 1,000,000 bytes"), "{report}");
    let report = Case::new(&(input + &long_line), &output.repeat(2)).agreed_report(&mut judge);
    assert!(report.starts_with("in:501:1: this line is over the limit"), "{report}");
}

/// A judge that never skipped would pass the other tests. Here each line of nonsense that is
/// not skipped counts as wrong.
#[test]
fn skipping_starts_soon_and_starts_again_after_a_difference() {
    for line_end in ["\n", "\r\n", "\r"] {
        let stretch = "true\n".repeat(100) + &"nonsense\n".repeat(50_000) + "false\n";
        let (input, output) =
            ("d3\n".repeat(3 * 50_101), stretch.repeat(3).replace('\n', line_end));
        let judgement = Case::new(&input, &output).judge(&mut Judge::new(Box::new(Nonsense)));
        assert!(judgement
            .unwrap()
            .describe("in", Style::Plain)
            .starts_with("WA in: 3 differences\n"));
    }
}
