//! A group is rows that come one directly after another. A blank, ruled or text line ends it.
//!
//! In a list, one missing row would shift every later board. To catch that early, a group must
//! be either within one board, or whole boards. So groups of 3 and 2 rows are a board, but
//! groups of 4 and 6 are not two.

use std::mem;

use super::Grammar;
use crate::board::error::Error;
use crate::board::{Board, SIDE};

const ROWS_IN_A_BOARD: u64 = SIDE as u64;
/// A group of just this size may be five boards side by side, whatever comes after it.
const ROWS_IN_FIVE_ONE_LINE_BOARDS: u64 = (SIDE * SIDE) as u64;

#[derive(Default)]
pub struct Group {
    pub rows: u64,
    /// The error to give if the rows above this group prove to be a board that is too short.
    short_board: Option<Error>,
}

impl Group {
    /// The error for a short board above, if no row has come since to add to that board.
    pub fn short_board_above(&mut self) -> Option<Error> {
        self.short_board.take().filter(|_| self.rows == 0)
    }

    /// Whether each row of the board so far has been a group of its own.
    fn is_double_spaced(&self) -> bool {
        self.rows == 1 && self.short_board.is_none()
    }
}

impl Grammar {
    /// Whether the group started within a board of a list, and has reached that board's end.
    fn must_end_group(&self) -> bool {
        self.max_boards > 1 && self.rows == 0 && self.group.rows % ROWS_IN_A_BOARD != 0
    }

    /// Whether a board has its five rows, but one more in this group would show it to be shifted.
    pub(super) fn is_board_waiting(&self) -> bool {
        self.must_end_group() && !self.group.is_double_spaced()
    }

    /// Fails if the group may not have another row, on this line.
    pub(super) fn check_group_may_grow(&mut self, line: u64) -> Result<(), Error> {
        if !self.must_end_group() {
            return Ok(());
        }
        let short_board = self.group.short_board.take();
        Err(short_board.unwrap_or_else(|| self.misplaced_group(line - self.group.rows)))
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
        if self.group.rows == 0 {
            return Ok(());
        }
        if self.is_board_waiting() {
            boards.push(mem::take(&mut self.knights));
        }
        let ended = mem::take(&mut self.group);
        if self.max_boards > 1 && self.rows > 0 && !ended.is_double_spaced() {
            let short_board = self.too_few_rows(cut_short);
            if ended.rows > ROWS_IN_A_BOARD {
                return Err(short_board);
            }
            self.group.short_board = Some(short_board);
        }
        if ended.rows == ROWS_IN_FIVE_ONE_LINE_BOARDS {
            self.wide_lines.end()?;
        }
        if ended.rows >= ROWS_IN_A_BOARD {
            self.unparted_rows = 0;
        }
        Ok(())
    }
}
