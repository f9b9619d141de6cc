//! What one character is.

pub const SQUARE_ADVICE: &str = "a square is 'k' or '.'";

pub fn is_knight(character: char) -> bool {
    matches!(character, 'k' | 'K')
}

/// How many squares a character stands for.
pub fn width(character: char) -> usize {
    // Editors substitute an ellipsis for three dots.
    usize::from(matches!(character, 'k' | 'K' | '.')) + 3 * usize::from(character == '\u{2026}')
}

/// White space, or an invisible character that comes along with copied text.
#[inline]
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character,
            // The Ctrl-Z that ends old Windows files, and the byte-order mark.
            '\u{1a}' | '\u{feff}'
            // Zero-width spaces and joiners, and direction marks.
            | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// What tables, lists and quotations put around their contents.
pub fn is_punctuation(character: char) -> bool {
    // East Asian keyboards type full-width twins of ASCII.
    let plain = match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((character as u32 - 0xFEE0) as u8),
        _ => character,
    };
    matches!(plain,
        ',' | ';' | '|' | '/' | '\\' | '"' | '\'' | '`' | '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>'
        // Typographic quotes.
        | '\u{ab}' | '\u{b4}' | '\u{bb}' | '\u{2018}'..='\u{201f}' | '\u{2039}' | '\u{203a}'
        // The broken bar, and box drawing.
        | '\u{a6}' | '\u{2500}'..='\u{257f}'
        // East Asian commas, brackets and quotes.
        | '\u{3001}' | '\u{3008}'..='\u{3011}' | '\u{3014}'..='\u{301b}' | '\u{301d}'..='\u{301f}')
}

/// Whether a character may stand around and between squares.
pub fn is_frame(character: char) -> bool {
    is_blank(character) || is_punctuation(character)
}
