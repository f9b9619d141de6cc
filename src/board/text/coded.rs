//! A board of `k` and `.` with codes between its squares: `<b>k</b>....` or `k&nbsp;.&nbsp;.`.
//! Box drawing that was garbled is such a code: `? k ? . ? k ?`.
//!
//! This knows no format. Prose too may have five of `k` and `.` on each line, but its other
//! letters change from line to line, whereas codes repeat.

use super::line::TextLine;
use crate::board::alphabet::{distinct, is_knight, squares_in};
use crate::board::{SIDE, row};

/// Forms and logs repeat their squares: `check 1 ... ok`.
const MIN_DIFFERENT_ROWS: usize = 3;
/// A solution may repeat its rows too, but it has this many knights.
const KNIGHTS_IN_A_SOLUTION: usize = 9;
/// The first and the last line may each have more codes than the rest.
const MAX_LETTER_SETS: usize = 3;

/// A line with exactly five squares after its label.
struct CodedRow {
    line: u64,
    squares: Vec<char>,
    /// Each letter that is no square, once.
    letters: Vec<char>,
}

impl CodedRow {
    fn find(text: &TextLine) -> Option<CodedRow> {
        // This only saves time on prose.
        if text.squares < SIDE {
            return None;
        }
        // A label needs a blank after it, but that too may be a code: `1.&nbsp;`.
        let may_start_code = |c: char| c.is_ascii_punctuation() && c != '.';
        let spaced = text.lower_case.replace(may_start_code, " ");
        let body = row::without_label(&spaced);
        // A code may touch a knight (`=A0k`), or have a `k` of its own (`<mark>`).
        let squares = five_squares(body).or_else(|| five_squares(&row::with_words_masked(body)))?;
        let is_letter = |&c: &char| c.is_alphabetic() && !is_knight(c);
        Some(CodedRow {
            line: text.line.number,
            squares,
            letters: distinct(&body.chars().filter(is_letter).collect::<Vec<_>>()),
        })
    }
}

fn five_squares(text: &str) -> Option<Vec<char>> {
    let squares: Vec<char> = text.chars().filter(|&c| squares_in(c) > 0).collect();
    (squares.len() == SIDE).then_some(squares)
}

/// The latest lines that are each such a row. A form may have any number, so only five are kept.
#[derive(Default)]
pub struct CodedRows(Vec<CodedRow>);

impl CodedRows {
    /// Returns the first line of the board, if this line completes one.
    pub fn add(&mut self, text: &TextLine) -> Option<u64> {
        // A ruled line may be garbled too: `?????`.
        let is_below_row = self.0.last().map(|row| row.line + 1) == Some(text.line.number);
        if text.is_ruled || text.is_as_good_as_blank() || (is_below_row && text.squares == 0) {
            return None;
        }
        match CodedRow::find(text) {
            Some(row) => self.0.push(row),
            None => self.0.clear(),
        }
        if self.0.len() > SIDE {
            self.0.remove(0);
        }
        let is_board = self.0.len() == SIDE
            && (self.count_different(|row| &row.squares) >= MIN_DIFFERENT_ROWS
                || self.count_knights() == KNIGHTS_IN_A_SOLUTION)
            && self.count_different(|row| &row.letters) <= MAX_LETTER_SETS;
        is_board.then(|| self.0[0].line)
    }

    fn count_knights(&self) -> usize {
        let squares = self.0.iter().flat_map(|row| &row.squares);
        squares.filter(|&&square| is_knight(square)).count()
    }

    fn count_different(&self, part: fn(&CodedRow) -> &[char]) -> usize {
        distinct(&self.0.iter().map(part).collect::<Vec<_>>()).len()
    }
}
