//! Guesses at the cause of an error, which follow it in brackets.

// Compiled only so that rustfmt and clippy see it.
#[expect(dead_code)]
mod stand_in;

use super::Grammar;
use crate::board::error::{Error, SQUARE_ADVICE, quantity};
use crate::board::text::TextLine;
use crate::board::{SIDE, SQUARES, row};

/// Adds the hints to the error for `text`, which stands where a board needs a row.
pub fn on_interruption(error: Error, grammar: &Grammar, text: &TextLine) -> Error {
    if text.is_row_like() {
        // This is just a mistyped row, and none is missing, unless another was skipped.
        return error.with_hint(skipped_row(grammar));
    }
    let rows = quantity(grammar.rows as u64, "row");
    error
        .with_hint(Some(format!("the board has {rows} so far")))
        .with_hint(skipped_line(grammar))
        .with_hint(slip(grammar))
}

/// What was taken for a count may be a row or a board in `0` and `1`.
pub fn squares(digits: &str) -> Option<String> {
    matches!(digits.len(), SIDE | SQUARES).then(|| format!("if these are squares, {SQUARE_ADVICE}"))
}

/// A number was most likely not meant as a count if one board follows, or far too few.
pub fn id(grammar: &Grammar) -> Option<String> {
    let may_be_id = grammar.boards_read == 1 || grammar.boards_read < grammar.max_boards / 10;
    may_be_id.then(|| format!("if this is an ID, write 'ID: {}'", grammar.count_digits))
}

/// Names the last skipped line, since a mistyped first row can pass for text. Prose
/// with a whole board after it was most likely a heading, and is not named.
pub fn skipped_line(grammar: &Grammar) -> Option<String> {
    let last = grammar.last_skipped.as_ref()?;
    let is_recent = last.boards_before == grammar.boards_read;
    let as_text = is_recent.then(|| format!("line {} was skipped as text", last.number));
    skipped_row(grammar).or(as_text)
}

/// Why the last skipped line is no row, if it looks like one.
fn skipped_row(grammar: &Grammar) -> Option<String> {
    let line = grammar.last_skipped.as_ref()?.row_like_line()?;
    let fault = row::error(line).sentence;
    Some(format!("line {} was skipped: {fault}", line.number))
}

/// A slip among boards that run together shows only after the last of them. Six rows
/// are one board with a doubled row, so it takes more to suspect an earlier board.
pub fn slip(grammar: &Grammar) -> Option<String> {
    if grammar.unparted_rows == SIDE as u64 + 1 {
        let line = grammar.first_line;
        return Some(format!("line {line} may be a sixth row of the board above"));
    }
    let hint = "a row may be missing or doubled in an earlier board: \
                blank lines between boards, and nowhere else, will locate it";
    (grammar.unparted_rows > SIDE as u64).then(|| hint.into())
}
