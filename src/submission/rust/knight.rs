// The Weekly Challenge 281, task 2: the fewest knight moves between two squares.
// Language: Rust 1.56 or later. Run it as `./main g2 a8`, or give it pairs on stdin.
//
// A breadth-first search from one square finds its distance to all the others. There are only
// 64 squares, so search from each of them first. Every query is then one table lookup.

use std::collections::VecDeque;
use std::env;
use std::io::{self, BufReader, BufWriter, Read, Write};

/// `8 * file + rank`, both counted from 0: a1 is 0, a2 is 1, h8 is 63.
type Square = usize;

/// A knight's eight moves, in files and in ranks.
const STEPS: [(i32, i32); 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

/// The fewest moves to each square. Squares join the queue nearest first, so the first way
/// found to each is a shortest one.
fn search_from(start: Square) -> [u8; 64] {
    const UNSEEN: u8 = u8::MAX;
    let mut moves = [UNSEEN; 64];
    moves[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(square) = queue.pop_front() {
        for (files, ranks) in STEPS {
            let (file, rank) = (square as i32 / 8 + files, square as i32 % 8 + ranks);
            let next = (8 * file + rank) as Square;
            if (0..8).contains(&file) && (0..8).contains(&rank) && moves[next] == UNSEEN {
                moves[next] = moves[square] + 1;
                queue.push_back(next);
            }
        }
    }
    moves
}

/// The next square, or `None` at the end of the input. Anything else is skipped.
fn read_square(input: &mut BufReader<impl Read>) -> Option<Square> {
    let mut previous = b' ';
    for byte in input.bytes() {
        let current = byte.ok()?.to_ascii_lowercase();
        if let (b'a'..=b'h', b'1'..=b'8') = (previous, current) {
            return Some(Square::from(8 * (previous - b'a') + (current - b'1')));
        }
        previous = current;
    }
    None
}

fn read_pair(input: &mut BufReader<impl Read>) -> Option<(Square, Square)> {
    Some((read_square(input)?, read_square(input)?))
}

fn solve(input: impl Read) -> io::Result<()> {
    let moves: Vec<[u8; 64]> = (0..64).map(search_from).collect();
    let (mut input, mut output) = (BufReader::new(input), BufWriter::new(io::stdout()));
    while let Some((from, to)) = read_pair(&mut input) {
        // No answer is over 6, so one digit does.
        output.write_all(&[b'0' + moves[from][to], b'\n'])?;
    }
    output.flush()
}

fn main() {
    let arguments: String =
        env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    // An error means that stdout was closed, as by `| head`. End quietly.
    let _ = if arguments.is_empty() { solve(io::stdin()) } else { solve(arguments.as_bytes()) };
}
