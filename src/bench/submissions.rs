//! Times the submissions, built as the judges build them.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::chessq;
use crate::measure::{peak_kilobytes, run_in_turn, write_input, Program, Trial};
use crate::workloads::{GAME_BOARDS, PAIRS};

const ROUNDS: usize = 15;

const C_COMPILER: &[&str] = &["cc", "-O2", "-ansi"];

/// Each language, its extension and its compiler.
const LANGUAGES: [(&str, &str, &[&str]); 2] =
    [("c", "c", C_COMPILER), ("rust", "rs", &["rustc", "-C", "opt-level=3"])];

/// A million pairs. The whole workload would keep `scanf` busy for minutes.
const PAIR_BYTES: usize = 1_000_000 * "g2 a8\n".len();

pub fn report(peers: &[Program], folder: &Path) -> io::Result<()> {
    println!("\nMedians of {ROUNDS} rounds.\n");
    println!("submission           bytes   peak MB   / chessq   each rival / it");
    println!("(The rivals are the peers for uva10284, and a table behind scanf for the others.)");
    report_problem("uva10284", "plain", &GAME_BOARDS.file(folder)?, peers, folder)?;

    let all_pairs = fs::read_to_string(PAIRS.file(folder)?)?;
    let pairs = write_input(folder, "a million pairs", &all_pairs[..PAIR_BYTES])?;
    for (problem, format) in [("uva439", "uva439"), ("nakanj", "plain"), ("knight", "plain")] {
        let table = include_str!("table_with_scanf.c");
        let in_sentences = u8::from(format == "uva439");
        let source = format!("#define IN_SENTENCES {in_sentences}\n{table}");
        let rival = build(&folder.join("rival.c"), source.as_bytes(), C_COMPILER)?;
        report_problem(problem, format, &pairs, &[rival], folder)?;
    }
    Ok(())
}

/// One row for each language. A rival is timed only if its answers are right.
fn report_problem(
    problem: &str,
    format: &str,
    input: &Path,
    rivals: &[Program],
    folder: &Path,
) -> io::Result<()> {
    let binary = chessq(&["--threads", "1", "--format", format]);
    let answers = binary.output(input)?;
    for (language, extension, compiler) in LANGUAGES {
        let source = chessq(&["bundle", problem, "--lang", language]).output(input)?;
        let program = build(&folder.join(problem).with_extension(extension), &source, compiler)?;
        assert!(program.output(input)? == answers, "the submission is right");

        let mut trials = vec![Trial::new(&program, input), Trial::new(&binary, input)];
        for rival in rivals {
            if rival.output(input)? == answers {
                trials.push(Trial::new(rival, input));
            }
        }
        run_in_turn(&mut trials, ROUNDS)?;
        let own = &trials[0];
        let peak = peak_kilobytes(&program, &fs::read(input)?, 1)?.unwrap_or(f64::NAN) / 1024.0;
        let name = format!("{problem}, {language}");
        print!("{name:<18}{:>8}{peak:>10.1}{:>11.2}", source.len(), own.cpu_over(&trials[1]));
        trials[2..].iter().for_each(|rival| print!("{:>9.2}", rival.cpu_over(own)));
        println!();
    }
    Ok(())
}

fn build(path: &Path, source: &[u8], compiler: &[&str]) -> io::Result<Program> {
    fs::write(path, source)?;
    let program = path.with_extension(std::env::consts::EXE_EXTENSION);
    let mut command = Command::new(compiler[0]);
    command.args(&compiler[1..]).arg(path).arg("-o").arg(&program);
    assert!(command.status()?.success(), "the submission does not build");
    Ok(Program::new([&*program.to_string_lossy()]))
}
