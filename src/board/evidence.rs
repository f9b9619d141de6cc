//! Adding up the weights of skipped lines, so that a mistyped board is not skipped whole.

use std::collections::VecDeque;

use super::SIDE;
use super::alphabet::symbols;
use super::lines::Line;
use super::text::Weight;

/// The last five lines of text are a board once they have this many points.
const BOARD_POINTS: usize = 6;

/// A skipped line that weighs something.
struct Suspect {
    /// Its place among the lines of text, which leave out blank lines.
    place: u64,
    number: u64,
    text: String,
    weight: Weight,
}

/// What the text since the last row adds up to.
#[derive(Default)]
pub struct Evidence {
    lines: u64,
    /// Those among the last five lines, oldest first.
    suspects: VecDeque<Suspect>,
}

impl Evidence {
    pub fn add(&mut self, line: Line, weight: Weight) {
        self.lines += 1;
        let place = self.lines;
        self.suspects.retain(|old| place - old.place < SIDE as u64);
        if weight != Weight::Prose {
            self.suspects.push_back(Suspect {
                place,
                number: line.number,
                text: line.text.to_owned(),
                weight,
            });
        }
    }

    /// The first line that weighs anything, once the lines add up to a board.
    pub fn start_of_board(&self) -> Option<Line<'_>> {
        let Suspect { number, text, .. } = self.suspects.front()?;
        let number = *number;
        (self.points() >= BOARD_POINTS).then_some(Line { number, text })
    }

    fn points(&self) -> usize {
        let mut weights = self.suspects.iter().map(|suspect| suspect.weight);
        // The rows of one board share their two symbols. Headings such as `== 1 ==` and
        // `== 2 ==` do not, so a line gets its second point only if it has the same two
        // symbols as the latest line of this kind.
        let latest = weights.rfind(|weight| matches!(weight, Weight::TwoSymbols(..)));
        // A few such lines may be remarks. A second point takes four suspects, as many as a
        // board with one slip still shows, or five for a line as long as a sentence.
        let is_excused = |text| match self.suspects.len() {
            0..=3 => true,
            4 => symbols(text).len() > 2 * SIDE,
            _ => false,
        };
        let points = self.suspects.iter().map(|suspect| match suspect.weight {
            Weight::Prose => 0,
            Weight::Unfilled => 1,
            Weight::TwoSymbols(..) if Some(suspect.weight) != latest => 1,
            Weight::TwoSymbols(..) | Weight::Plausible if is_excused(&suspect.text) => 1,
            Weight::TwoSymbols(..) | Weight::Plausible => 2,
            Weight::Dotless => 3,
            Weight::Broken => BOARD_POINTS,
        });
        points.sum()
    }
}
