//! Cutting a line into cells, in each way that people write a row.

use crate::board::alphabet::{UNDECODABLE, is_frame, is_separator, squares_in};
use crate::board::{SIDE, SQUARES};

/// What Markdown puts around bold or italic text.
const EMPHASIS: [char; 2] = ['*', '_'];
/// Room for a row and a short label, such as `123.`. A longer line is read by its words.
const MAX_LOOSE_SYMBOLS: usize = 2 * SIDE - 1;

/// A piece of a line that may stand for one square.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// In bytes from the start of the line.
    pub offset: usize,
    pub text: &'a str,
}

/// The cells of a line, or of one word in it.
pub type Reading<'a> = Vec<Cell<'a>>;

/// Every reading of a line that is `markup::plain`.
pub fn all(text: &str) -> Vec<Reading<'_>> {
    let line = Cell { offset: 0, text };
    let mut readings = vec![loose_symbols(line), words(line), boxes(line)];
    readings.extend(tables(line, is_delimiter));
    // Tabs may be delimiters, or only pad them: `N,<tab>,<tab>N,<tab>,<tab>N`.
    if text.contains('\t') {
        readings.extend(tables(line, |c| is_delimiter(c) && c != '\t'));
    }
    readings.extend(spelled_out(line));
    readings.extend(EMPHASIS.iter().flat_map(|&mark| emphasised(line, mark)));
    readings
}

/// A part in bold or italics is a row if it has just five cells: `- **N.N.N**`. The marks are
/// not taken off as markup, since they may be squares: `**.**`.
fn emphasised(line: Cell, mark: char) -> Vec<Reading> {
    // In `x**2` or `file_name`, the mark starts no emphasis.
    let is_within_word = |part: &Cell| {
        let before = line.text[..part.offset].trim_end_matches(mark);
        before.ends_with(char::is_alphanumeric)
    };
    let last_mark = line.text.rfind(mark).unwrap_or(0);
    let between_marks = line.slice(0, last_mark).split(|c| c == mark).skip(1);
    let mut readings = Vec::new();
    for part in between_marks.filter(|part| part.text.len() >= SIDE && !is_within_word(part)) {
        readings.extend([loose_symbols(part), words(part)]);
        readings.extend(tables(part, is_delimiter));
    }
    readings.retain(|cells| cells.len() == SIDE);
    readings
}

/// Each symbol of a short line is a cell, however they are spaced: `3. XO XO X`.
fn loose_symbols(line: Cell) -> Reading {
    let symbols = line
        .characters()
        .filter(|cell| !cell.text.starts_with(is_frame));
    let symbols: Reading = symbols.take(MAX_LOOSE_SYMBOLS + 1).collect();
    if symbols.len() <= MAX_LOOSE_SYMBOLS {
        symbols
    } else {
        Vec::new()
    }
}

/// Each word is a cell: `Row 1: yes no yes no no`.
pub fn words(line: Cell) -> Reading {
    line.split(is_gap)
        .filter(|word| !word.text.is_empty())
        .collect()
}

/// Delimiters divide the cells, which may be blank: `N,,N,,N` or `N & & N & & N`.
/// A table has one kind of delimiter, so `Row 1: N,,N,,N` is two tables that share a cell.
fn tables(line: Cell, is_delimiter: impl Fn(char) -> bool) -> Vec<Reading> {
    let (mut tables, mut table) = (Vec::new(), Reading::new());
    let mut last_delimiter = None;
    for cell in line.split(is_delimiter) {
        let delimiter = line.text[..cell.offset - line.offset].chars().next_back();
        if delimiter != last_delimiter && table.len() > 1 {
            let shared_cell = table[table.len() - 1];
            tables.push(table);
            table = vec![shared_cell];
        }
        table.push(cell.trimmed());
        last_delimiter = delimiter;
    }
    tables.push(table);
    tables
}

/// Brackets hold the cells, which may be blank: `(X) ( ) (X) ( ) ( )`.
fn boxes(line: Cell) -> Reading {
    line.split(|c| matches!(c, ')' | ']'))
        .map(Cell::trimmed)
        .collect()
}

/// Each character of a word is a cell, if the word is as long as a row or a board.
fn spelled_out(line: Cell<'_>) -> impl Iterator<Item = Reading<'_>> {
    // `I wrote #.#.# first`
    let between_gaps = line.split(is_gap);
    // `row=k.k.k`
    let of_squares = line.split(|c| squares_in(c) == 0);
    // `**XOXOX**` and `0b10101`
    let of_letters = line
        .split(|c| !c.is_alphanumeric())
        .map(|word| word.without_prefix("0b"));
    let words = between_gaps.chain(of_squares).chain(of_letters);
    words
        .filter(|word| word.text.len() >= SIDE)
        .filter(|word| matches!(word.text.chars().count(), SIDE | SQUARES))
        .map(|word| word.characters().collect())
}

fn is_delimiter(character: char) -> bool {
    is_separator(character) || matches!(character, ':' | '&')
}

pub fn is_gap(character: char) -> bool {
    is_frame(character) || matches!(character, ':' | '&' | UNDECODABLE)
}

/// These work as the methods of `str` do, and keep track of the offset.
impl<'a> Cell<'a> {
    fn split(self, is_delimiter: impl Fn(char) -> bool) -> impl Iterator<Item = Cell<'a>> {
        let end = (self.text.len(), "");
        let mut start = 0;
        self.text
            .match_indices(is_delimiter)
            .chain([end])
            .map(move |(at, delimiter)| {
                let piece = self.slice(start, at);
                start = at + delimiter.len();
                piece
            })
    }

    fn characters(self) -> impl Iterator<Item = Cell<'a>> {
        self.text
            .char_indices()
            .map(move |(at, c)| self.slice(at, at + c.len_utf8()))
    }

    fn trimmed(self) -> Cell<'a> {
        let start = self.text.find(|c| !is_gap(c)).unwrap_or(0);
        self.slice(start, self.text.trim_end_matches(is_gap).len())
    }

    fn without_prefix(self, prefix: &str) -> Cell<'a> {
        let start = if self.text.starts_with(prefix) {
            prefix.len()
        } else {
            0
        };
        self.slice(start, self.text.len())
    }

    fn slice(self, start: usize, end: usize) -> Cell<'a> {
        Cell {
            offset: self.offset + start,
            text: &self.text[start..end],
        }
    }
}
