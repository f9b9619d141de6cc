//! Why an input gets no verdict, and where.

use std::fmt;

use super::alphabet::is_blank;

/// A place and a sentence. Lines and columns count characters, from 1.
#[derive(Debug)]
pub struct Error {
    line: u64,
    column: Option<usize>,
    sentence: String,
}

impl Error {
    pub fn on_line(line: u64, sentence: impl Into<String>) -> Error {
        Error {
            line,
            column: None,
            sentence: sentence.into(),
        }
    }

    /// An error at the character that follows the text `before`.
    pub fn after(before: &str, line: u64, sentence: impl Into<String>) -> Error {
        Error {
            column: Some(before.chars().count() + 1),
            ..Error::on_line(line, sentence)
        }
    }

    /// An error at the first non-blank of `rest`, which is the end of the line `text`.
    pub fn unexpected(text: &str, rest: &str, line: u64, why: &str) -> Error {
        let rest = rest.trim_start_matches(is_blank);
        let found = escaped(&rest.chars().take(1).collect::<String>());
        let before = &text[..text.len() - rest.len()];
        Error::after(before, line, format!("unexpected '{found}'{why}"))
    }
}

/// Reads `line:column: sentence`, to follow a file name and a colon.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.column {
            Some(column) => write!(f, "{}:{column}: {}", self.line, self.sentence),
            None => write!(f, "{}: {}", self.line, self.sentence),
        }
    }
}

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
