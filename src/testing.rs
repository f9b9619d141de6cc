//! What the unit tests share.

#[path = "../tests/support/oracle.rs"]
pub mod oracle;
#[path = "../tests/support/random.rs"]
mod random;

use std::fmt;

pub use self::random::Random;
use crate::board::Board;

/// The board that the oracle knows by this number.
pub fn numbered(number: u32) -> Board {
    Board::from_places(number)
}

/// A failed assertion shows the grid.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}")
    }
}
