//! What one line says, wherever it stands.

use super::error::{Error, Problem};
use super::lines::Line;
use super::{Board, SIDE, SQUARES};

/// A line of squares.
pub enum Squares {
    /// One row, held as the top row of a board.
    Row(Board),
    /// A whole board, flattened into blank-separated groups.
    Whole(Board),
}

pub fn squares(line: Line) -> Result<Squares, Error> {
    let mut knights = Board::EMPTY;
    let mut length = 0;
    for (offset, character) in line.text.char_indices() {
        let width = width(character);
        if width == 0 && !is_blank(character) {
            return Err(Problem::Foreign(character).after(&line.text[..offset], line.number));
        }
        // No branch on the square, which the processor could not predict.
        knights.0 |= u32::from(matches!(character, 'k' | 'K')) << length.min(SQUARES);
        length += width;
    }
    match length {
        SIDE => Ok(Squares::Row(knights)),
        SQUARES if is_grouped_by_row(line.text) => Ok(Squares::Whole(knights)),
        _ => Err(Problem::RowLength(length).on_line(line.number)),
    }
}

/// The digits of a line that holds one number and nothing else.
pub fn digits(text: &str) -> Option<&str> {
    let word = text.trim_matches(is_blank);
    word.bytes()
        .all(|byte| byte.is_ascii_digit())
        .then_some(word)
}

/// Whether fewer than half of the non-blank characters are squares.
pub fn is_prose(text: &str) -> bool {
    let others = text.chars().filter(|&c| width(c) == 0 && !is_blank(c));
    // A NUL marks binary data, or UTF-16 that lost its byte-order mark.
    count_squares(text) < others.count() && !text.contains('\0')
}

/// The line's first non-blank character, and its byte offset.
pub fn first_mark(text: &str) -> Option<(usize, char)> {
    text.char_indices().find(|&(_, c)| !is_blank(c))
}

fn is_grouped_by_row(text: &str) -> bool {
    text.split(is_blank)
        .all(|group| group.is_empty() || count_squares(group) == SIDE)
}

fn count_squares(text: &str) -> usize {
    text.chars().map(width).sum()
}

/// How many squares a character stands for.
fn width(character: char) -> usize {
    // Editors substitute an ellipsis for three dots.
    usize::from(matches!(character, 'k' | 'K' | '.')) + 3 * usize::from(character == '\u{2026}')
}

/// White space, or the byte-order mark that joining two files leaves.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
