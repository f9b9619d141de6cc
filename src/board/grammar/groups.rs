//! A group is rows that come one directly after another. A blank, ruled or text line ends it.
//!
//! In a list, one missing row would shift every later board. To catch that early, a group must
//! be either within one board, or whole boards. So groups of 3 and 2 rows are a board, but
//! groups of 4 and 6 are not two.
//!
//! In any input, a group of four that touches a spoilt row is a board with a slip. It may not take
//! a fifth row from another group, as that may be a stray: a divider or a placeholder.

use std::mem;

use super::spoilt_row::is_spoilt_row;
use super::{Grammar, faults};
use crate::board::error::Error;
use crate::board::text::TextLine;
use crate::board::{Board, SIDE};

const ROWS_IN_A_BOARD: u64 = SIDE as u64;
/// A group of just this size may be five boards side by side, whatever comes after it.
const ROWS_IN_FIVE_ONE_LINE_BOARDS: u64 = (SIDE * SIDE) as u64;

/// Where in a board a group starts.
#[derive(Default)]
enum Start {
    /// At the top. A lone board can shift no other, so any sound group of it counts as this.
    #[default]
    NewBoard,
    /// Below rows that were each a group of their own.
    DoubleSpaced,
    /// Below any other rows. They may yet prove to be a short board, which gets this error.
    PartedBoard(Error),
    /// Below a spoilt first row and the four that go with it.
    SpoiltBoard,
}

/// The group that is being read, or after a blank or ruled line, the one that is to come.
#[derive(Default)]
pub struct Group {
    pub rows: u64,
    start: Start,
}

impl Group {
    pub fn has_begun(&self) -> bool {
        self.rows > 0
    }

    /// The error for a short board above, if no row has come since to add to that board.
    pub fn short_board_above(&self) -> Option<Error> {
        match &self.start {
            Start::PartedBoard(error) if !self.has_begun() => Some(error.clone()),
            _ => None,
        }
    }

    fn lacks_one_row(&self) -> bool {
        self.rows == ROWS_IN_A_BOARD - 1
    }

    /// Whether each row of the board so far has been a group of its own.
    fn is_double_spaced(&self) -> bool {
        self.rows == 1 && matches!(self.start, Start::NewBoard | Start::DoubleSpaced)
    }
}

impl Grammar {
    /// Whether a board has its five rows, but one more in this group would show it to be shifted.
    pub(super) fn is_board_waiting(&self) -> bool {
        let starts_within = !matches!(self.group.start, Start::NewBoard);
        starts_within && !self.needs_rows() && !self.group.is_double_spaced()
    }

    /// Fails if a row on this line would be a stray, or would take the group from within one board
    /// into the next.
    pub(super) fn check_group_may_grow(&self, line: u64) -> Result<(), Error> {
        match &self.group.start {
            Start::SpoiltBoard => Err(self.unfinished_board()),
            _ if self.needs_rows() => Ok(()),
            Start::NewBoard => Ok(()),
            Start::DoubleSpaced => Err(self.misplaced_group(line - self.group.rows)),
            Start::PartedBoard(short_board) => Err(short_board.clone()),
        }
    }

    /// Fails if this text is a spoilt fifth row under four others. Their board began with a stray.
    pub(super) fn check_group_may_end(&self, text: &TextLine) -> Result<(), Error> {
        if self.group.lacks_one_row() && is_spoilt_row(text) {
            return Err(faults::spoilt_last_row(text.line));
        }
        Ok(())
    }

    /// Counts the board that has just been completed, and adds it to `boards` unless it waits.
    pub(super) fn end_board(&mut self, boards: &mut Vec<Board>) {
        self.boards_read += 1;
        if !self.is_board_waiting() {
            boards.push(mem::take(&mut self.knights));
        }
    }

    /// `cut_short` tells an error what has ended the group.
    pub(super) fn end_group(
        &mut self,
        cut_short: &str,
        boards: &mut Vec<Board>,
    ) -> Result<(), Error> {
        if !self.group.has_begun() {
            return Ok(());
        }
        if self.is_board_waiting() {
            boards.push(mem::take(&mut self.knights));
        }
        let start = self.start_of_next_group(cut_short)?;
        let ended = mem::replace(&mut self.group, Group { rows: 0, start });
        if ended.rows == ROWS_IN_FIVE_ONE_LINE_BOARDS {
            self.wide_lines.end()?;
        }
        if ended.rows >= ROWS_IN_A_BOARD {
            self.unparted_rows = 0;
        }
        Ok(())
    }

    /// Fails if the group that ends here is whole boards and part of another.
    fn start_of_next_group(&self, cut_short: &str) -> Result<Start, Error> {
        if self.group.lacks_one_row() && self.spoilt_first_row().is_some() {
            Ok(Start::SpoiltBoard)
        } else if self.max_boards == 1 || !self.needs_rows() {
            Ok(Start::NewBoard)
        } else if self.group.is_double_spaced() {
            Ok(Start::DoubleSpaced)
        } else if self.group.rows < ROWS_IN_A_BOARD {
            Ok(Start::PartedBoard(self.short_board(cut_short)))
        } else {
            Err(self.short_board(cut_short))
        }
    }
}
