//! Boards found by search, from the rules alone.

use std::sync::LazyLock;

use crate::board::{Board, Square};
use crate::rules::{self, KNIGHTS};

/// Every valid board, found when first needed.
pub static SOLUTIONS: LazyLock<Vec<Board>> = LazyLock::new(|| completions(Board::EMPTY, KNIGHTS));

/// Every way to bring `start` up to so many knights without adding an attack.
pub fn completions(start: Board, knights: u32) -> Vec<Board> {
    let free: Vec<_> = Square::all()
        .filter(|&square| !start.contains(square))
        .collect();
    let mut found = Vec::new();
    search(start, &free, knights, &mut found);
    found
}

fn search(placed: Board, free: &[Square], knights: u32, found: &mut Vec<Board>) {
    if placed.count() == knights {
        return found.push(placed);
    }
    let attacked = rules::attacked_by(placed);
    for (index, &square) in free.iter().enumerate() {
        if !attacked.contains(square) {
            search(placed.with(square), &free[index + 1..], knights, found);
        }
    }
}
