//! Finding the lookalikes on a line of text: five cells in a row, of at most two kinds.

use std::ops::Range;

use super::alphabet::*;
use super::{SIDE, SQUARES};

/// What HTML, LaTeX, wikis and source code put around cells, and its plain equivalent.
#[rustfmt::skip]
const MARKUP: [(&str, &str); 9] = [
    ("<tr>", ""), ("</tr>", ""), ("<td>", ""), ("</td>", "|"), ("</th>", "|"),
    ("\\hline", ""), ("|| ", "| "), ("\\n", " "), ("\u{2026}", "..."),
];

pub struct Lookalike {
    pub cells: Vec<String>,
    /// In sorted order. An empty row such as `-----` has the same kind twice.
    pub kinds: [String; 2],
}

pub fn find(line: &str) -> Vec<Lookalike> {
    let mut text = line.to_lowercase().replace(is_invisible, "");
    for (markup, plain) in MARKUP {
        if text.contains(markup) {
            text = text.replace(markup, plain);
        }
    }
    let mut readings = readings(&text);
    if is_ruled(line) {
        // A ruled line can only be an empty row, such as `-----`, perhaps one too wide.
        readings.retain(|row| row.len() <= SIDE + 1 && row.iter().all(|cell| *cell == row[0]));
    }
    // From the right, as a label's dot would shift the row in `3. N . . . N`.
    let rows = readings.iter().flat_map(|cells| cells.windows(SIDE).rev());
    let mut found: Vec<(Range<*const u8>, Lookalike)> = Vec::new();
    for (row, kinds) in rows.filter_map(|row| Some((row, two_kinds(row)?))) {
        // A stretch of the line counts once for each pair of kinds: `r2,0,0,0,0,0` has two.
        let stretch = row[0].as_ptr()..row[SIDE - 1].as_ptr();
        let overlaps = |old: &Range<_>| old.start <= stretch.end && stretch.start <= old.end;
        if !(found.iter()).any(|(at, old)| overlaps(at) && old.kinds == kinds) {
            let cells = row.iter().map(|&cell| cell.into()).collect();
            let kinds = kinds.map(String::from);
            found.push((stretch, Lookalike { cells, kinds }));
        }
    }
    found.into_iter().map(|(_, lookalike)| lookalike).collect()
}

fn two_kinds<'a>(row: &[&'a str]) -> Option<[&'a str; 2]> {
    let other = *row.iter().find(|&&cell| cell != row[0]).unwrap_or(&row[0]);
    let has_no_third = row.iter().all(|&cell| cell == row[0] || cell == other);
    has_no_third.then(|| [other.min(row[0]), other.max(row[0])])
}

/// The line's cells, cut in each way that people write a row.
fn readings(text: &str) -> Vec<Vec<&str>> {
    let is_gap = |c| is_frame(c) || matches!(c, ':' | '&' | UNDECODABLE);
    let is_short = symbols(text).len() < 2 * SIDE;
    let table = |is_border: fn(char) -> bool| text.split(is_border).map(|c| c.trim_matches(is_gap));
    let words = |is_end: fn(char) -> bool| text.split(is_end).filter(|word| !word.is_empty());
    let mut readings = vec![
        // `3. XO XO X` and `Row 1: yes no yes no no`.
        text.matches(|c| is_short && !is_frame(c)).collect(),
        words(is_gap).collect(),
        // With blank cells: `N,,N,,N` and `(X) ( ) (X) ( ) ( )`.
        table(|c| is_separator(c) || matches!(c, ':' | '&')).collect(),
        table(|c| matches!(c, ')' | ']')).collect(),
    ];
    // The characters of one word: `I wrote #.#.# first`, `row=k.k.k`, `**XOXOX**`, `0b10101`.
    let any_words = words(is_gap).chain(words(|c| squares_in(c) == 0));
    let spelled = words(|c| !c.is_alphanumeric()).map(|w| w.strip_prefix("0b").unwrap_or(w));
    let fits = |word: &&str| matches!(word.chars().count(), SIDE | SQUARES);
    let fitting = any_words.chain(spelled).filter(fits);
    readings.extend(fitting.map(|word| word.matches(|_| true).collect()));
    readings
}
