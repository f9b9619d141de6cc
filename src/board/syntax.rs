//! What one line says, wherever it stands.

use super::error::Error;
use super::lines::ENCODINGS;
use super::wording::{escaped, quantity};
use super::{Board, SIDE, SQUARES, Square};

/// A line of squares.
pub enum Squares {
    /// One row, held as the top row of a board.
    Row(Board),
    /// A whole board, flattened into blank-separated groups.
    Whole(Board),
}

pub fn squares(text: &str, line: u64) -> Result<Squares, Error> {
    let mut knights = Board::EMPTY;
    let mut length = 0;
    for (offset, character) in text.char_indices() {
        let width = width(character);
        if width == 0 && !is_blank(character) {
            let sentence = format!(
                "unexpected {}: {}",
                quoted(&text[offset..]),
                advice(character)
            );
            return Err(Error::after(&text[..offset], line, sentence));
        }
        // No branch on the square, which the processor could not predict.
        let square = Board::from(Square::nth(length % SQUARES));
        knights.0 |= square.0 * u64::from(matches!(character, 'k' | 'K'));
        length += width;
    }
    match length {
        SIDE => Ok(Squares::Row(knights)),
        SQUARES if is_grouped_by_row(text) => Ok(Squares::Whole(knights)),
        _ => {
            let mut sentence = format!(
                "row has {}, expected {SIDE}",
                quantity(length as u64, "square")
            );
            if length > 2 * SIDE {
                sentence += &format!(" (or a whole board as {SIDE} groups of {SIDE})");
            }
            Err(Error::on_line(line, sentence))
        }
    }
}

fn advice(found: char) -> &'static str {
    match found {
        // Chess notation, and the white and black chess knights.
        'N' | 'n' | '\u{2658}' | '\u{265e}' => "a knight is 'k'",
        '\0' => ENCODINGS,
        _ => "a square is 'k' or '.'",
    }
}

/// The first character of `text`, in quotes.
pub fn quoted(text: &str) -> String {
    format!("'{}'", escaped(&text.chars().take(1).collect::<String>()))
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
    // A NUL betrays binary data, or UTF-16 that lost its byte-order mark.
    count_squares(text) < others.count() && !text.contains('\0')
}

/// The byte offset of the first non-blank character.
pub fn first_visible(text: &str) -> Option<usize> {
    text.find(|c| !is_blank(c))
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
