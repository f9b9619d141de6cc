//! Weighing a line that is not a row: is it harmless text, or part of a mistyped board?

use super::alphabet::{
    ELLIPSIS, UNDECODABLE, is_bar, is_blank, is_frame, is_separator, is_stroke, symbols,
};
use super::lines::Line;
use super::row::{without_label, without_rank};
use super::{SIDE, SQUARES};

/// How much a line looks like part of a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// Nothing like a row: `Answer`.
    Prose,
    /// Like a row, but a title can be too: `== 1 ==`. Five together are a board.
    RowLike,
    /// Knights but no dots: `k,,k,,`. Two are a board, since its empty rows may pass for
    /// blank or ruled lines.
    Dotless,
    /// Surely a row or a board with a mistake in it: `k.j.k`.
    Broken,
}

/// What a stretch of text adds up to.
#[derive(Default)]
pub struct Evidence {
    dotless: usize,
    /// The row-like lines since the last prose, and the first one's number and text.
    row_like: usize,
    first: (u64, String),
}

impl Evidence {
    pub fn add(&mut self, line: Line, weight: Weight) {
        self.dotless += usize::from(weight == Weight::Dotless);
        if weight == Weight::Prose {
            self.row_like = 0;
            return;
        }
        self.row_like += 1;
        if self.row_like == 1 {
            self.first = (line.number, line.text.to_owned());
        }
    }

    /// The first of the row-like lines, once they make a board.
    pub fn start_of_board(&self) -> Option<Line<'_>> {
        let (number, ref text) = self.first;
        (self.row_like >= SIDE || self.dotless >= 2).then_some(Line { number, text })
    }
}

/// Whether the line is only drawn across the page, as `+---+---+` and `|:-:|:-:|` are.
pub fn is_ruled(text: &str) -> bool {
    let is_drawing = |c| is_stroke(c) || is_bar(c) || is_blank(c) || matches!(c, '+' | ':');
    text.contains(is_stroke) && text.trim_matches(is_frame).chars().all(is_drawing)
}

pub fn weigh(text: &str) -> Weight {
    let line = &text.replace(ELLIPSIS, "...").replace('K', "k");
    // The `X` that starts `X O X O X` may be a label or a square, so try it both ways.
    let rest = without_label(line);
    let mut readings = vec![line.as_str(), without_rank(line), rest, without_rank(rest)];
    // Most lines have neither label nor rank, and so only one reading.
    readings.dedup();
    let by_symbols = readings
        .iter()
        .map(|body| weigh_symbols(body))
        .fold(Weight::Prose, Ord::max);

    let squares = line.matches(['k', '.']).count();
    // At least four squares, and over half of the line: `k.j.k`, but not `Task K.`.
    let is_mostly_squares =
        squares >= SIDE - 1 && 2 * squares > line.matches(|c| !is_blank(c)).count();
    let (has_knight, runs) = (has_knight(line), runs(line));
    // Four runs are a board with a typo in the fifth: `..... ..xk. k.k.k .k.k. k.k.k`.
    // A form needs five, since `A: ..... B: ..... C: ..... D: .....` is harmless.
    let is_form = !has_knight && by_symbols == Weight::Prose;
    let holds_board = runs >= if is_form { SIDE } else { SIDE - 1 };
    // A NUL means binary data, or UTF-16 that lost its byte-order mark.
    if (is_mostly_squares && has_knight) || holds_board || line.contains('\0') {
        Weight::Broken
    } else if runs > 0 || is_empty_cells(line) {
        by_symbols.max(Weight::RowLike)
    } else {
        by_symbols
    }
}

/// Weighs a line by its symbols alone, ignoring blanks and punctuation.
fn weigh_symbols(body: &str) -> Weight {
    let symbols = symbols(body);
    let (length, knights, dots) = (
        symbols.len(),
        body.matches('k').count(),
        body.matches('.').count(),
    );
    let mut others = symbols.iter().filter(|&&c| c != symbols[0]);
    let second = others.next();
    let has_few_kinds = others.all(|c| Some(c) == second);
    // Undecodable characters all look alike, so prose in another encoding has few kinds.
    let has_two_kinds =
        has_few_kinds && second.is_some() && (knights > 1 || !body.contains(UNDECODABLE));

    // Over half squares: `k.x.z`.
    let is_row_like = 2 * (knights + dots) > length
        // Five symbols of one or two kinds: `XOXOX`.
        || (length == SIDE && has_few_kinds)
        // More symbols, of two kinds, one of which is a square: `k-k-k-`.
        || (length > SIDE && has_two_kinds && knights + dots > 0);
    // 25 symbols of two kinds: `00000 00010 10101 01010 10101`.
    let is_board = length == SQUARES && has_two_kinds && !is_heading(body) && !is_ruled(body);
    match (knights, dots) {
        _ if is_board => Weight::Broken,
        _ if !is_row_like => Weight::Prose,
        (1..=SIDE, 0) => Weight::Dotless,
        (0..=SIDE, _) => Weight::RowLike,
        // More knights than a row can hold: `kkkkk ----- kkkk-`.
        _ => Weight::Broken,
    }
}

/// Whether the line is up to three characters set in a ruled line, as `======1======` is.
fn is_heading(body: &str) -> bool {
    let groups: Vec<_> = groups(body).collect();
    let symbols = groups.concat();
    let is_rule = |c| c != '.' && symbols.trim_matches(c).chars().count() <= 3;
    groups.len() != SIDE && symbols.chars().any(is_rule)
}

/// The pieces of a line between its blanks and punctuation.
fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_frame).filter(|group| !group.is_empty())
}

/// Whether a `k` stands outside a word. It takes three other letters to make a word, so
/// `kxk..` has knights and `Mark: ..........` has none.
fn has_knight(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    words.any(|word| word.contains('k') && word.matches(|c| c != 'k').count() < 3)
}

/// How many runs of five evenly spaced squares the line holds. `Row 1: ...k.` has one,
/// and so has `k</td><td>.</td><td>k</td><td>.</td><td>k`.
fn runs(line: &str) -> usize {
    let squares: Vec<_> = line.match_indices(['k', '.']).map(|(at, _)| at).collect();
    let between = |first: usize, last: usize| &line[squares[first] + 1..squares[last]];
    let (mut runs, mut first) = (0, 0);
    for last in 1..squares.len() {
        if last + 1 == squares.len() || between(last, last + 1) != between(first, first + 1) {
            let length = last - first + 1;
            // Over six squares with only dots inside them lead to a page number, perhaps
            // from the `k` of a word: `The way back.......12`.
            let is_bare = between(first, last)
                .chars()
                .all(|c| c == '.' || is_blank(c));
            runs += if is_bare && length > SIDE + 1 {
                0
            } else {
                length / SIDE
            };
            first = last;
        }
    }
    runs
}

/// Whether the line is five empty cells, as `,,,,` is. `,,,,,` belongs to some other table.
fn is_empty_cells(line: &str) -> bool {
    let labels = groups(line).count();
    // Besides the four between the cells, a separator may stand at either end and beside
    // a label: `['','','','',''],` or `| 3 |   |   |   |   |   |`.
    let edges = match line.trim_matches(is_blank) {
        bare if bare.trim_matches(&[',', ';'][..]).is_empty() => 0..=0,
        drawn if drawn.starts_with(is_bar) && drawn.contains(' ') => 2..=2 + labels,
        _ => 0..=2 + labels,
    };
    let spare = line.matches(is_separator).count().checked_sub(SIDE - 1);
    matches!(spare, Some(spare) if edges.contains(&spare))
        && without_rank(without_label(line)).chars().all(is_frame)
}
