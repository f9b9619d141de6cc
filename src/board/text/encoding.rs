//! Text that was decoded wrongly, and so may hide a board.
//!
//! If UTF-8 is joined onto UTF-16, or UTF-16 loses a byte, the bytes of a row are decoded
//! in pairs: `k.` becomes U+2E6B.

use crate::board::alphabet::squares_in;
use crate::board::error::Error;
use crate::board::lines::Line;

/// The bytes that rows are made of. UTF-16 adds the NUL.
const ROW_BYTES: &[u8] = b"kK.,;| \t\r\n\0";
/// The 25 squares of a board make at least this many pairs.
const PAIRS_IN_A_BOARD: usize = 12;
/// Some real letters are such pairs too, but they never make up half of a text.
const CHARACTERS_SEARCHED: usize = 2 * PAIRS_IN_A_BOARD;
/// This dash is repeated to make a divider, and its bytes happen to be `;.`.
const THREE_EM_DASH: char = '\u{2e3b}';

/// Fails on a NUL, or on rows that were decoded in pairs.
pub fn check(Line { number, text, .. }: Line) -> Result<(), Error> {
    for (offset, character) in text.char_indices() {
        if character == '\0' || (hides_square(character) && is_board_of_pairs(&text[offset..])) {
            let why = ": expected text in UTF-8, or UTF-16 with a byte-order mark, \
                       whole and unmixed";
            return Err(Error::unexpected(number, text, offset, why));
        }
    }
    Ok(())
}

fn hides_square(character: char) -> bool {
    let is_square = |byte: &u8| squares_in(char::from(*byte)) > 0;
    is_pair(character) && character != THREE_EM_DASH && bytes(character).iter().any(is_square)
}

fn is_board_of_pairs(text: &str) -> bool {
    let start = text.chars().take(CHARACTERS_SEARCHED);
    start.filter(|&character| is_pair(character)).count() >= PAIRS_IN_A_BOARD
}

fn is_pair(character: char) -> bool {
    !character.is_ascii() && bytes(character).iter().all(|byte| ROW_BYTES.contains(byte))
}

fn bytes(character: char) -> [u8; 4] {
    u32::from(character).to_le_bytes()
}
