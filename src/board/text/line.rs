//! A line that is not a row, and what it looks like.

use super::lookalike::{self, Lookalike};
use super::{emoji, encoding, markup};
use crate::board::alphabet::{count_squares, is_blank, is_frame, is_knight, is_ruled, symbols};
use crate::board::error::Error;
use crate::board::lines::Line;
use crate::board::{SIDE, row};

pub struct TextLine<'a> {
    pub line: Line<'a>,
    /// The line as a reader saw it, with no codes for a terminal and one symbol for each emoji.
    pub seen: String,
    /// `seen` without a label or an end digit.
    pub body: String,
    /// `seen` without markup.
    plain: String,
    /// `plain` in lower case.
    pub lower_case: String,
    /// The characters of `seen`, without blanks and punctuation.
    pub symbols: Vec<char>,
    pub squares: usize,
    pub has_knight: bool,
    pub is_ruled: bool,
    /// Whether a whole row stands among words, perhaps before a full stop: `Mine is k.k.k.`.
    pub is_row_among_words: bool,
    pub lookalikes: Vec<Lookalike>,
}

impl<'a> TextLine<'a> {
    /// Fails if the line is garbled, as nothing can then be said of it.
    pub fn new(line: Line<'a>) -> Result<TextLine<'a>, Error> {
        encoding::check(line)?;
        let shown = markup::without_control_sequences(line.text);
        let seen = emoji::restore(&shown);
        let is_ruled = is_ruled(&seen);
        let plain = markup::plain(&seen);
        let lower_case = plain.to_lowercase();
        let mut lookalikes = lookalike::find(&lower_case, is_ruled);
        // What may be emoji or cells is read both ways. A row that both ways show counts once.
        if seen != shown && emoji::may_be_cells(&shown) {
            let mut more = lookalike::find(&shown.to_lowercase(), is_ruled);
            more.retain(|row| lookalikes.iter().all(|found| found.kinds != row.kinds));
            lookalikes.extend(more);
        }
        let (squares, has_knight) = (count_squares(&seen), has_knight(&lower_case));
        // The first two tests save time on prose and on blank forms. The first also passes over
        // a `k` that touches a word in another script.
        let is_row_among_words = has_knight && squares >= SIDE && row::is_row_among_words(&seen);
        Ok(TextLine {
            line,
            body: row::body(&seen).to_owned(),
            symbols: symbols(&seen),
            squares,
            has_knight,
            is_ruled,
            is_row_among_words,
            lookalikes,
            seen,
            plain,
            lower_case,
        })
    }

    /// Its lookalikes with their capitals, if lower case has made an empty row of one: `OoOoO`.
    pub fn rows_as_typed(&self) -> Vec<Lookalike> {
        let is_one_word = |row: &Lookalike| row.is_empty_row() && row.kinds[0].has_letter_or_digit;
        if !self.lookalikes.iter().any(is_one_word) {
            Vec::new()
        } else if self.plain == self.lower_case {
            self.lookalikes.clone()
        } else {
            lookalike::find(&self.plain, self.is_ruled)
        }
    }

    /// Whether it may have been meant as a row: `..x.`, `N,,N,,N` or `-----`.
    pub fn is_row_like(&self) -> bool {
        !self.lookalikes.is_empty() || self.has_row_with_squares()
    }

    /// Whether what looks like a row has a `k` or a dot in it: `Mine: N.N.N`, not `Mine: XOXOX`.
    pub fn has_row_with_squares(&self) -> bool {
        self.is_half_squares()
            || self.is_row_among_words
            || self.lookalikes.iter().any(Lookalike::has_square)
    }

    /// Whether it is a line of a blank form: `+---+`, `a) ........` or `Student 1,,,,,`.
    pub fn is_unfilled(&self) -> bool {
        let is_dotted = self.is_half_squares() && self.squares > 1;
        self.is_ruled || is_dotted || self.lookalikes.iter().any(Lookalike::is_empty_row)
    }

    /// Whether it has no symbol, like the `|   |   |` that pads the rows of a table.
    pub fn is_as_good_as_blank(&self) -> bool {
        self.symbols.is_empty()
    }

    /// Whether it has more symbols than a row with one square too many.
    pub fn is_too_long_for_row(&self) -> bool {
        self.symbols.len() > SIDE + 1
    }

    /// The characters that show inside its frame. Unlike its symbols, these include punctuation.
    pub fn inside_frame(&self) -> Vec<char> {
        let inside = self.seen.trim_matches(is_frame);
        inside.chars().filter(|&c| !is_blank(c)).collect()
    }

    fn is_half_squares(&self) -> bool {
        self.squares > 0 && 2 * self.squares >= self.symbols.len()
    }
}

/// Whether some `k` stands for a knight. The `k` of a word such as `Mark` is just a letter.
///
/// Beside one other symbol, a `k` is a knight in a row (`.kx..`, `okook`). But a few are codes
/// if the line has too many dots for a row (`Class ....... 9K`).
fn has_knight(plain_text: &str) -> bool {
    let has_dotted_leader = plain_text.matches('.').count() >= SIDE;
    let max_codes = if has_dotted_leader { SIDE } else { 0 };
    let mut beside_a_symbol = 0;
    let words = plain_text.split(|c: char| !c.is_alphanumeric() && c != '-');
    for word in words.filter(|word| word.contains(is_knight)) {
        let mut others = word.chars().filter(|&c| !is_knight(c));
        match others.next() {
            None => return true,
            Some(first) if others.all(|other| other == first) => {
                beside_a_symbol += word.matches(is_knight).count();
            }
            Some(_) => {}
        }
    }
    beside_a_symbol > max_codes
}
