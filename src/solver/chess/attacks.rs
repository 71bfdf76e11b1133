//! What a whole set of like pieces attacks, found by shifting the set at once.
//!
//! ```text
//! -7 +1 +9     A step to each neighbour is a shift by this many bits. A step north
//! -8  . +8     from rank 8 would wrap round to rank 1 of the next file, so a mask
//! -9 -1 +7     removes it. Likewise a step south from rank 1.
//! ```

use crate::solver::chess::square::Bitboard;

pub const NOT_RANK_1: Bitboard = 0xfefe_fefe_fefe_fefe;
pub const NOT_RANK_8: Bitboard = 0x7f7f_7f7f_7f7f_7f7f;

const fn north(set: Bitboard) -> Bitboard {
    (set << 1) & NOT_RANK_1
}

const fn south(set: Bitboard) -> Bitboard {
    (set >> 1) & NOT_RANK_8
}

/// The squares that many `files` to the left and to the right.
const fn aside(set: Bitboard, files: u32) -> Bitboard {
    (set << (8 * files)) | (set >> (8 * files))
}

pub const fn knights(set: Bitboard) -> Bitboard {
    aside(north(set) | south(set), 2) | aside(north(north(set)) | south(south(set)), 1)
}

pub const fn kings(set: Bitboard) -> Bitboard {
    north(set) | south(set) | aside(north(set) | set | south(set), 1)
}

pub const fn pawns(white: Bitboard, black: Bitboard) -> Bitboard {
    aside(north(white) | south(black), 1)
}
