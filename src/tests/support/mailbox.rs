//! A board as 64 letters, with attacks found by walking from square to square.

/// Rank 8 first, as in FEN.
#[derive(Clone, Copy)]
pub struct Mailbox(pub [u8; 64]);

pub const EMPTY: u8 = b'.';

type Step = (i32, i32);

const STRAIGHT: [Step; 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];
const DIAGONAL: [Step; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Mailbox {
    /// Trusts `fen` to be a bare board.
    pub fn from_fen(fen: &str) -> Mailbox {
        let mut squares = Vec::new();
        for letter in fen.bytes() {
            match letter {
                b'/' => {}
                b'1'..=b'8' => squares.extend(vec![EMPTY; usize::from(letter - b'0')]),
                _ => squares.push(letter),
            }
        }
        Mailbox(squares.try_into().unwrap())
    }

    pub fn fen(&self) -> String {
        let mut fen = Vec::new();
        for (index, &letter) in self.0.iter().enumerate() {
            if index > 0 && index % 8 == 0 {
                fen.push(b'/');
            }
            match (letter, fen.last_mut()) {
                (EMPTY, Some(run @ b'1'..=b'7')) => *run += 1,
                (EMPTY, _) => fen.push(b'1'),
                _ => fen.push(letter),
            }
        }
        String::from_utf8(fen).unwrap()
    }

    /// The squares that the piece on `from` attacks.
    pub fn attacks(&self, from: usize) -> Vec<usize> {
        let (steps, reach) = match self.0[from] {
            b'P' => (vec![(-1, -1), (-1, 1)], 1),
            b'p' => (vec![(1, -1), (1, 1)], 1),
            b'N' | b'n' => (leaps(), 1),
            b'K' | b'k' => ([STRAIGHT, DIAGONAL].concat(), 1),
            b'Q' | b'q' => ([STRAIGHT, DIAGONAL].concat(), 7),
            b'R' | b'r' => (STRAIGHT.to_vec(), 7),
            b'B' | b'b' => (DIAGONAL.to_vec(), 7),
            _ => (Vec::new(), 0),
        };
        let mut attacked = Vec::new();
        for (down, right) in steps {
            for distance in 1..=reach {
                let row = from as i32 / 8 + down * distance;
                let file = from as i32 % 8 + right * distance;
                if !(0..8).contains(&row) || !(0..8).contains(&file) {
                    break;
                }
                let square = (row * 8 + file) as usize;
                attacked.push(square);
                if self.0[square] != EMPTY {
                    break;
                }
            }
        }
        attacked
    }
}

fn leaps() -> Vec<Step> {
    let both_ways = |(down, right): Step| [(2 * down, right), (down, 2 * right)];
    DIAGONAL.into_iter().flat_map(both_ways).collect()
}
