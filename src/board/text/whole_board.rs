//! A line of text that holds all 25 squares, however few of them are knights.

use super::line::TextLine;
use super::readings::{self, Cell};
use crate::board::alphabet::{distinct, is_chess_piece, is_knight, symbols};
use crate::board::{SIDE, SQUARES, row};

/// A board may be set up in the corner of a real chessboard.
const CHESSBOARD_SIDE: usize = 8;

pub fn is_whole_board(text: &TextLine) -> bool {
    // The first part of each test only saves time on prose.
    let (line, has_row) = (&text.lower_case, !text.lookalikes.is_empty());
    (has_row && (has_five_rows(line) || has_25_squares(line)))
        || (text.squares >= SQUARES && text.has_knight && row::has_board_among_text(line))
        || (line.contains('/') && has_fen(&text.seen))
}

/// Five words of five, in two symbols: `I put ..N.. ..... ..... ..... .....`.
fn has_five_rows(text: &str) -> bool {
    let words = readings::words(Cell { offset: 0, text });
    words.windows(SIDE).any(|rows| {
        let are_rows = rows.iter().all(|row| row.text.chars().count() == SIDE);
        // Five equal words are an ornament: `*-*-* *-*-* *-*-* *-*-* *-*-*`.
        let are_alike = rows.iter().all(|row| row.text == rows[0].text);
        let squares = rows.iter().flat_map(|row| row.text.chars());
        are_rows && !are_alike && distinct(&squares.collect::<Vec<_>>()).len() == 2
    })
}

/// After any label, 25 symbols of two kinds: `Mine: ...N.N.....N.............`.
fn has_25_squares(text: &str) -> bool {
    let squares = symbols(text.rsplit([':', '=']).next().unwrap_or(text));
    if squares.len() != SQUARES {
        return false;
    }
    let kinds = distinct(&squares);
    // A banner has one letter or none: `************A************`.
    let may_be_knight = |&kind: &char| kind.is_alphanumeric() || is_chess_piece(kind);
    let is_repeated = |kind: &char| squares.iter().filter(|&square| square == kind).count() > 1;
    let is_banner = !kinds.iter().any(may_be_knight) || !kinds.iter().all(is_repeated);
    kinds.len() == 2 && !is_banner
}

/// Five ranks of knights in the chess notation FEN: `2N2/1N1N1/5/N3N/5`.
fn has_fen(text: &str) -> bool {
    let is_foreign = |c| !is_fen_knight(c) && !matches!(c, '1'..='8' | '/');
    text.split(is_foreign).any(|word| {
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
