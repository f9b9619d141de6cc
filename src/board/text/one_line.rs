//! Lines that show a row or a board all by themselves.

use super::line::TextLine;
use crate::board::alphabet::{is_blank, is_frame, is_knight, squares_in};
use crate::board::{SIDE, row};

/// A row with one mistyped square still has this many.
const MIN_SQUARES: usize = SIDE - 1;
/// It takes this many letters besides `k` to make a word.
const MIN_WORD_LETTERS: usize = 3;
/// A board may be set up in the corner of a real chessboard.
const CHESSBOARD_SIDE: usize = 8;

/// Whether the line has a knight, and is all squares (`..k`, `k,,k,,`) or mostly (`k.j.k`).
pub fn is_mistyped_row(text: &TextLine) -> bool {
    has_knight(text.line.text) && (is_all_squares(text.line.text) || is_mostly_squares(text))
}

/// The `k` of a word is none, as in `Mark: ..........`.
fn has_knight(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|letters| {
        letters.contains(is_knight) && letters.matches(|c| !is_knight(c)).count() < MIN_WORD_LETTERS
    })
}

fn is_all_squares(text: &str) -> bool {
    let body = row::body(text).replace(is_frame, "");
    // A lettered list reaches `K.` or `(k)`.
    let is_heading = row::is_letter_heading(&body) || (body == "k" && text.trim() != "k");
    body.chars().all(|c| squares_in(c) > 0) && !is_heading
}

fn is_mostly_squares(text: &TextLine) -> bool {
    let others = text
        .line
        .text
        .matches(|c| squares_in(c) == 0 && !is_blank(c));
    text.squares >= MIN_SQUARES && text.squares > others.count()
}

/// Whether the line has five ranks of knights in the chess notation FEN: `2N2/1N1N1/5/N3N/5`.
pub fn is_whole_board(text: &TextLine) -> bool {
    let is_foreign = |c| !is_fen_knight(c) && !matches!(c, '1'..='8' | '/');
    text.line.text.split(is_foreign).any(|word| {
        let ranks = word.split('/').filter(|rank| is_fen_rank(rank));
        word.contains(is_fen_knight) && ranks.count() >= SIDE
    })
}

fn is_fen_knight(character: char) -> bool {
    is_knight(character) || matches!(character, 'n' | 'N')
}

/// A digit stands for that many empty squares.
fn is_fen_rank(rank: &str) -> bool {
    let width: u32 = rank.chars().map(|c| c.to_digit(10).unwrap_or(1)).sum();
    matches!(width as usize, SIDE | CHESSBOARD_SIDE)
}
