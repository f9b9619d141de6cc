//! The puzzle: exactly nine knights, none attacking another.

use std::fmt;

use crate::board::{Board, SIDE, SQUARES, Square};

/// How many knights a valid board holds.
pub const KNIGHTS: u32 = 9;

/// A knight's moves, as (down, right).
#[rustfmt::skip]
const OFFSETS: [(isize, isize); 8] = [
              (-2, -1), (-2, 1),
    (-1, -2),                    (-1, 2),
    ( 1, -2),                    ( 1, 2),
              ( 2, -1), ( 2, 1),
];

/// For each offset, the squares from which it lands on the board.
const ORIGINS: [Board; OFFSETS.len()] = {
    let mut origins = [Board::EMPTY; OFFSETS.len()];
    // Constants cannot use `for`.
    let mut index = 0;
    while index < OFFSETS.len() * SQUARES {
        let (jump, square) = (index / SQUARES, Square(index % SQUARES));
        if square.step(OFFSETS[jump].0, OFFSETS[jump].1).is_some() {
            origins[jump] = origins[jump].with(square);
        }
        index += 1;
    }
    origins
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Valid,
    Invalid,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Verdict::Valid => "valid",
            Verdict::Invalid => "invalid",
        })
    }
}

pub fn judge(knights: Board) -> Verdict {
    // Without the branch of `&&`, the compiler judges several boards at once.
    if (knights.count() == KNIGHTS) & (attacked_by(knights).overlap(knights) == Board::EMPTY) {
        Verdict::Valid
    } else {
        Verdict::Invalid
    }
}

/// Every square that one of the knights attacks.
pub fn attacked_by(knights: Board) -> Board {
    let mut attacked = 0;
    for (&(down, right), &origins) in OFFSETS.iter().zip(&ORIGINS) {
        // An offset moves every square by the same number of bits, so all knights
        // jump at once. Rotating, unlike shifting, serves a negative distance too.
        let distance = down * SIDE as isize + right;
        attacked |= knights.overlap(origins).0.rotate_left(distance as u32);
    }
    Board(attacked)
}

#[cfg(test)]
mod tests;
