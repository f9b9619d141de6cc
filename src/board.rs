//! The 5x5 board and, in the submodules, how to read one from text.
//!
//! A board is one bit a square, in reading order:
//!
//! ```text
//!  0  1  2  3  4
//!  5  6  7  8  9
//! 10 11 12 13 14
//! 15 16 17 18 19
//! 20 21 22 23 24
//! ```
//!
//! `lines` cuts bytes into lines, `syntax` reads one line, `parser` knows what
//! may come next, and `reader` drives them. `exact` is a short cut past the
//! first two.

mod error;
mod exact;
mod lines;
mod parser;
mod reader;
mod syntax;
pub mod wording;

use std::fmt;

pub use self::parser::{Amount, Progress};
pub use self::reader::{Ending, Source, read};

/// The number of rows, and of squares in a row.
pub const SIDE: usize = 5;
/// The number of squares on the board.
pub const SQUARES: usize = SIDE * SIDE;

/// A square, known by its place in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub usize);

impl Square {
    pub const fn at(row: usize, column: usize) -> Square {
        Square(row * SIDE + column)
    }

    pub const fn row(self) -> usize {
        self.0 / SIDE
    }

    pub const fn column(self) -> usize {
        self.0 % SIDE
    }

    /// The square so far down and right of this one, if the board has it.
    pub const fn step(self, down: isize, right: isize) -> Option<Square> {
        // A negative sum wraps to a huge one, so one comparison guards both edges.
        let row = (self.row() as isize + down) as usize;
        let column = (self.column() as isize + right) as usize;
        if row < SIDE && column < SIDE {
            Some(Square::at(row, column))
        } else {
            None
        }
    }
}

/// A set of squares: usually, those that hold a knight.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Board(pub u32);

impl Board {
    pub const EMPTY: Board = Board(0);

    pub const fn with(self, square: Square) -> Board {
        Board(self.0 | 1 << square.0)
    }

    pub fn contains(self, square: Square) -> bool {
        self.with(square) == self
    }

    pub fn overlap(self, other: Board) -> Board {
        Board(self.0 & other.0)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

/// Shows the grid, each row on a new line.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in (0..SQUARES).map(Square) {
            if square.column() == 0 {
                writeln!(f)?;
            }
            f.write_str(if self.contains(square) { "k" } else { "." })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
