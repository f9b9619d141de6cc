//! The 5x5 board and, in the submodules, how to read one from text.
//!
//! A board is one bit a square and one byte a column, as a row of text is:
//!
//! ```text
//! 0   8  16  24  32
//! 1   9  17  25  33
//! 2  10  18  26  34
//! 3  11  19  27  35
//! 4  12  20  28  36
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

/// A square, counted from 0 at the top left. Squares sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square {
    pub row: usize,
    pub column: usize,
}

impl Square {
    pub fn all() -> impl DoubleEndedIterator<Item = Square> {
        (0..SQUARES).map(Square::nth)
    }

    /// The square at this place in reading order.
    pub const fn nth(place: usize) -> Square {
        Square {
            row: place / SIDE,
            column: place % SIDE,
        }
    }

    /// The column's letter in chess.
    pub fn file(self) -> char {
        char::from(b'a' + self.column as u8)
    }

    /// The row's number in chess, which counts from the bottom.
    pub fn rank(self) -> usize {
        SIDE - self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

/// A set of squares: usually, those that hold a knight.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Board(u64);

impl Board {
    pub const EMPTY: Board = Board(0);
    pub const FULL: Board = {
        let mut full = Board::EMPTY;
        // Constants cannot use `for`.
        while (full.count() as usize) < SQUARES {
            full = full.with(Square::nth(full.count() as usize));
        }
        full
    };

    pub const fn with(self, square: Square) -> Board {
        Board(self.0 | 1 << (8 * square.column + square.row))
    }

    pub fn contains(self, square: Square) -> bool {
        self.with(square) == self
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The squares, in reading order.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> {
        Square::all().filter(move |&square| self.contains(square))
    }

    pub fn union(self, other: Board) -> Board {
        Board(self.0 | other.0)
    }

    pub fn overlap(self, other: Board) -> Board {
        Board(self.0 & other.0)
    }

    /// The squares in one board but not in both.
    pub fn mismatch(self, other: Board) -> Board {
        Board(self.0 ^ other.0)
    }

    /// Where these squares land when moved by any of the (down, right) offsets.
    pub fn reach(self, offsets: &[(i32, i32)]) -> Board {
        // An offset moves every square by the same number of bits, so all move at once.
        let moved = offsets.iter().map(|&(down, right)| match 8 * right + down {
            distance if distance < 0 => self.0 >> -distance,
            distance => self.0 << distance,
        });
        // The three spare bits of each byte catch jumps off the top and the bottom.
        moved
            .map(Board)
            .fold(Board::EMPTY, Board::union)
            .overlap(Board::FULL)
    }
}

impl From<Square> for Board {
    fn from(square: Square) -> Board {
        Board::EMPTY.with(square)
    }
}

/// Shows the grid, each row on a new line.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for square in Square::all() {
            if square.column == 0 {
                writeln!(f)?;
            }
            f.write_str(if self.contains(square) { "k" } else { "." })?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
