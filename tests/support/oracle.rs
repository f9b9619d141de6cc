//! The puzzle written the plain way, sharing no code with the program.
//!
//! A board is a number whose bit `n` is square `n` in reading order.

use std::ops::Range;
use std::sync::LazyLock;

pub const ALL_BOARDS: Range<u32> = 0..1 << 25;

pub static VALID_BOARDS: LazyLock<Vec<u32>> =
    LazyLock::new(|| ALL_BOARDS.filter(|&board| is_valid(board)).collect());

pub fn attacks(a: u32, b: u32) -> bool {
    let rows = (a / 5).abs_diff(b / 5);
    let columns = (a % 5).abs_diff(b % 5);
    (rows == 1 && columns == 2) || (rows == 2 && columns == 1)
}

/// Each pair once, in reading order.
pub fn attacking_pairs() -> impl Iterator<Item = (u32, u32)> {
    let pairs = (0..25).flat_map(|a| (a..25).map(move |b| (a, b)));
    pairs.filter(|&(a, b)| attacks(a, b))
}

pub fn is_attack_free(board: u32) -> bool {
    let knights = |from| (from..25).filter(move |square| board >> square & 1 == 1);
    knights(0).all(|a| knights(a + 1).all(|b| !attacks(a, b)))
}

pub fn is_valid(board: u32) -> bool {
    board.count_ones() == 9 && is_attack_free(board)
}

/// The board in the exact judge form: five rows, each ended by LF.
pub fn text(board: u32) -> String {
    let mut text = String::new();
    for square in 0..25 {
        text.push(if board >> square & 1 == 1 { 'k' } else { '.' });
        if square % 5 == 4 {
            text.push('\n');
        }
    }
    text
}

/// A row with `between` in each of its gaps.
pub fn spread(row: &str, between: &str) -> String {
    let squares: Vec<_> = row.chars().map(String::from).collect();
    squares.join(between)
}
