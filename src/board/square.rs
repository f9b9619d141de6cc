//! One square of the board, and its name in chess.

use std::fmt;

use super::{Board, SIDE, SQUARES};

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
        let (row, column) = (place / SIDE, place % SIDE);
        Square { row, column }
    }

    /// The column's letter in chess.
    pub fn file(self) -> char {
        char::from(b'a' + self.column as u8)
    }

    /// The row's number in chess, which counts from the bottom.
    pub fn rank(self) -> usize {
        SIDE - self.row
    }

    /// Its number in the diagram in `board.rs`.
    const fn bit(self) -> usize {
        8 * self.column + self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.file(), self.rank())
    }
}

impl Board {
    pub fn with(self, square: Square) -> Board {
        Board(self.0 | 1 << square.bit())
    }

    pub fn contains(self, square: Square) -> bool {
        self.with(square) == self
    }

    /// The squares, in reading order.
    pub fn squares(self) -> impl DoubleEndedIterator<Item = Square> {
        Square::all().filter(move |&square| self.contains(square))
    }
}

impl From<Square> for Board {
    fn from(square: Square) -> Board {
        Board::EMPTY.with(square)
    }
}
