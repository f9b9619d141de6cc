//! Four lookalikes in the same two kinds of cell, such as `XOXOX` or `N,,N,,N`.
//!
//! Each pair of kinds has a tally of its rows. An empty row such as `OOOOO` does not show
//! whether its board is in `X` and `O` or in `N` and `O`. So such rows are tallied apart, as
//! the pair `O` and `O`, and are added to every pair that has an `O`.

use super::line::TextLine;
use super::lookalike::{Kind, Lookalike};
use crate::board::SIDE;
use crate::board::alphabet::is_stroke;

/// A board with a slip in one row still shows four.
const MIN_ROWS: usize = SIDE - 1;
/// Forms, numbers and headings hardly use one of their kinds: `10000`, `**1**`.
const MIN_USES: usize = 4;
/// Each line of a spreadsheet may bring a new pair, so the stalest tally is dropped.
const MAX_TALLIES: usize = 32;

/// The rows that have been seen in one pair of kinds.
struct Tally {
    first_row: Lookalike,
    first_line: u64,
    rows: usize,
    are_rows_alike: bool,
    has_knight: bool,
    /// For each of the two kinds: its cells in all, and the most in one row.
    uses: [usize; 2],
    most_uses: [usize; 2],
}

impl Tally {
    fn new(first_row: Lookalike, first_line: u64) -> Tally {
        Tally {
            first_row,
            first_line,
            rows: 0,
            are_rows_alike: true,
            has_knight: false,
            uses: [0; 2],
            most_uses: [0; 2],
        }
    }

    fn kinds(&self) -> [Kind; 2] {
        self.first_row.kinds
    }

    fn add(&mut self, row: &Lookalike, text: &TextLine) {
        self.rows += 1;
        self.has_knight |= text.has_knight && row.kinds.iter().any(|kind| kind.is_k);
        self.are_rows_alike &= row.cells == self.first_row.cells;
        for (index, &kind) in row.kinds.iter().enumerate() {
            self.uses[index] += row.uses(kind);
            self.most_uses[index] = self.most_uses[index].max(row.uses(kind));
        }
    }

    /// Whether its first or second kind is used too often for a tick or a label.
    fn is_common(&self, index: usize) -> bool {
        self.uses[index] >= MIN_USES && self.most_uses[index] > 1
    }

    /// Whether it is the same ornament again and again: `*-*-*`.
    fn is_one_ornament(&self) -> bool {
        self.are_rows_alike && !self.kinds().iter().any(|kind| kind.has_letter_or_digit)
    }
}

#[derive(Default)]
pub struct Grids {
    /// Case may mean nothing, as when an editor capitalises `Xoxox`, or everything: `OoOoO`.
    in_lower_case: Tallies,
    as_typed: Tallies,
    /// Rows of strokes count only where they stand together, or dividers would add up to a board.
    strokes: Tallies,
}

impl Grids {
    /// Returns the first line of the board, if this line completes one.
    pub fn add(&mut self, text: &TextLine) -> Option<u64> {
        // Among text, a ruled line can only be an empty row.
        let rows = text
            .lookalikes
            .iter()
            .filter(|row| !text.is_ruled || row.is_empty_row());
        let in_lower_case = self.in_lower_case.add(rows, text);
        in_lower_case
            .or_else(|| self.as_typed.add(text.rows_as_typed().iter(), text))
            .or_else(|| self.add_strokes(text))
    }

    fn add_strokes(&mut self, text: &TextLine) -> Option<u64> {
        // A full row (`+ + + + +`) is not ruled, nor is one with a remark.
        let is_row_with_plus = !text.lookalikes.is_empty() && text.seen.contains('+');
        if text.is_ruled || is_row_with_plus {
            return self.strokes.add(text.lookalikes.iter(), text);
        }
        if !text.is_as_good_as_blank() && !is_slipped_row_of_strokes(&text.symbols) {
            self.strokes.0.clear();
        }
        None
    }
}

/// One square is mistyped or missing: `- - + - x`. A longer line is more likely a heading
/// between dividers: `===== Title =====`.
fn is_slipped_row_of_strokes(symbols: &[char]) -> bool {
    symbols.len() <= SIDE && symbols.iter().filter(|&&c| is_stroke(c)).count() >= SIDE - 1
}

/// The tally that grew last is at the end.
#[derive(Default)]
struct Tallies(Vec<Tally>);

impl Tallies {
    fn add<'a>(
        &mut self,
        mut rows: impl Iterator<Item = &'a Lookalike>,
        text: &TextLine,
    ) -> Option<u64> {
        rows.find_map(|row| self.add_row(row, text))
    }

    fn add_row(&mut self, row: &Lookalike, text: &TextLine) -> Option<u64> {
        let mut tally = match self.position(row.kinds) {
            Some(position) => self.0.remove(position),
            None => Tally::new(*row, text.line.number),
        };
        tally.add(row, text);
        // Three empty rows complete any pair that they can, so checking more would waste time.
        let is_one_of_many_empty_rows = row.is_empty_row() && tally.rows >= MIN_ROWS;
        if self.0.len() == MAX_TALLIES {
            self.0.remove(0);
        }
        self.0.push(tally);
        if is_one_of_many_empty_rows {
            return None;
        }
        let pairs = self.0.iter().filter(|pair| !pair.first_row.is_empty_row());
        let mut grown = pairs.filter(|pair| row.fits(pair.kinds()));
        grown.find_map(|pair| self.board_in(pair))
    }

    /// The first line of the board that a pair's rows and empty rows make, if they make one.
    fn board_in(&self, pair: &Tally) -> Option<u64> {
        let empty_rows = pair.kinds().map(|kind| self.empty_rows_of(kind));
        let tallies = empty_rows.iter().flatten().copied().chain([pair]);
        let rows: usize = tallies.clone().map(|tally| tally.rows).sum();
        let first_line = tallies.map(|tally| tally.first_line).min();

        let uses_both = (0..2).all(|index| pair.is_common(index) || empty_rows[index].is_some());
        let has_empty_rows = rows > pair.rows;
        let is_only_ornament = pair.is_one_ornament() && !has_empty_rows;
        // A knight shows that a board was meant. Without one, only the pattern can show it.
        let is_meant_as_board = pair.has_knight || (uses_both && !is_only_ornament);
        first_line.filter(|_| rows >= MIN_ROWS && is_meant_as_board)
    }

    fn empty_rows_of(&self, kind: Kind) -> Option<&Tally> {
        self.position([kind, kind]).map(|at| &self.0[at])
    }

    fn position(&self, kinds: [Kind; 2]) -> Option<usize> {
        self.0.iter().rposition(|tally| tally.kinds() == kinds)
    }
}
