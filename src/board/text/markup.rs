//! Taking off a line what only dresses up its cells.

use super::readings::is_gap;
use crate::board::SIDE;
use crate::board::alphabet::{ESCAPE, is_invisible, is_ruled};

/// What HTML, LaTeX, wikis and source code put around cells, and its plain equivalent.
#[rustfmt::skip]
const MARKUP: [(&str, &str); 9] = [
    ("<tr>", ""), ("</tr>", ""), ("<td>", ""), ("</td>", "|"), ("</th>", "|"),
    ("\\hline", ""), ("|| ", "| "), ("\\n", " "), ("\u{2026}", "..."),
];
const GAPS_IN_A_ROW: usize = SIDE - 1;

/// The line without colours and the like, which a terminal obeys but does not show. By ECMA-48,
/// each is `ESC [`, any characters from space to `?`, and one from `@` to `~`. One with no such
/// end hides nothing.
pub fn without_control_sequences(line: &str) -> String {
    if !line.contains(ESCAPE) {
        return line.to_owned();
    }
    // `tput sgr0` ends a colour with one of these too, to reset the character set.
    let line = line.replace("\u{1b}(B", "").replace('\u{f}', "");
    let mut parts = line.split("\u{1b}[");
    let mut shown = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.trim_start_matches(|c| matches!(c, ' '..='?'));
        shown += end.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(part);
    }
    shown
}

/// The line without markup or invisible characters, and with spaces for hyphens that only
/// join its cells.
pub fn plain(line: &str) -> String {
    let mut text = line.replace(is_invisible, "");
    for (markup, equivalent) in MARKUP {
        // This only saves time on prose.
        if !text.as_bytes().contains(&markup.as_bytes()[0]) {
            continue;
        }
        // It may be in capitals, and the cells must keep theirs: `<TD>O</TD>`.
        for (at, _) in text.to_ascii_lowercase().rmatch_indices(markup) {
            text.replace_range(at..at + markup.len(), equivalent);
        }
    }
    if is_hyphenated(&text) {
        text = text.replace(is_hyphen, " ");
    }
    text
}

/// Whether four hyphens divide five cells, perhaps after a bullet: `- X-O-X-O-X`.
/// Anywhere else a hyphen may be a square: `X--X-`.
fn is_hyphenated(text: &str) -> bool {
    let hyphens = text.matches(is_hyphen).count();
    let mut middle_cells = text.rsplit(is_hyphen).skip(1).take(SIDE - 2).map(str::trim);
    (hyphens == GAPS_IN_A_ROW || hyphens == GAPS_IN_A_ROW + 1)
        && middle_cells.all(|cell| !cell.is_empty() && !cell.contains(is_gap))
        && !is_ruled(text)
}

/// Word processors turn a hyphen between spaces into an en dash.
fn is_hyphen(character: char) -> bool {
    matches!(character, '-' | '\u{2013}')
}
