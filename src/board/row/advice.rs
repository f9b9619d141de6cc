//! What to tell the writer of a character that does not belong in a row.

// Compiled only so that rustfmt and clippy see it.
#[expect(dead_code)]
mod stand_in;

use crate::board::SIDE;
use crate::board::alphabet::*;
use crate::board::error::{OWN_LINE, SQUARE_ADVICE};

const CODES_ADVICE: &str = "colours and arrow keys leave codes: write the board without them";

/// The advice for the first character from byte `offset` of the line that is not blank.
pub fn for_foreign(line: &str, offset: usize) -> &'static str {
    let body = super::body(line);
    // `N` stands for a square in `k.N..` and `NoNoN`, but not in `Name:` or `(ninth)`.
    let mut others = symbols(body);
    let is_respelled = others.len() == SIDE && count_squares(line) == 0;
    others.retain(|&c| squares_in(c) == 0 && !matches!(c, 'N' | 'n'));
    let is_square = others.iter().all(|&c| is_respelled && c == others[0]);
    match line[offset..].chars().find(|&c| !is_blank(c)) {
        _ if line.contains(ESCAPE) => CODES_ADVICE,
        _ if super::has_board_among_text(body) => "a board needs a line of its own",
        _ if super::is_row_among_words(line) => OWN_LINE,
        // Chess notation, and the white and black chess knights.
        Some('N' | 'n') if is_square => "a knight is 'k'",
        Some('\u{2658}' | '\u{265e}') => "a knight is 'k'",
        _ => SQUARE_ADVICE,
    }
}
