//! Counts the safe squares of a board in each lane.
//!
//! A vector holds one rank of every board, with file a in the low bit. A step
//! north or south is then no work at all: it is only the next vector.

use crate::solver::chess::board::Sets;
use crate::solver::fast::instruction_set::InstructionSet;
use crate::solver::fast::lanes::Lanes;

/// `planes` has rank 1 first.
#[inline(always)]
pub fn count_safe<I: InstructionSet>(planes: &[[Lanes<I>; 3]; 8]) -> Lanes<I> {
    let none = Lanes::splat(planes[0][0].cpu(), 0);

    let mut from_south = [none; 8];
    let mut northward = Front::new(none);
    for (attacked, &rank) in from_south.iter_mut().zip(planes) {
        let sets = Sets::from_planes(rank);
        *attacked = northward.cross(&sets, sets.white_pawns);
    }

    let mut count = none;
    let mut southward = Front::new(none);
    for (&attacked, &rank) in from_south.iter().zip(planes).rev() {
        let sets = Sets::from_planes(rank);
        let attacked = attacked | southward.cross(&sets, sets.black_pawns) | along_rank(&sets);
        count = count + (sets.empty & !attacked).count_ones();
    }
    count
}

/// The board is crossed rank by rank, once northward and once southward. These are the attacks
/// from the ranks already crossed that reach the next one.
struct Front<I: InstructionSet> {
    files: Lanes<I>,
    eastward_diagonals: Lanes<I>,
    westward_diagonals: Lanes<I>,
    leaps: Lanes<I>,
    /// The knights on the rank just crossed, which also attack the rank after next.
    knights: Lanes<I>,
}

impl<I: InstructionSet> Front<I> {
    #[inline(always)]
    fn new(none: Lanes<I>) -> Front<I> {
        Front {
            files: none,
            eastward_diagonals: none,
            westward_diagonals: none,
            leaps: none,
            knights: none,
        }
    }

    /// Returns what is attacked on `rank`, and moves past it. Its pieces stop
    /// rays and start their own. `pawns` are those that face this way.
    #[inline(always)]
    fn cross(&mut self, rank: &Sets<Lanes<I>>, pawns: Lanes<I>) -> Lanes<I> {
        let attacked = self.files | self.eastward_diagonals | self.westward_diagonals | self.leaps;
        let (empty, knights) = (rank.empty, rank.knights);
        let two_aside = east(east(knights)) | (knights.shift_right_unmasked::<2>() & 0x3f);
        *self = Front {
            files: (self.files & empty) | rank.straight_sliders,
            eastward_diagonals: east((self.eastward_diagonals & empty) | rank.diagonal_sliders),
            westward_diagonals: west((self.westward_diagonals & empty) | rank.diagonal_sliders),
            leaps: beside(rank.kings | pawns | self.knights) | rank.kings | two_aside,
            knights,
        };
        attacked
    }
}

/// Which empty squares a rank's own pieces attack. The bits of its other squares are junk.
///
/// Eastward, an addition does it. The carry runs through the empty squares and clears them:
///
/// ```text
/// file            a b c d e f g h
/// rank            . R . . . p . .
/// empty           1 0 1 1 1 0 1 1
/// + east(rook)    1 0 0 0 0 1 1 1
/// ```
///
/// No carry runs west. There the rays grow by 1, 2 and 4 squares in turn (a Kogge-Stone fill).
#[inline(always)]
fn along_rank<I: InstructionSet>(rank: &Sets<Lanes<I>>) -> Lanes<I> {
    let eastward = !(rank.empty + east(rank.straight_sliders));

    // A shift may bring junk into file h. Counting that file as blocked keeps the junk out.
    let one_clear = rank.empty & 0x7f;
    let two_clear = one_clear & one_clear.shift_right_unmasked::<1>();
    let four_clear = two_clear & two_clear.shift_right_unmasked::<2>();
    let mut westward = rank.straight_sliders;
    westward = westward | (one_clear & westward.shift_right_unmasked::<1>());
    westward = westward | (two_clear & westward.shift_right_unmasked::<2>());
    westward = westward | (four_clear & westward.shift_right_unmasked::<4>());

    eastward | westward | beside(rank.kings)
}

#[inline(always)]
fn east<I: InstructionSet>(set: Lanes<I>) -> Lanes<I> {
    set + set
}

#[inline(always)]
fn west<I: InstructionSet>(set: Lanes<I>) -> Lanes<I> {
    set.shift_right_unmasked::<1>() & 0x7f
}

#[inline(always)]
fn beside<I: InstructionSet>(set: Lanes<I>) -> Lanes<I> {
    east(set) | west(set)
}
