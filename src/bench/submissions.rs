//! Times the submissions, built as the judges build them.

use std::fs;
use std::io;
use std::path::Path;
use std::process::Command;

use crate::chessq;
use crate::measure::{peak_kilobytes, run_in_turn, Program, Trial};
use crate::workloads::{GAME_BOARDS, PAIRS};

const ROUNDS: usize = 15;

/// Each language, its extension and its compiler.
const LANGUAGES: [(&str, &str, &[&str]); 2] =
    [("c", "c", &["cc", "-O2", "-ansi"]), ("rust", "rs", &["rustc", "-C", "opt-level=3"])];

pub fn report(peers: &[Program], folder: &Path) -> io::Result<()> {
    println!("\nMedians of {ROUNDS} rounds.\n");
    println!("submission           bytes   peak MB   / chessq   each peer / it");
    let binary = chessq(&["--threads", "1"]);
    for (problem, workload) in [("uva10284", GAME_BOARDS), ("knight", PAIRS)] {
        let input = workload.file(folder)?;
        for (language, extension, compiler) in LANGUAGES {
            let source = chessq(&["bundle", problem, "--lang", language]).output(&input)?;
            let program =
                build(&folder.join(problem).with_extension(extension), &source, compiler)?;
            let answers = binary.output(&input)?;
            assert!(program.output(&input)? == answers, "the submission is right");

            let mut trials = vec![Trial::new(&program, &input), Trial::new(&binary, &input)];
            for peer in peers {
                if peer.output(&input)? == answers {
                    trials.push(Trial::new(peer, &input));
                }
            }
            run_in_turn(&mut trials, ROUNDS)?;
            let own = &trials[0];
            let peak =
                peak_kilobytes(&program, &fs::read(&input)?, 1)?.unwrap_or(f64::NAN) / 1024.0;
            let name = format!("{problem}, {language}");
            print!("{name:<18}{:>8}{peak:>10.1}{:>11.2}", source.len(), own.cpu_over(&trials[1]));
            trials[2..].iter().for_each(|peer| print!("{:>9.2}", peer.cpu_over(own)));
            println!();
        }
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
