//! Boards to test with: fixed ones that find the usual bugs, and seeded ones.

use std::iter;

use crate::solver::chess::piece::Piece;
use crate::solver::chess::square::Square;
use crate::tools::problem::placement::Placement;
use crate::tools::problem::random::Random;

/// Endless, and arranged so that the first `count` hold boards of every sort.
pub fn boards(mut random: Random, count: u64) -> impl Iterator<Item = Placement> {
    let fixed = [vec![Placement::new([])], lone_pieces(), blocked_sliders(), longest_lines()];
    let fixed_count: usize = fixed.iter().map(Vec::len).sum();
    let first = match count < 2 * fixed_count as u64 {
        true => draw_from_each(fixed.into(), count as usize, &mut random),
        false => fixed.concat(),
    };
    first.into_iter().chain(iter::repeat_with(move || seeded(&mut random)))
}

/// Takes from the groups and from seeded boards in turn, so that no small group is missed.
fn draw_from_each(
    mut groups: Vec<Vec<Placement>>,
    count: usize,
    random: &mut Random,
) -> Vec<Placement> {
    groups.push((0..count).map(|_| seeded(random)).collect());
    random.shuffle(&mut groups);
    groups.iter_mut().for_each(|group| random.shuffle(group));
    let turn = |place: usize| groups.iter().filter_map(move |group| group.get(place).copied());
    (0..count).flat_map(turn).take(count).collect()
}

fn letters() -> [u8; Piece::COUNT] {
    std::array::from_fn(|index| Piece::from_index(index).letter())
}

fn squares() -> [Square; 64] {
    std::array::from_fn(Square::from_index)
}

fn lone_pieces() -> Vec<Placement> {
    let on_each_square = |letter: u8| squares().map(|square| Placement::new([(square, letter)]));
    letters().into_iter().flat_map(on_each_square).collect()
}

/// The blocker is on d4, and is no slider: one would itself attack what it shields.
fn blocked_sliders() -> Vec<Placement> {
    const STRAIGHT: [(u8, u8); 4] = [(1, 3), (5, 3), (3, 1), (3, 5)];
    const DIAGONAL: [(u8, u8); 4] = [(1, 1), (5, 5), (1, 5), (5, 1)];
    let square = |(file, rank): (u8, u8)| Square::new(file, rank).expect("on the board");
    let mut boards = Vec::new();
    for (sliders, places) in [(b"QRqr", STRAIGHT), (b"QBqb", DIAGONAL)] {
        for &slider in sliders {
            for place in places {
                boards.extend(b"KNPknp".map(|blocker| {
                    Placement::new([(square(place), slider), (square((3, 3)), blocker)])
                }));
            }
        }
    }
    boards
}

/// Lines of 71 characters: full boards, and ones with every other file empty,
/// whose answers need not be 0.
fn longest_lines() -> Vec<Placement> {
    let filled = |letter: u8, file_step: u8| {
        let squares = squares().into_iter().filter(|square| square.file() % file_step == 0);
        Placement::new(squares.map(|square| (square, letter)))
    };
    letters().into_iter().flat_map(|letter| [filled(letter, 1), filled(letter, 2)]).collect()
}

/// Mostly 2 to 32 pieces, since fuller boards nearly all have the answer 0. Half
/// have only a few kinds of piece: many of a kind, and no queen to hide the rest.
fn seeded(random: &mut Random) -> Placement {
    let pieces = match random.below(16) {
        0 => 33 + random.below(32),
        1..=7 => 2 + random.below(9),
        _ => 2 + random.below(31),
    };
    let kinds = if random.one_in(2) { 1 + random.below(4) } else { Piece::COUNT };
    let (mut letters, mut squares) = (letters(), squares());
    let letters = random.draw(&mut letters, kinds);
    let squares = random.draw(&mut squares, pieces);
    Placement::new(squares.iter().map(|&square| (square, random.pick(letters))))
}
