//! Five lines of mixed symbols with no text between, such as a board whose knights are numbered.

use super::line::TextLine;
use crate::board::SIDE;
use crate::board::alphabet::{UNDECODABLE, count_squares, distinct, is_frame, is_ruled, symbols};

/// A knight, a light square and a dark square.
const MAX_KINDS: usize = 3;

/// How many of the latest lines, and since which, are each a row of mixed symbols.
#[derive(Default)]
pub struct MixedRows {
    count: usize,
    first_line: u64,
}

impl MixedRows {
    /// Returns the first line of the board, if this line completes one.
    pub fn add(&mut self, text: &TextLine) -> Option<u64> {
        if self.count == 0 {
            self.first_line = text.line.number;
        }
        if has_mixed_row(text) {
            self.count += 1;
        } else if !text.is_ruled && !text.is_as_good_as_blank() {
            self.count = 0;
        }
        (self.count == SIDE).then_some(self.first_line)
    }
}

/// What passes for a label may be a square, so the line is tried with it and without.
fn has_mixed_row(text: &TextLine) -> bool {
    let (whole, body) = (&text.seen, &text.body);
    (!text.is_ruled && is_mixed_row(whole, &text.symbols))
        || (body != whole && !is_ruled(body) && is_mixed_row(body, &symbols(body)))
}

/// Five symbols of a few kinds (`k.x.z`), or up to five with some dots (`1 . 2 . 3`).
fn is_mixed_row(text: &str, symbols: &[char]) -> bool {
    if symbols.len() > SIDE {
        return false;
    }
    let kinds = distinct(symbols).len();
    let has_few_kinds = symbols.len() == SIDE && kinds <= MAX_KINDS && !text.contains(UNDECODABLE);
    let has_dots = count_squares(text) > 1;
    // Two words are more likely a label and a blank to fill: `1. ___`.
    let is_form = text.trim_matches(is_frame).split_whitespace().count() == 2;
    kinds > 1 && (has_few_kinds || has_dots) && !is_form
}
