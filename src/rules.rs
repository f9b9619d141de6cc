//! The puzzle: exactly nine knights, none attacking another.

use crate::board::Board;

/// How many knights a valid board holds.
pub const KNIGHTS: u32 = 9;

/// A knight's moves, as (down, right).
#[rustfmt::skip]
const OFFSETS: [(i32, i32); 8] = [
              (-2, -1), (-2, 1),
    (-1, -2),                    (-1, 2),
    ( 1, -2),                    ( 1, 2),
              ( 2, -1), ( 2, 1),
];

/// Whether a board solves the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Four bytes, not one: a long list is judged faster if results need less narrowing.
#[repr(u32)]
pub enum Verdict {
    Valid,
    Invalid,
}

impl Verdict {
    /// The verdict as it is printed, with its line end.
    pub fn line(self) -> &'static str {
        match self {
            Verdict::Valid => "valid\n",
            Verdict::Invalid => "invalid\n",
        }
    }
}

pub fn judge(knights: Board) -> Verdict {
    // Attacks are mutual, so the four moves down the board find them all.
    let attacked = knights.reach(&OFFSETS[4..]).overlap(knights);
    if attacked == Board::EMPTY && knights.count() == KNIGHTS {
        Verdict::Valid
    } else {
        Verdict::Invalid
    }
}

// The full submission ends this file here.

use crate::board::Square;

/// Every square that one of the knights attacks.
pub fn attacked_by(knights: Board) -> Board {
    knights.reach(&OFFSETS)
}

/// Each pair of knights that attack each other, once, in reading order.
pub fn attacks(knights: Board) -> impl Iterator<Item = (Square, Square)> {
    knights.squares().flat_map(move |knight| {
        let victims = attacked_by(knight.into()).overlap(knights).squares();
        victims
            .filter(move |&victim| victim > knight)
            .map(move |victim| (knight, victim))
    })
}

#[cfg(test)]
mod tests;
