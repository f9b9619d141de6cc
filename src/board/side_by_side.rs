//! Five boards side by side, which look just like five boards of one line each.

use super::SIDE;
use super::alphabet::is_separator;
use super::error::Error;
use super::lines::Line;
use super::row::{Squares, gaps, without_label};

/// The lines of five wide-set groups that come before any other board. A sixth clears them.
#[derive(Default)]
pub struct WideLines {
    first: u64,
    count: usize,
}

impl WideLines {
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// Whether there are just five, which are refused unless a sixth follows.
    pub fn may_be_side_by_side(&self) -> bool {
        self.count == SIDE
    }

    pub fn add(&mut self, squares: &Squares, line: Line, boards_before: u64) -> Result<(), Error> {
        let is_opening = matches!(squares, Squares::Whole(_)) && boards_before == self.count as u64;
        if !is_opening || !is_wide(line.text) {
            return self.end();
        }
        if self.count == 0 {
            self.first = line.number;
        }
        self.count = (self.count + 1) % (SIDE + 1);
        Ok(())
    }

    pub fn end(&mut self) -> Result<(), Error> {
        let sentence = "these 5 lines may be 5 boards side by side: if so, put each below the last; \
                        if each line is a board, put a single space between its groups";
        match std::mem::take(&mut self.count) {
            SIDE => Err(Error::on_line(self.first, sentence)),
            _ => Ok(()),
        }
    }
}

/// Whether a tab, several blanks or an empty cell set the groups apart.
fn is_wide(text: &str) -> bool {
    let gaps: Vec<_> = gaps(without_label(text)).map(|(_, gap)| gap).collect();
    let mut between_groups = gaps.iter().skip(SIDE - 1).step_by(SIDE);
    between_groups.any(|&gap| {
        let has_two = |class: fn(char) -> bool| gap.matches(class).count() > 1;
        let is_wide = gap.contains('\t') || has_two(char::is_whitespace) || has_two(is_separator);
        is_wide && gap != gaps[0] && gap != " / "
    })
}
