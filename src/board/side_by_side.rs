//! Five boards side by side, which look just like five boards of one line each.

use super::SIDE;
use super::alphabet::is_separator;
use super::error::Error;
use super::lines::Line;
use super::row::{gaps, without_label};

/// The lines of five wide-set groups that the input's boards start with, while they are
/// no more than five.
#[derive(Default)]
pub struct WideLines {
    first: u64,
    pub count: usize,
}

impl WideLines {
    /// Takes a line that holds a whole board.
    pub fn add(&mut self, line: Line, boards_before: u64) -> Result<(), Error> {
        if boards_before != self.count as u64 || !is_wide(line.text) {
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
    let between_groups = gaps.iter().skip(SIDE - 1).step_by(SIDE);
    between_groups
        .filter(|&&gap| gap != gaps[0] && gap != " / ")
        .any(|gap| {
            let is_repeated = |class: fn(char) -> bool| gap.matches(class).count() > 1;
            gap.contains('\t') || is_repeated(char::is_whitespace) || is_repeated(is_separator)
        })
}
