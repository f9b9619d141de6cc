//! A spoilt row was meant as a row, but cannot be read as one. It may pass for text, as
//! `Mine: k.k.k` and `N.N.N` do, and leave its board short.

use super::Grammar;
use crate::board::SIDE;
use crate::board::alphabet::{UNDECODABLE, distinct};
use crate::board::lines::Line;
use crate::board::text::{TextLine, mistyped_row};

/// Whether a line is more likely a spoilt row than what may stand next to a short board:
/// a line to write on, a divider, a heading or a remark. It may miss a mistyped row, which is
/// never skipped.
pub fn is_spoilt_row(text: &TextLine) -> bool {
    text.is_row_like()
        && !is_form(text)
        && !is_divider(text)
        && !is_heading(text)
        && !is_remark(text)
}

/// A line to write on: `Name: .....`.
fn is_form(text: &TextLine) -> bool {
    text.is_unfilled() && text.is_too_long_for_row() && !text.has_knight
}

/// A ruled line, or one symbol that is no square, again and again: `*****` or `# # # # #`.
fn is_divider(text: &TextLine) -> bool {
    text.is_ruled || (text.squares == 0 && distinct(&text.inside_frame()).len() <= 1)
}

/// One letter or digit (`2.` or `**B**`), or an abbreviation.
fn is_heading(text: &TextLine) -> bool {
    let letters = text.symbols.iter().filter(|c| c.is_alphanumeric()).count();
    // Unlike `seen`, this text has three dots for each `…`.
    let dots = text.lower_case.bytes().filter(|&b| b == b'.').count();
    let has_one_letter = letters == 1 && dots <= 1;
    if text.symbols.contains(&UNDECODABLE) {
        // An editor may join the dots of `...k.`, and save them as one unreadable character.
        has_one_letter && !text.has_knight
    } else {
        has_one_letter || is_abbreviation(text)
    }
}

/// `1.2.`, `Ok.` and `Q.E.D.` are half squares too. But a row with a slip still has four squares
/// or five cells, or else starts with a dot: `..x.`.
fn is_abbreviation(text: &TextLine) -> bool {
    let has_five_cells = text.symbols.len() == SIDE || !text.lookalikes.is_empty();
    text.squares < mistyped_row::MIN_SQUARES && !has_five_cells && !text.symbols.starts_with(&['.'])
}

/// A long line may hold five cells of two kinds by chance: `Student ID: 10001`.
fn is_remark(text: &TextLine) -> bool {
    text.is_too_long_for_row() && !text.has_row_with_squares()
}

impl Grammar {
    /// The spoilt row that was skipped directly above the board, if that has just four rows.
    pub(super) fn spoilt_first_row(&self) -> Option<Line<'_>> {
        let skipped = self.last_skipped.as_ref()?;
        let is_above = self.rows == SIDE - 1 && skipped.number + 1 == self.first_line;
        let is_first_row = is_above && skipped.is_spoilt_row;
        skipped.row_like_line().filter(|_| is_first_row)
    }
}
