//! The fewest steps that make a board valid.

use std::fmt;

use crate::board::{Board, Square};
use crate::solutions::SOLUTIONS;

pub enum Step {
    Move(Square, Square),
    Add(Square),
    Remove(Square),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Step::Move(from, to) => write!(f, "move {from} to {to}"),
            Step::Add(square) => write!(f, "add {square}"),
            Step::Remove(square) => write!(f, "remove {square}"),
        }
    }
}

/// Moves first, then additions or removals, each in reading order.
pub fn shortest(board: Board) -> Vec<Step> {
    // The fewer squares differ, the more knights stay put and the fewer steps it
    // takes. A tie goes to the changes that end earliest in reading order.
    let backwards = |changed: &Board| changed.squares().rev();
    let changed = SOLUTIONS
        .iter()
        .map(|solution| solution.mismatch(board))
        .min_by(|a, b| {
            a.count()
                .cmp(&b.count())
                .then_with(|| backwards(a).cmp(backwards(b)))
        })
        .expect("the puzzle has solutions");

    let (lifted, placed): (Vec<_>, Vec<_>) = changed
        .squares()
        .partition(|&square| board.contains(square));
    let moves = lifted
        .iter()
        .zip(&placed)
        .map(|(&from, &to)| Step::Move(from, to));
    let additions = placed.iter().skip(lifted.len()).copied().map(Step::Add);
    let removals = lifted.iter().skip(placed.len()).copied().map(Step::Remove);
    moves.chain(additions).chain(removals).collect()
}
