//! The fewest steps that make a board valid.

use crate::board::{Board, Square};
use crate::solutions::SOLUTIONS;

/// Moves first, then additions or removals, each in reading order.
pub fn shortest(board: Board) -> Vec<String> {
    let changed = fewest_changes(board).squares();
    let (lifted, placed): (Vec<Square>, Vec<_>) = changed.partition(|&at| board.contains(at));
    let step = |index| match (lifted.get(index), placed.get(index)) {
        (Some(from), Some(to)) => Some(format!("move {from} to {to}")),
        (None, Some(square)) => Some(format!("add {square}")),
        (Some(square), None) => Some(format!("remove {square}")),
        (None, None) => None,
    };
    (0..).map_while(step).collect()
}

/// The fewer squares change, the more knights stay put and the fewer steps it
/// takes. In a tie, squares that come later in reading order are the first to be spared.
fn fewest_changes(board: Board) -> Board {
    let changes = SOLUTIONS.iter().map(|solution| solution.mismatch(board));
    let fewest = changes.clone().map(Board::count).min();
    let ties = changes.filter(|changed| Some(changed.count()) == fewest);
    ties.min_by(|a, b| a.squares().rev().cmp(b.squares().rev()))
        .expect("the puzzle has solutions")
}
