//! A board that shows only its knights, with blanks for the empty squares:
//!
//! ```text
//! 5 X   X
//! 4  X X
//! 3
//! ```
//!
//! Nothing marks where its rows start or end, so it is known by its number of knights.
//! Each knight is a mark: the same letter or chess piece.

use super::line::TextLine;
use crate::board::SIDE;
use crate::board::alphabet::{are_brackets, is_blank, is_chess_piece, is_frame, is_separator};

/// Fewer are more likely ticks or kisses than an attempt at nine knights.
const MIN_MARKS: usize = 7;
/// Each row may have a blank or ruled line after it.
const MAX_LINES: u64 = 2 * SIDE as u64;
/// A solution with no gap between its knights has a row of more than this.
const MAX_TICKS: usize = 2;

/// A line that holds one letter or chess piece, up to five times in up to five cells.
#[derive(Clone, Copy)]
struct DrawnRow {
    line: u64,
    mark: char,
    marks: usize,
    /// Whether an empty square may lie between two of the marks.
    has_gap: bool,
    /// Whether the marks may be a placeholder (`Name: xxx`) or a Roman numeral (`iii`).
    may_be_writing: bool,
}

impl DrawnRow {
    /// What passes for a label may be a knight, so the whole line is tried first.
    fn find(text: &TextLine) -> Option<DrawnRow> {
        [&text.seen, &text.body, without_long_label(&text.body)]
            .iter()
            .find_map(|part| DrawnRow::read(part, text))
    }

    fn read(body: &str, text: &TextLine) -> Option<DrawnRow> {
        let body = body.trim_matches(is_frame);
        let mark = body.chars().next().filter(|&first| is_mark(first))?;
        if !body.chars().all(|c| c == mark || is_frame(c)) {
            return None;
        }
        let marks = body.matches(mark).count();
        let cells = count_delimiters(body) + 1;
        // `body` is trimmed to run from mark to mark, so a box in it lies between two of them.
        let has_inner_box = count_empty_boxes(body) > 0;
        // A quiz has empty boxes too, but seldom just five boxes on the whole line.
        let has_box_as_gap = has_inner_box && marks + count_empty_boxes(&text.seen) == SIDE;
        (marks <= SIDE && cells <= SIDE).then_some(DrawnRow {
            line: text.line.number,
            mark,
            marks,
            has_gap: has_box_as_gap || (marks < SIDE && body.split(mark).any(may_be_empty_square)),
            may_be_writing: text.seen.contains(':') || matches!(mark, 'i' | 'I'),
        })
    }
}

/// Between two marks, that takes blanks (`X X`) or a whole cell (`X,,X`). One delimiter is
/// not enough: `Y,Y`, `XX/XX` or a single tab.
fn may_be_empty_square(between: &str) -> bool {
    match count_delimiters(between) {
        0 => !between.is_empty() && between.chars().all(is_blank),
        delimiters => delimiters > 1,
    }
}

/// An empty box is a pair of brackets with nothing but blanks inside.
fn count_empty_boxes(text: &str) -> usize {
    let visible = text.chars().filter(|&c| !is_blank(c));
    let neighbours = visible.clone().zip(visible.skip(1));
    neighbours.filter(|&(a, b)| are_brackets(a, b)).count()
}

/// Beside another kind of delimiter, tabs are only padding.
fn count_delimiters(text: &str) -> usize {
    let tabs = text.matches('\t').count();
    let others = text.matches(|c| is_separator(c) || c == '/').count() - tabs;
    if others > 0 { others } else { tabs }
}

/// What follows a label of words that ends in a colon or a number: `Top:` or `Row 1.`.
fn without_long_label(text: &str) -> &str {
    let after_words = text.trim_start_matches(|c: char| c.is_alphabetic() || is_blank(c));
    let is_label_end = |c| matches!(c, '0'..='9' | '.' | ':');
    let rest = after_words.strip_prefix(is_label_end);
    rest.map_or("", |rest| rest.trim_start_matches(is_label_end))
}

fn is_mark(character: char) -> bool {
    character.is_alphabetic() || is_chess_piece(character)
}

/// The rows that were drawn on the last few lines.
#[derive(Default)]
pub struct Drawing(Vec<DrawnRow>);

impl Drawing {
    /// Returns the first line of the board, if this line completes one.
    pub fn add(&mut self, text: &TextLine) -> Option<u64> {
        let newest = DrawnRow::find(text)?;
        self.0.retain(|row| newest.line - row.line < MAX_LINES);
        self.0.push(newest);

        let mut rows = self.0.clone();
        rows.retain(|row| row.mark == newest.mark);
        let marks: usize = rows.iter().map(|row| row.marks).sum();
        let is_harmless = is_ornament(&rows) || is_form(&rows, newest.marks);
        (marks >= MIN_MARKS && !is_harmless).then_some(rows[0].line)
    }
}

/// Two equal rows, as above and below a title, cannot hold nine knights.
fn is_ornament(rows: &[DrawnRow]) -> bool {
    matches!(rows, [above, below] if above.marks == below.marks)
}

/// A form has no gaps. Its lines have a tick or two, or else as many marks as each other.
fn is_form(rows: &[DrawnRow], newest_marks: usize) -> bool {
    let has_gap = rows.iter().any(|row| row.has_gap);
    let are_ticks = rows.iter().all(|row| row.marks <= MAX_TICKS);
    let is_alike = |row: &DrawnRow| row.may_be_writing || row.marks == newest_marks;
    !has_gap && (are_ticks || rows.iter().all(is_alike))
}
