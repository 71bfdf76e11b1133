//! What `chessq check` costs, beside answering the same input on one thread.

use std::io;
use std::path::Path;

use crate::chessq;
use crate::choice::Choice;
use crate::measure::{run_in_turn, write_input, Trial};
use crate::workloads::{Workload, GAME_BOARDS, PAIRS, SHORT_LINES};

const ROUNDS: usize = 15;

/// Each row's name, its input, and the wording of its answers.
const ROWS: [(&str, Workload, &str); 3] = [
    ("check boards", GAME_BOARDS, "plain"),
    ("check short lines", SHORT_LINES, "plain"),
    ("check UVa 439", PAIRS, "uva439"),
];

pub fn report(choice: &Choice, folder: &Path) -> io::Result<()> {
    let chosen = ROWS.iter().filter(|(name, ..)| choice.has_row("check", name));
    for (index, (name, workload, format)) in chosen.enumerate() {
        if index == 0 {
            println!("\nMedians of {ROUNDS} rounds, over answering in the same wording.\n");
            println!("                     right, LF   right, CRLF   one wrong line");
        }
        let input = workload.file(folder)?;
        let answer = chessq(&["--threads", "1", "--format", format]);
        let check = chessq(&["check", &input.to_string_lossy(), "-"]);
        let right = String::from_utf8(answer.output(&input)?).expect("answers are ASCII");
        let (first_half, second_half) = right.split_at(right.len() / 2);

        let mut trials = vec![Trial::new(&answer, &input)];
        let mut add_trial = |name: &str, text: &str, verdict: &str| -> io::Result<()> {
            let output = write_input(folder, name, text)?;
            assert!(check.output(&output)?.starts_with(verdict.as_bytes()), "{name} is {verdict}");
            trials.push(Trial::new(&check, &output));
            Ok(())
        };
        add_trial("LF output", &right, "AC")?;
        add_trial("CRLF output", &right.replace('\n', "\r\n"), "AC")?;
        add_trial("wrong output", &format!("{first_half}9{second_half}"), "WA")?;
        run_in_turn(&mut trials, ROUNDS)?;
        let [lf, crlf, wrong] = [1, 2, 3].map(|nth| trials[nth].cpu_over(&trials[0]));
        println!("{name:<18}{lf:>12.2}{crlf:>14.2}{wrong:>17.2}");
    }
    Ok(())
}
