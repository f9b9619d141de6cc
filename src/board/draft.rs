//! Stacking rows into a board.

use std::mem;

use super::{Board, SIDE};

/// The rows read so far of an unfinished board.
#[derive(Default)]
pub struct Draft {
    knights: Board,
    pub rows: usize,
    pub first_line: u64,
}

impl Draft {
    /// Adds a row, and hands over the board if that was its last.
    pub fn add(&mut self, row: Board, line: u64) -> Option<Board> {
        if self.rows == 0 {
            self.first_line = line;
        }
        self.knights.0 |= row.0 << (self.rows * SIDE);
        self.rows += 1;
        (self.rows == SIDE).then(|| mem::take(self).knights)
    }
}
