//! The wording of the grammar's errors.

use super::{Grammar, hints};
use crate::board::error::{Error, quantity};
use crate::board::lines::Line;
use crate::board::{SIDE, row};

pub fn cut_row(line: Line) -> Error {
    row::error(line).with_hint(Some(
        "the input ends within this row, so it may have been cut",
    ))
}

/// The hint tells of the short board, in case the line was only a heading.
pub fn spoilt_first_row(line: Line) -> Error {
    row::error(line).with_hint(Some("4 rows follow, so this line was taken for the first"))
}

pub fn spoilt_last_row(line: Line) -> Error {
    row::error(line).with_hint(Some("4 rows precede, so this line was taken for the fifth"))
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

    /// `cut_short` tells what ended the rows.
    pub(super) fn too_few_rows(&self, cut_short: &str) -> Error {
        let found = quantity(self.rows as u64, "row");
        let sentence = format!("board has {found}{cut_short}, expected {SIDE}");
        let error = Error::on_line(self.first_line, sentence).with_hint(hints::skipped_line(self));
        error.with_hint(hints::slip(self))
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

    pub(super) fn unwanted_text(&self, line: Line) -> Error {
        let error = if self.is_full() {
            let why = " after the board, expected the end of the input";
            Error::unexpected(line.number, line.text, 0, why)
        } else {
            row::error(line)
        };
        error.with_hint(Some("--strict skips no text"))
    }
}
