//! Which line an error should blame for a short board. This decides no verdict.

use super::spoilt_row::is_spoilt_row;
use super::{Grammar, faults, hints};
use crate::board::error::Error;
use crate::board::text::TextLine;
use crate::board::text::mistyped_row::is_mistyped_row;
use crate::board::{SIDE, row};

impl Grammar {
    /// Blames a spoilt first row if there is one, or else the board.
    pub(super) fn short_board(&self, cut_short: &str) -> Error {
        match self.spoilt_first_row() {
            Some(line) => faults::spoilt_first_row(line),
            None => self.too_few_rows(cut_short),
        }
    }

    pub(super) fn unfinished_board(&self) -> Error {
        let above = self.group.short_board_above();
        above.unwrap_or_else(|| self.short_board(""))
    }

    /// The error for text that stands where a board needs a row.
    pub(super) fn interrupted_board(&self, text: &TextLine) -> Error {
        if self.is_fault_above(text) {
            self.unfinished_board()
        } else {
            hints::on_interruption(row::error(text.line), self, text)
        }
    }

    /// Whether the board had most likely gone wrong before this text interrupted it.
    fn is_fault_above(&self, text: &TextLine) -> bool {
        let has_spoilt_row = self.spoilt_first_row().is_some();
        if is_mistyped_row(text) || is_spoilt_row(text) {
            // After a blank line, a long line is more likely a remark that quotes a row.
            has_spoilt_row && !self.group.has_begun() && text.is_too_long_for_row()
        } else {
            has_spoilt_row || self.group.short_board_above().is_some()
        }
    }
}

/// Whether a ruled line only underlines a header, as `|---|---|` does. One that is as wide as
/// a row (`-----`), or one stroke wider, may have been meant as a row.
pub fn is_underline(text: &TextLine) -> bool {
    text.is_ruled && !(SIDE..=SIDE + 1).contains(&text.inside_frame().len())
}
