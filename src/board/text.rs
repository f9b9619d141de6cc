//! Weighing a line that is not a row: is it harmless text, or part of a mistyped board?
//!
//! `evidence` turns each weight into points, and refuses the input once five lines of text
//! have six points between them. One `Broken` line is enough.
//!
//! Users' files depend on both the weights and the points. Raise either, and a file that a
//! release judged is refused. Lower either, and a board that it caught is skipped in silence.

use super::alphabet::{
    ELLIPSIS, UNDECODABLE, is_bar, is_blank, is_frame, is_separator, is_stroke, symbols,
};
use super::row::{is_letter_heading, without_end_digit, without_label};
use super::{SIDE, SQUARES};

/// How much a line looks like part of a board. Any weight above `Prose` is row-like.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// Nothing like a row: `Answer`.
    Prose,
    /// The shape of a row with nothing filled in: `,,,,`, `_____`, `Name: .....`, `+---+`.
    Unfilled,
    /// A row in these two symbols, or a heading that looks like one: `N.N.N`, `== 1 ==`.
    TwoSymbols(char, char),
    /// Could be a row, and fits no other weight: `Row 1: ...k.`.
    Plausible,
    /// Knights but no dots: `k,,k,,`. Such a board may show only two lines, since its
    /// empty rows can be blank.
    Dotless,
    /// Surely a row or a board with a mistake in it: `k.j.k`, `..k`.
    Broken,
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
    let mut readings = vec![
        line.as_str(),
        without_end_digit(line),
        rest,
        without_end_digit(rest),
    ];
    // Most lines have neither label nor end digit, and so only one reading.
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
    // Only squares and blanks: `..k`, but not the heading `K.` of a lettered list.
    let is_all_squares =
        line.chars().all(|c| matches!(c, 'k' | '.') || is_blank(c)) && !is_letter_heading(text);
    // A NUL means binary data, or UTF-16 that lost its byte-order mark.
    if (has_knight && (is_mostly_squares || is_all_squares)) || holds_board || line.contains('\0') {
        Weight::Broken
    } else if by_symbols == Weight::Prose && runs == 0 && !is_empty_cells(line) {
        Weight::Prose
    } else if has_knight || by_symbols > Weight::Plausible {
        by_symbols.max(Weight::Plausible)
    } else {
        // The likeliest reading has five symbols, and then the fewest kinds. So the first
        // character is a square in `N . . . .`, but a label in `3 _____` and `a) .......`.
        // A tie goes to the first that is seen, so `rev` puts the most trimmed reading first:
        // `a 0 0 0 0 1` is then the row `00001`, and not `a0000` with an end digit.
        let likeliest = (readings.iter().rev().map(|body| symbols(body)))
            .min_by_key(|symbols| (symbols.len() != SIDE, kinds(symbols).count()));
        match likeliest.and_then(|symbols| two_kinds(&symbols)) {
            Some((one, other)) if !is_ruled(line) => Weight::TwoSymbols(one, other),
            _ => Weight::Unfilled,
        }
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
    let has_two_kinds = || two_kinds(&symbols).is_some();
    // Over half squares: `k.x.z`.
    let is_row_like = 2 * (knights + dots) > length
        // Five symbols of one or two kinds: `XOXOX`.
        || (length == SIDE && kinds(&symbols).count() <= 2)
        // More symbols, of two kinds, one of which is a square: `k-k-k-`.
        || (length > SIDE && knights + dots > 0 && has_two_kinds());
    // 25 symbols of two kinds: `00000 00010 10101 01010 10101`.
    let is_board =
        length == SQUARES && has_two_kinds() && !is_ruled_heading(body) && !is_ruled(body);
    match (knights, dots) {
        _ if is_board => Weight::Broken,
        _ if !is_row_like => Weight::Prose,
        (1..=SIDE, 0) => Weight::Dotless,
        (0..=SIDE, _) => Weight::Plausible,
        // More knights than a row can hold: `kkkkk ----- kkkk-`.
        _ => Weight::Broken,
    }
}

/// The different symbols, as they first appear.
fn kinds(symbols: &[char]) -> impl Iterator<Item = char> + '_ {
    let is_new = move |&at: &usize| !symbols[..at].contains(&symbols[at]);
    (0..symbols.len()).filter(is_new).map(move |at| symbols[at])
}

/// The kinds of symbol, in sorted order, if there are exactly two.
fn two_kinds(symbols: &[char]) -> Option<(char, char)> {
    // Undecodable characters all look alike, so prose in another encoding seems to have
    // few kinds. With `?` for such a character, `????:` is prose, but not `?..` or `k?k?k`.
    let knights = || symbols.iter().filter(|&&c| c == 'k').count();
    let is_prose = || symbols.contains(&UNDECODABLE) && symbols.len() >= SIDE && knights() <= 1;
    let mut kinds = kinds(symbols);
    match (kinds.next()?, kinds.next()?, kinds.next()) {
        (one, other, None) if !is_prose() => Some((one.min(other), one.max(other))),
        _ => None,
    }
}

/// Whether the line is up to three characters set in a ruled line, as `======1======` is.
fn is_ruled_heading(body: &str) -> bool {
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
            // A long line of dots is not rows: it is there to write on, or leads to a page
            // number. Its ends may be letters, like the `k` of `The way back.......12`.
            let inside = between(first, last);
            let is_dotted = length > SIDE + 1 && inside.chars().all(|c| c == '.' || is_blank(c));
            if !is_dotted {
                runs += length / SIDE;
            }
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
        && without_end_digit(without_label(line)).chars().all(is_frame)
}
