// The Weekly Challenge 281, task 1: is a square of the chessboard light?
// Language: Rust 1.56 or later. Run it as `./main d3`, or give it squares on stdin.
//
// a1 is dark, and every step to the next file or rank changes the colour.
// So a square is light if it is an odd number of steps from a1.

use std::env;
use std::io::{self, BufReader, BufWriter, Read, Write};

/// Tries every two neighbouring characters, so that blanks and line ends need no care.
fn solve(input: impl Read) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let mut last_two = [b' '; 2];
    for byte in BufReader::new(input).bytes() {
        last_two = [last_two[1], byte?.to_ascii_lowercase()];
        if let [file @ b'a'..=b'h', rank @ b'1'..=b'8'] = last_two {
            let steps = (file - b'a') + (rank - b'1');
            writeln!(output, "{}", steps % 2 == 1)?;
        }
    }
    output.flush()
}

fn main() {
    let arguments: String =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    // An error means that stdout was closed, as by `| head`. End quietly.
    let _ = if arguments.is_empty() { solve(io::stdin()) } else { solve(arguments.as_bytes()) };
}
