//! Four lookalikes in the same two kinds of cell, such as `XOXOX` or `N,,N,,N`.

use std::collections::VecDeque;

use super::line::TextLine;
use super::lookalike::{Kind, Lookalike};
use crate::board::SIDE;

/// Room for the rows of a board, each in several readings.
const LOOKALIKES_KEPT: usize = 4 * SIDE;
/// A board with a slip in one row still shows four.
const MIN_ROWS: usize = SIDE - 1;
/// Forms, numbers and headings hardly use one of their kinds: `10000`, `**1**`.
const MIN_USES: usize = 4;

/// The latest lookalikes, newest first, and their lines' numbers.
#[derive(Default)]
pub struct Grids(VecDeque<(Lookalike, u64)>);

impl Grids {
    /// Returns the first line of the board, if this line completes one.
    pub fn add(&mut self, text: &TextLine) -> Option<u64> {
        text.lookalikes.iter().find_map(|&row| {
            self.0.truncate(LOOKALIKES_KEPT - 1);
            self.0.push_front((row, text.line.number));
            let mut models = self.0.iter().filter(|(model, _)| !model.is_empty_row());
            models.find_map(|(model, _)| self.board_in(model.kinds))
        })
    }

    fn board_in(&self, kinds: [Kind; 2]) -> Option<u64> {
        let fits = |row: &Lookalike| row.kinds.iter().all(|kind| kinds.contains(kind));
        let (rows, lines): (Vec<Lookalike>, Vec<u64>) =
            self.0.iter().copied().filter(|(row, _)| fits(row)).unzip();
        let has_knight = kinds.iter().any(|kind| kind.is_knight);
        let uses_both = kinds.iter().all(|&kind| is_common(kind, &rows));
        let is_board = rows.len() >= MIN_ROWS && (has_knight || (uses_both && !is_divider(&rows)));
        lines.last().copied().filter(|_| is_board)
    }
}

fn is_common(kind: Kind, rows: &[Lookalike]) -> bool {
    let uses = rows.iter().map(|row| row.uses(kind));
    uses.clone().sum::<usize>() >= MIN_USES && uses.max() > Some(1)
}

/// The same ornament again and again: `*-*-*`.
fn is_divider(rows: &[Lookalike]) -> bool {
    let is_ornament = !rows[0].kinds.iter().any(|kind| kind.has_letter_or_digit);
    is_ornament && rows.iter().all(|row| row.cells == rows[0].cells)
}
