//! Finding the lookalikes on a line of text: five cells in a row, of at most two kinds.

use std::cmp::Reverse;
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;

use super::readings::{self, Cell};
use crate::board::SIDE;

/// What a cell holds: a symbol, a word or nothing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Kind {
    /// This stands for the text, as numbers are much quicker to keep and compare.
    hash: u64,
    pub is_k: bool,
    pub has_letter_or_digit: bool,
}

impl Kind {
    fn of(text: &str) -> Kind {
        let mut hasher = DefaultHasher::new();
        hasher.write(text.as_bytes());
        Kind {
            hash: hasher.finish(),
            is_k: text == "k",
            has_letter_or_digit: text.contains(char::is_alphanumeric),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Lookalike {
    pub cells: [Kind; SIDE],
    /// In sorted order. An empty row such as `-----` has the same kind twice.
    pub kinds: [Kind; 2],
    /// Where each cell starts on the line.
    offsets: [usize; SIDE],
}

impl Lookalike {
    fn of(row: &[Cell]) -> Option<Lookalike> {
        let first = row[0].text;
        let mut others = row
            .iter()
            .map(|cell| cell.text)
            .filter(|&text| text != first);
        let second = others.next().unwrap_or(first);
        if others.any(|text| text != second) {
            return None;
        }
        let (one, other) = (Kind::of(first), Kind::of(second));
        Some(Lookalike {
            cells: std::array::from_fn(|at| if row[at].text == first { one } else { other }),
            kinds: [one.min(other), one.max(other)],
            offsets: std::array::from_fn(|at| row[at].offset),
        })
    }

    pub fn is_empty_row(&self) -> bool {
        self.kinds[0] == self.kinds[1]
    }

    pub fn has_square(&self) -> bool {
        let dot = Kind::of(".");
        self.kinds.iter().any(|&kind| kind.is_k || kind == dot)
    }

    /// Whether it can be a row of a board in these two kinds.
    pub fn fits(&self, kinds: [Kind; 2]) -> bool {
        self.kinds.iter().all(|kind| kinds.contains(kind))
    }

    /// How many of its cells are of this kind.
    pub fn uses(&self, kind: Kind) -> usize {
        self.cells.iter().filter(|&&cell| cell == kind).count()
    }

    /// A stretch of the line counts once for each pair of kinds: `r2,0,0,0,0,0` has two.
    fn repeats(&self, other: &Lookalike) -> bool {
        self.kinds == other.kinds && self.start() <= other.end() && other.start() <= self.end()
    }

    fn start(&self) -> usize {
        self.offsets[0]
    }

    fn end(&self) -> usize {
        self.offsets[SIDE - 1]
    }
}

pub fn find(plain_text: &str, is_ruled: bool) -> Vec<Lookalike> {
    let mut readings = readings::all(plain_text);
    if is_ruled {
        let bullets = usize::from(plain_text.trim_start().starts_with("- "));
        readings.retain(|cells| is_row_of_strokes(cells, bullets));
    }
    let rows = readings.iter().flat_map(|cells| cells.windows(SIDE));
    let mut found: Vec<Lookalike> = rows.filter_map(Lookalike::of).collect();
    // Of rows that overlap, keep the rightmost: a label's dot would shift `3. N . . . N`.
    found.sort_by_key(|row| (row.kinds, Reverse(row.end())));
    found.dedup_by(|row, kept| row.repeats(kept));
    found
}

/// A ruled line may be five single strokes after any bullet (`+ - + + +`), or an empty row,
/// perhaps one too wide (`-----`). Any other is a border, even if it holds a row: `+-+-+-+-+-+`.
fn is_row_of_strokes(cells: &[Cell], bullets: usize) -> bool {
    let is_single = |cell: &Cell| cell.text.chars().count() == 1;
    (cells.len() <= SIDE + bullets && cells.iter().all(is_single))
        || (cells.len() <= SIDE + 1 && cells.iter().all(|cell| cell.text == cells[0].text))
}
