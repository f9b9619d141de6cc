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
        let has_earlier_fault =
            self.spoilt_first_row().is_some() || self.group.short_board_above().is_some();
        if has_earlier_fault && !self.is_meant_as_next_row(text) {
            self.unfinished_board()
        } else {
            hints::on_interruption(row::error(text.line), self, text)
        }
    }

    fn is_meant_as_next_row(&self, text: &TextLine) -> bool {
        // A spoilt row, four more and a gap: to its writer, the board is finished.
        let seems_finished = self.spoilt_first_row().is_some() && !self.group.has_begun();
        if seems_finished && text.is_too_long_for_row() {
            // This is more likely a remark, even if it quotes a row.
            return false;
        }
        is_mistyped_row(text) || is_spoilt_row(text)
    }
}

/// Whether a ruled line only underlines a header, as `|---|---|` does. One that is as wide as
/// a row (`-----`), or one stroke wider, may have been meant as a row.
pub fn is_underline(text: &TextLine) -> bool {
    text.is_ruled && !(SIDE..=SIDE + 1).contains(&text.inside_frame().len())
}
