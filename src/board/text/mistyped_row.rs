//! A line that was meant as a row, but has a slip.

use super::line::TextLine;
use crate::board::alphabet::{is_blank, is_frame, squares_in};
use crate::board::{SIDE, row};

/// A row with one mistyped square still has this many.
pub const MIN_SQUARES: usize = SIDE - 1;

/// Whether the line has a knight, and is all squares (`..k`, `k,,k,,`) or mostly (`k.j.k`).
pub fn is_mistyped_row(text: &TextLine) -> bool {
    text.has_knight && (is_all_squares(text) || is_mostly_squares(text))
}

fn is_all_squares(text: &TextLine) -> bool {
    let body = text.body.replace(is_frame, "");
    // A lettered list reaches `K.` or `(k)`.
    let is_heading = row::is_letter_heading(&body) || (body == "k" && text.seen.trim() != "k");
    body.chars().all(|c| squares_in(c) > 0) && !is_heading
}

fn is_mostly_squares(text: &TextLine) -> bool {
    let others = text.seen.matches(|c| squares_in(c) == 0 && !is_blank(c));
    text.squares >= MIN_SQUARES && text.squares > others.count()
}
