//! The fewest steps that make a board valid.

use std::sync::LazyLock;

use crate::board::{Board, SQUARES, Square};
use crate::rules::{self, KNIGHTS};

pub enum Step {
    Move(Square, Square),
    Add(Square),
    Remove(Square),
}

/// Every valid board, found when a fix is first needed.
static SOLUTIONS: LazyLock<Vec<Board>> = LazyLock::new(|| {
    let mut solutions = Vec::new();
    complete(Board::EMPTY, 0, &mut solutions);
    solutions
});

/// Collects every solution that adds knights to `placed` from square `first` on.
fn complete(placed: Board, first: usize, solutions: &mut Vec<Board>) {
    if placed.count() == KNIGHTS {
        return solutions.push(placed);
    }
    let attacked = rules::attacked_by(placed);
    for square in (first..SQUARES).map(Square) {
        if !attacked.contains(square) {
            complete(placed.with(square), square.0 + 1, solutions);
        }
    }
}

/// Moves first, then additions or removals, each in reading order.
pub fn shortest(board: Board) -> Vec<Step> {
    // The fewer squares differ, the more knights stay put and the fewer steps it
    // takes. In a tie, the smaller number keeps the changes nearer the top.
    let differences = SOLUTIONS.iter().map(|solution| Board(solution.0 ^ board.0));
    let changed = differences
        .min_by_key(|changed| (changed.count(), changed.0))
        .expect("the puzzle has solutions");

    let (lifted, placed): (Vec<_>, Vec<_>) =
        squares(changed).partition(|&square| board.contains(square));
    let moves = lifted
        .iter()
        .zip(&placed)
        .map(|(&from, &to)| Step::Move(from, to));
    let additions = placed.iter().skip(lifted.len()).copied().map(Step::Add);
    let removals = lifted.iter().skip(placed.len()).copied().map(Step::Remove);
    moves.chain(additions).chain(removals).collect()
}

/// The squares of a board, in reading order.
pub fn squares(board: Board) -> impl Iterator<Item = Square> {
    (0..SQUARES)
        .map(Square)
        .filter(move |&square| board.contains(square))
}
