//! Which lines an error should blame. This decides no verdict.

use crate::board::SIDE;
use crate::board::alphabet::{UNDECODABLE, distinct, is_blank, is_frame};
use crate::board::text::{TextLine, is_mistyped_row};

/// Whether a line is more likely a row gone wrong than what may stand next to a short board:
/// a heading (`2.`, `**B**`), a line to write on (`Name: .....`) or a divider.
pub fn is_row_gone_wrong(text: &TextLine) -> bool {
    let letters = text.seen.matches(char::is_alphanumeric).count();
    // An editor may join the dots of `...k.`, and save them as one unreadable character.
    let is_garbled_row = text.has_knight && text.seen.contains(UNDECODABLE);
    let is_heading = letters == 1 && text.seen.matches('.').count() <= 1 && !is_garbled_row;
    let is_form = text.is_unfilled() && text.symbols.len() > SIDE + 1 && !text.has_knight;
    is_mistyped_row(text) || (text.is_row_like() && !is_heading && !is_form && !is_divider(text))
}

/// A ruled line, or one symbol that is no square, again and again: `*****` or `# # # # #`.
fn is_divider(text: &TextLine) -> bool {
    text.is_ruled || (text.squares == 0 && distinct(&marks(text)).len() <= 1)
}

/// Whether a ruled line only underlines a header, as `|---|---|` does. One that is as wide as
/// a row (`-----`), or one stroke wider, may have been meant as a row.
pub fn is_underline(text: &TextLine) -> bool {
    text.is_ruled && !(SIDE..=SIDE + 1).contains(&marks(text).len())
}

/// What a line shows within its frame. Unlike its symbols, these include any punctuation.
fn marks(text: &TextLine) -> Vec<char> {
    let inside = text.seen.trim_matches(is_frame);
    inside.chars().filter(|&c| !is_blank(c)).collect()
}
