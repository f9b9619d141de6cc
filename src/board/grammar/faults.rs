//! The wording of the grammar's errors.

use super::{Grammar, blame, hints};
use crate::board::error::{Error, quantity};
use crate::board::lines::Line;
use crate::board::text::TextLine;
use crate::board::{SIDE, row};

pub fn cut_row(line: Line) -> Error {
    row::error(line).with_hint(Some(
        "the input ends within this row, so it may have been cut",
    ))
}

pub fn zero_count(digits: &str, line: Line) -> Error {
    let sentence = "count of boards is 0, expected at least 1";
    Error::on_line(line.number, sentence).with_hint(hints::squares(digits))
}

pub fn huge_count(digits: &str, line: Line) -> Error {
    let sentence = format!("count of boards is over the limit of {}", u64::MAX);
    Error::on_line(line.number, sentence).with_hint(hints::squares(digits))
}

impl Grammar {
    pub(super) fn no_board(&self) -> Error {
        let line = self.last_skipped.as_ref().map_or(1, |last| last.number);
        let sentence = format!("no board, expected {SIDE} rows of {SIDE} squares");
        let mut error = Error::on_line(line, sentence);
        error.lacks_boards = true;
        error.with_hint(hints::skipped_line(self))
    }

    pub(super) fn too_few_boards(&self, count_line: u64) -> Error {
        let (found, promised) = (quantity(self.boards_read, "board"), self.max_boards);
        let sentence = format!("input has {found}, expected {promised} as this line says");
        let mut error = Error::on_line(count_line, sentence);
        error.lacks_boards = self.boards_read == 0;
        error.with_hint(hints::id(self))
    }

    /// The error for a line that was skipped directly above four rows, if it is most likely
    /// their first. The hint tells of the short board, in case the line was only a heading.
    pub(super) fn mistyped_first_row(&self) -> Option<Error> {
        let line = self.skipped_row_like_line()?;
        let is_above = self.rows == SIDE - 1 && line.number + 1 == self.first_line;
        let is_row = is_above && blame::is_row_gone_wrong(&TextLine::new(line).ok()?);
        let hint = "4 rows follow, so this line was taken for the first";
        is_row.then(|| row::error(line).with_hint(Some(hint)))
    }

    pub(super) fn too_few_rows(&self, cut_short: &str) -> Error {
        if let Some(error) = self.mistyped_first_row() {
            return error;
        }
        let found = quantity(self.rows as u64, "row");
        let sentence = format!("board has {found}{cut_short}, expected {SIDE}");
        let error = Error::on_line(self.first_line, sentence).with_hint(hints::skipped_line(self));
        error.with_hint(hints::slip(self))
    }

    pub(super) fn unfinished_board(&self) -> Error {
        let short_board = self.group.short_board_above();
        short_board.unwrap_or_else(|| self.too_few_rows(""))
    }

    pub(super) fn too_many_rows(&self, line: u64) -> Error {
        let promised = quantity(self.max_boards, "board");
        let sentence = match self.count_line {
            Some(count) => format!("more rows, expected only {promised} as line {count} says"),
            _ => "a sixth row or a second board, expected one board (use --batch for more)".into(),
        };
        Error::on_line(line, sentence).with_hint(hints::slip(self))
    }

    pub(super) fn misplaced_group(&self, first_line: u64) -> Error {
        let sentence = "group of rows starts in the middle of a board and runs past its end, \
                        expected part of one board or whole boards between blank lines";
        Error::on_line(first_line, sentence).with_hint(hints::skipped_line(self))
    }

    pub(super) fn interrupted_board(&self, text: &TextLine) -> Error {
        let is_slip = blame::is_row_gone_wrong(text);
        // After a blank line, a line too long for a row is more likely a remark that quotes one.
        let is_remark = !self.group.has_begun() && text.symbols.len() > SIDE + 1;
        let first_row = self.mistyped_first_row().filter(|_| !is_slip || is_remark);
        let short_board = self.group.short_board_above().filter(|_| !is_slip);
        let on_this_line = || hints::on_interruption(row::error(text.line), self, text);
        first_row.or(short_board).unwrap_or_else(on_this_line)
    }

    pub(super) fn unwanted_text(&self, line: Line) -> Error {
        let error = if self.is_full() {
            let why = " after the board, expected the end of the input";
            Error::unexpected(line.number, line.text, 0, why)
        } else {
            row::error(line)
        };
        error.with_hint(Some("--strict skips no text"))
    }

    /// The last skipped line, if it looks like a row.
    pub(super) fn skipped_row_like_line(&self) -> Option<Line<'_>> {
        let skipped = self.last_skipped.as_ref()?;
        Some(Line {
            number: skipped.number,
            text: skipped.row_like.as_deref()?,
            is_quoted: false,
        })
    }
}
