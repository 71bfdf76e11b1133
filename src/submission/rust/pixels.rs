// Code Golf, 8-bit Chess Pixel Counting: how many pixels of a piece's square are white?
// Language: Rust 1.56 or later. Run it as `./main wRa1`, or give it such queries on stdin.
//
// A square is 8x8 pixels. Each has the piece's colour, the opposite colour or the square's
// own, as the piece's sprite says. So go through the sprite, and count the white ones.

use std::env;
use std::io::{self, BufReader, BufWriter, Read, Write};

const PIECES: &str = "KQBNRP";

/// In the order of `PIECES`. `.` is the piece's colour, `#` the opposite, `/` the square's.
const SPRITES: [[&str; 6]; 8] = [
    ["////////", "////////", "////////", "////////", "////////", "////////"],
    ["///#.#//", "/#.#.#.#", "///#.#//", "////////", "/#.#.#.#", "////////"],
    ["//#...#/", "//#...#/", "//##..#/", "//#..#//", "/#.....#", "////////"],
    ["///#.#//", "///###//", "//#.#.#/", "/#....#/", "/##...##", "///#.#//"],
    ["///###//", "//#...#/", "///###//", "///#..#/", "//#...#/", "//#...#/"],
    ["//#...#/", "//#...#/", "//#...#/", "//#..#//", "//#...#/", "///#.#//"],
    ["//#...#/", "//#...#/", "//#...#/", "//#...#/", "//#...#/", "//#...#/"],
    ["//#.#.#/", "//#.#.#/", "//#.#.#/", "//#...#/", "//#...#/", "//#...#/"],
];

fn white_pixels(piece: usize, is_white: bool, on_light: bool) -> usize {
    let pixels = SPRITES.iter().flat_map(|row| row[piece].chars());
    let shows_white = |pixel: &char| match pixel {
        '.' => is_white,
        '#' => !is_white,
        _ => on_light,
    };
    pixels.filter(shows_white).count()
}

/// `None` unless the four characters are a colour, a piece, a file and a rank.
fn answer(query: [u8; 4]) -> Option<usize> {
    match query {
        [colour @ (b'w' | b'b'), letter, file @ b'a'..=b'h', rank @ b'1'..=b'8'] => {
            let piece = PIECES.find(char::from(letter))?;
            // a1 is dark, and colours alternate.
            let on_light = ((file - b'a') + (rank - b'1')) % 2 == 1;
            Some(white_pixels(piece, colour == b'w', on_light))
        }
        _ => None,
    }
}

/// Tries every four neighbouring characters, so that blanks and line ends need no care.
fn solve(input: impl Read) -> io::Result<()> {
    let mut output = BufWriter::new(io::stdout());
    let mut last_four = [b' '; 4];
    for byte in BufReader::new(input).bytes() {
        last_four = [last_four[1], last_four[2], last_four[3], byte?];
        if let Some(count) = answer(last_four) {
            writeln!(output, "{}", count)?;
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
