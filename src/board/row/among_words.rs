//! Finding a row or a board that shares its line with words, and so is never read.

use crate::board::alphabet::*;
use crate::board::{SIDE, SQUARES};

/// Whether a whole row with a knight stands among words: `Answer: k.kkk` or `...k. (edited)`.
pub fn is_row_among_words(line: &str) -> bool {
    let body = super::body(line);
    let has_words = body.contains(|c: char| c.is_alphanumeric() && !is_knight(c));
    let masked = with_words_masked(body);
    // With more squares than two rows have, the line is more likely a whole board with a slip.
    has_words && count_squares(&masked) <= 2 * SIDE && masked.split(is_text).any(is_row_with_knight)
}

/// The row may end a sentence: `Mine is k.kkk.`. The full stop may stand inside quotes, or an
/// editor may have made it part of an ellipsis.
fn is_row_with_knight(part: &str) -> bool {
    let full_stops = usize::from(part.trim_end_matches(is_frame).ends_with(['.', ELLIPSIS]));
    (SIDE..=SIDE + full_stops).contains(&count_squares(part)) && part.contains(is_knight)
}

/// Whether all the squares of a board stand together, with other text before or after.
pub fn has_board_among_text(body: &str) -> bool {
    // One `k` may only end a word, as in `Mark .........................`.
    let is_board =
        |part: &str| count_squares(part) >= SQUARES && part.matches(is_knight).count() > 1;
    body.contains(is_text) && body.split(is_text).any(is_board)
}

/// A `k` or a dot that touches a word is no square: `Mark` or `1.`. So each word becomes a `?`.
/// Only ASCII makes such words, as some other scripts put no space before a row.
pub fn with_words_masked(text: &str) -> String {
    let is_letter_or_digit = |c: char| c.is_ascii_alphanumeric() && !is_knight(c);
    text.split_inclusive(|c| squares_in(c) == 0 && !is_letter_or_digit(c))
        .map(|piece| {
            if piece.contains(is_letter_or_digit) {
                "?"
            } else {
                piece
            }
        })
        .collect()
}
