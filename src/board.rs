//! The 5x5 board and, in the submodules, how to read one from text.
//!
//! A board has one bit for each square. Each column gets a byte, just as it does in a row
//! of text. These are the bits' numbers:
//!
//! ```text
//! 0   8  16  24  32
//! 1   9  17  25  33
//! 2  10  18  26  34
//! 3  11  19  27  35
//! 4  12  20  28  36
//! ```
//!
//! `square` deals with a board one square at a time, which no verdict needs.
//!
//! `parser` is fed bytes, and `lines` cuts them into lines. `grammar` takes each line and
//! collects the boards. It asks `row` for the line's squares, `text` whether other lines are
//! safe to skip, and `side_by_side` whether five long lines are ambiguous. They share the
//! `alphabet` and one type of `error`, and `fast` only adds speed.

mod alphabet;
mod error;
mod fast;
mod grammar;
mod lines;
mod parser;
mod row;
mod side_by_side;
mod text;

pub use self::error::Error;
pub use self::grammar::{LineKind, Mode};
pub use self::parser::Parser;

/// The number of rows, and of squares in a row.
pub const SIDE: usize = 5;
/// The number of squares on the board.
pub const SQUARES: usize = SIDE * SIDE;

/// One row's squares, when squares are numbered in reading order.
const ROW_PLACES: u64 = (1 << SIDE) - 1;
/// The top row's squares, as the diagram above numbers them.
const TOP_ROW: u64 = 0x01_01_01_01_01;

/// A set of squares: usually, those that hold a knight.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board(u64);

impl Board {
    pub const EMPTY: Board = Board(0);
    pub const FULL: Board = Board(TOP_ROW * ROW_PLACES);

    /// The board that holds the nth square in reading order if the nth bit is set.
    pub fn from_places(bits: u32) -> Board {
        // Multiplying makes five copies of a row, 7 bits apart. That brings the row's
        // nth square to the low bit of the nth byte, where the nth column starts.
        const COPIES: u64 = 1 | 1 << 7 | 1 << 14 | 1 << 21 | 1 << 28;
        let spread = |row| ((u64::from(bits) >> (SIDE * row) & ROW_PLACES) * COPIES) & TOP_ROW;
        Board((0..SIDE).map(|row| spread(row) << row).sum())
    }

    /// Adds the squares of `top`, moved down to start at the given row.
    pub fn with_rows(self, row: usize, top: Board) -> Board {
        Board(self.0 | top.0 << row)
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub fn overlap(self, other: Board) -> Board {
        Board(self.0 & other.0)
    }

    /// Where these squares land when moved by any of the (down, right) offsets.
    /// An offset moves every square by the same number of bits, so all move at
    /// once, and the spare bits of each byte catch jumps off the top or bottom.
    pub fn reach(self, offsets: &[(i32, i32)]) -> Board {
        let moved = offsets.iter().map(|&(down, right)| match 8 * right + down {
            distance if distance < 0 => self.0 >> -distance,
            distance => self.0 << distance,
        });
        Board(moved.fold(0, |all, bits| all | bits)).overlap(Board::FULL)
    }
}

// The full submission ends this file here.

mod square;

use std::fmt;

pub use self::error::{escaped, quantity};
pub use self::square::Square;

impl Board {
    /// The squares in one board but not in both.
    pub fn mismatch(self, other: Board) -> Board {
        Board(self.0 ^ other.0)
    }
}

/// The exact judge form: five rows, each ended by LF.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Square::all().try_for_each(|square| {
            let line_end = if square.column == SIDE - 1 { "\n" } else { "" };
            write!(
                f,
                "{}{line_end}",
                if self.contains(square) { 'k' } else { '.' }
            )
        })
    }
}

#[cfg(test)]
mod tests;
