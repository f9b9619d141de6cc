//! What the unit tests share.

#[path = "../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../tests/support/random.rs"]
mod random;

pub use self::random::Random;
use crate::board::{Board, SQUARES};

/// The board that the oracle knows by this number.
pub fn numbered(number: u32) -> Board {
    Board::from_places(number, SQUARES)
}
