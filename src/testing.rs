//! What the unit tests share.

#[path = "../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../tests/support/random.rs"]
mod random;

pub use self::random::Random;
use crate::board::{Board, SQUARES, Square};

/// The board that the oracle knows by this number.
pub fn numbered(number: u32) -> Board {
    let places = (0..SQUARES).filter(|place| number >> place & 1 == 1);
    places.map(Square::nth).fold(Board::EMPTY, Board::with)
}
