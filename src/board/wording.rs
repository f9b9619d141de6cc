//! Helpers for one-line messages.

/// `1 row`, `2 rows`.
pub fn quantity(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `text`, with control and invisible characters written as escapes.
pub fn escaped(text: &str) -> String {
    let mut shown = String::new();
    for character in text.escape_debug() {
        if draws_nothing(character) {
            shown.extend(character.escape_unicode());
        } else {
            shown.push(character);
        }
    }
    // Quotes and backslashes are visible as they are, and common in paths.
    shown
        .replace("\\'", "'")
        .replace("\\\"", "\"")
        .replace("\\\\", "\\")
}

/// Fillers, joiners and variation selectors that `escape_debug` lets through.
fn draws_nothing(character: char) -> bool {
    matches!(
        character,
        '\u{34f}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{2800}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{ffa0}'
            | '\u{e0100}'..='\u{e01ef}'
    )
}
