//! What the unit tests share.

#[path = "../tests/support/oracle.rs"]
pub mod oracle;

use crate::board::{Board, SQUARES};

/// A seeded xorshift generator, so that every run tests the same cases.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 32) as usize % bound
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn board(&mut self) -> Board {
        Board(self.below(1 << SQUARES) as u32)
    }
}
