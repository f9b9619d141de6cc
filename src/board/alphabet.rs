//! The classes of characters: squares, blanks, and the punctuation that frames a row.

/// The character that stands in for bytes that could not be decoded.
pub const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;
/// Editors substitute this for three dots.
pub const ELLIPSIS: char = '\u{2026}';
/// This starts a code for a terminal.
pub const ESCAPE: char = '\u{1b}';

pub fn is_knight(character: char) -> bool {
    matches!(character, 'k' | 'K')
}

pub fn is_chess_piece(character: char) -> bool {
    matches!(character, '\u{2654}'..='\u{265f}')
}

/// How many squares a character stands for.
pub fn squares_in(character: char) -> usize {
    usize::from(matches!(character, 'k' | 'K' | '.')) + 3 * usize::from(character == ELLIPSIS)
}

pub fn count_squares(text: &str) -> usize {
    text.chars().map(squares_in).sum()
}

/// Unicode's default-ignorable code points, which come along with copied text.
#[rustfmt::skip]
pub fn is_invisible(character: char) -> bool {
    matches!(character as u32,
        0xAD | 0x34F | 0x61C | 0x115F..=0x1160 | 0x17B4..=0x17B5 | 0x180B..=0x180F
        | 0x200B..=0x200F | 0x202A..=0x202E | 0x2060..=0x206F | 0x3164 | 0xFE00..=0xFE0F
        | 0xFEFF | 0xFFA0 | 0xFFF0..=0xFFF8 | 0x1BCA0..=0x1BCA3 | 0x1D173..=0x1D17A
        | 0xE0000..=0xE0FFF)
}

#[inline]
pub fn is_blank(character: char) -> bool {
    // Ctrl-Z ends old Windows files.
    character.is_whitespace()
        || character == '\u{1a}'
        || (!character.is_ascii() && is_invisible(character))
}

/// East Asian keyboards type full-width twins of ASCII. This gives back the ASCII.
fn narrowed(character: char) -> char {
    match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    }
}

/// The marks that tables, lists and quotations put around their contents.
pub fn is_punctuation(character: char) -> bool {
    matches!(narrowed(character),
        ',' | ';' | '|' | '/' | '\\' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>'
        // Typographic quotes.
        | '\u{ab}' | '\u{b4}' | '\u{bb}' | '\u{2018}'..='\u{201f}' | '\u{2039}' | '\u{203a}'
        // The broken bar, and box drawing.
        | '\u{a6}' | '\u{2500}'..='\u{257f}'
        // East Asian commas, brackets and quotes.
        | '\u{3001}' | '\u{3008}'..='\u{3011}' | '\u{3014}'..='\u{301b}' | '\u{301d}'..='\u{301f}')
}

/// Whether these open and close the same kind of bracket.
pub fn are_brackets(open: char, close: char) -> bool {
    match (narrowed(open), narrowed(close)) {
        ('(', ')') | ('[', ']') | ('{', '}') | ('<', '>') => true,
        // An East Asian bracket opens at an even code point, and closes at the next.
        ('\u{3008}'..='\u{3011}' | '\u{3014}'..='\u{301b}', _) => {
            open as u32 % 2 == 0 && close as u32 == open as u32 + 1
        }
        _ => false,
    }
}

/// Whether a character may stand around and between squares.
pub fn is_frame(character: char) -> bool {
    // The first two tests only save time, on prose and on rows.
    !character.is_ascii_alphanumeric()
        && character != '.'
        && (is_blank(character) || is_punctuation(character))
}

/// Whether a character is neither a square nor part of a frame.
pub fn is_text(character: char) -> bool {
    squares_in(character) == 0 && !is_frame(character)
}

/// The characters that remain without blanks and punctuation: `[X, O]` has `X` and `O`.
pub fn symbols(text: &str) -> Vec<char> {
    text.chars().filter(|&c| !is_frame(c)).collect()
}

/// Each of the items once, in sorted order.
pub fn distinct<T: Copy + Ord>(items: &[T]) -> Vec<T> {
    let mut kinds = items.to_vec();
    kinds.sort_unstable();
    kinds.dedup();
    kinds
}

/// An upright line: ASCII's, or a light, heavy or double one from box drawing.
fn is_bar(character: char) -> bool {
    matches!(character, '|' | '\u{2502}' | '\u{2503}' | '\u{2551}')
}

/// A character that separates the cells of a table.
pub fn is_separator(character: char) -> bool {
    matches!(character, ',' | ';' | '\t') || is_bar(character)
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '=' | '_' | '\u{2010}'..='\u{2015}')
}

/// A symbol of a ruled line that may also stand for a square: `+ - + + +`.
pub fn is_stroke(character: char) -> bool {
    character == '+' || is_dash(character)
}

/// Whether the line is only drawn across the page, as `+---+---+` and `|:-:|:-:|` are.
pub fn is_ruled(text: &str) -> bool {
    let is_rule = |c| is_dash(c) || (matches!(c, '\u{2500}'..='\u{257f}') && !is_bar(c));
    let is_drawing = |c| is_rule(c) || is_bar(c) || is_blank(c) || matches!(c, '+' | ':');
    text.trim_matches(is_frame).chars().all(is_drawing) && text.contains(is_rule)
}
