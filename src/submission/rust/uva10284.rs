// UVa 10284, Chessboard in FEN. It is also POJ 2512.
// Language: Rust 1.56 or later. Where a judge has none, as at UVa, submit the C version.
//
// Count the empty squares that no piece attacks. A set of squares fits in one 64-bit number,
// a bitboard. Shifting it moves all its squares at once, so a few shifts find what all the
// knights attack, or all the rooks, with no loop over pieces or squares.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::mem;

/// Bits go in the order of FEN: a8 is bit 0, h8 is bit 7, and h1 is bit 63.
type Bitboard = u64;

const FILE_A: Bitboard = 0x0101_0101_0101_0101;
const FILE_H: Bitboard = FILE_A << 7;

// How many bits one step is.
const NORTH: i32 = -8;
const SOUTH: i32 = 8;
const EAST: i32 = 1;
const WEST: i32 = -1;

fn shift(set: Bitboard, bits: i32) -> Bitboard {
    if bits > 0 {
        set << bits
    } else {
        set >> -bits
    }
}

/// Where a step may land. An eastward one lands on file a only if it wrapped round from file h.
fn landing(step: i32) -> Bitboard {
    // North and south are multiples of 8, so the remainder is 1 for east and 7 for west.
    match step.rem_euclid(8) {
        1 => !FILE_A,
        7 => !FILE_H,
        _ => !0,
    }
}

/// Moves every square of `set` one step, and drops those that leave the board.
fn go(set: Bitboard, step: i32) -> Bitboard {
    shift(set, step) & landing(step)
}

/// Spreads `set` in one direction through `empty` squares. Strides of 1, 2 and 4 add up to any
/// distance. `open` holds the squares at which a stride can end without meeting a piece.
fn slide(mut set: Bitboard, empty: Bitboard, step: i32) -> Bitboard {
    let mut open = empty & landing(step);
    for stride in [step, 2 * step, 4 * step] {
        set |= open & shift(set, stride);
        open &= shift(open, stride);
    }
    set
}

/// `places` holds the squares of each FEN letter. They are cleared, ready for the next board.
fn safe_squares(places: &mut [Bitboard; 256]) -> Bitboard {
    let mut take = |letter: char| mem::take(&mut places[letter as usize]);
    let (white_pawns, black_pawns) = (take('P'), take('p'));
    let (kings, knights) = (take('K') | take('k'), take('N') | take('n'));
    // A queen is both a rook and a bishop.
    let queens = take('Q') | take('q');
    let (rooks, bishops) = (queens | take('R') | take('r'), queens | take('B') | take('b'));
    let empty = !(white_pawns | black_pawns | kings | knights | rooks | bishops);

    let mut attacked = 0;
    for straight in [NORTH, SOUTH, EAST, WEST] {
        attacked |= go(kings, straight) | slide(rooks, empty, straight);
    }
    for (ahead, pawns) in [(NORTH, white_pawns), (SOUTH, black_pawns)] {
        for aside in [EAST, WEST] {
            let diagonal = ahead + aside;
            attacked |= go(kings | pawns, diagonal) | slide(bishops, empty, diagonal);
            // A knight's move is a diagonal step, and then a straight one that leads further away.
            attacked |= go(go(knights, diagonal), ahead) | go(go(knights, diagonal), aside);
        }
    }
    empty & !attacked
}

/// How many squares each character covers: none for `/` or a blank.
fn widths() -> [u8; 256] {
    let mut widths = [0; 256];
    for digit in b'1'..=b'8' {
        widths[digit as usize] = digit - b'0';
    }
    for letter in "KQBNRPkqbnrp".chars() {
        widths[letter as usize] = 1;
    }
    widths
}

/// Whole blocks are read and written, which is much quicker than a call for each line.
fn solve() -> io::Result<()> {
    const BLOCK: u64 = 65_536;
    let widths = widths();
    let answers: Vec<String> = (0..=64).map(|count| format!("{}\n", count)).collect();
    let mut places: [Bitboard; 256] = [0; 256];
    let (mut input, mut block) = (BufReader::new(io::stdin()), Vec::new());

    while input.by_ref().take(BLOCK).read_to_end(&mut block)? > 0 {
        // A block may stop in the middle of a line, so read on to that line's end.
        input.by_ref().take(BLOCK).read_until(b'\n', &mut block)?;
        let (mut unread, mut output) = (block.iter(), String::new());
        while unread.len() > 0 {
            // The next square's bit. After h1 it is 0, so any more text changes nothing.
            let mut square: Bitboard = 1;
            for &symbol in unread.by_ref().take_while(|&&symbol| symbol != b'\n') {
                places[symbol as usize] |= square;
                square <<= widths[symbol as usize];
            }
            let is_blank = square == 1;
            if !is_blank {
                output += &answers[safe_squares(&mut places).count_ones() as usize];
            }
        }
        io::stdout().write_all(output.as_bytes())?;
        block.clear();
    }
    Ok(())
}

fn main() {
    // An error means that stdout was closed, as by `| head`. End quietly.
    solve().ok();
}
