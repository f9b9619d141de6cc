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
/// takes. A tie goes to the changes that end earliest in reading order.
fn fewest_changes(board: Board) -> Board {
    let backwards = |changed: &Board| changed.squares().rev();
    let order = |a: &Board, b: &Board| {
        let by_count = a.count().cmp(&b.count());
        by_count.then_with(|| backwards(a).cmp(backwards(b)))
    };
    let changes = SOLUTIONS.iter().map(|solution| solution.mismatch(board));
    changes.min_by(order).expect("the puzzle has solutions")
}
