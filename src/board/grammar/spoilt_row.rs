//! A row gone wrong may pass for text, as `Mine: k.k.k` and `N.N.N` do, and leave its board short.

use super::Grammar;
use crate::board::SIDE;
use crate::board::alphabet::{UNDECODABLE, distinct};
use crate::board::lines::Line;
use crate::board::text::{TextLine, is_mistyped_row};

/// Whether a line is more likely a row gone wrong than what may stand next to a short board:
/// a heading, a line to write on or a divider.
pub fn is_row_gone_wrong(text: &TextLine) -> bool {
    is_mistyped_row(text)
        || (text.is_row_like() && !is_form(text) && !is_divider(text) && !is_heading(text))
}

/// A line to write on: `Name: .....`.
fn is_form(text: &TextLine) -> bool {
    text.is_unfilled() && text.is_too_long_for_row() && !text.has_knight
}

/// A ruled line, or one symbol that is no square, again and again: `*****` or `# # # # #`.
fn is_divider(text: &TextLine) -> bool {
    text.is_ruled || (text.squares == 0 && distinct(&text.marks()).len() <= 1)
}

/// One letter or digit: `2.` or `**B**`.
fn is_heading(text: &TextLine) -> bool {
    let letters = text.seen.matches(char::is_alphanumeric).count();
    // An editor may join the dots of `...k.`, and save them as one unreadable character.
    let is_garbled_row = text.has_knight && text.seen.contains(UNDECODABLE);
    letters == 1 && text.seen.matches('.').count() <= 1 && !is_garbled_row
}

impl Grammar {
    /// The row gone wrong that was skipped directly above the board, if that has just four rows.
    pub(super) fn spoilt_first_row(&self) -> Option<Line<'_>> {
        let skipped = self.last_skipped.as_ref()?;
        let is_above = self.rows == SIDE - 1 && skipped.number + 1 == self.first_line;
        let is_first_row = is_above && skipped.is_row_gone_wrong;
        skipped.row_like_line().filter(|_| is_first_row)
    }
}
