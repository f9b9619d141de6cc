//! Why an input gets no verdict, and where.

use std::fmt;

use super::alphabet::{UNDECODABLE, is_blank, is_invisible};

pub const SQUARE_ADVICE: &str = "a square is 'k' or '.'";
pub const OWN_LINE: &str = "a row needs a line of its own";
/// The Braille cell with no dots draws nothing, though Unicode counts it as visible.
const BLANK_BRAILLE: char = '\u{2800}';

/// A place and a sentence. Lines and columns start at 1, and a column is one character.
#[derive(Clone, Debug)]
pub struct Error {
    line: u64,
    column: Option<usize>,
    pub sentence: String,
    /// Whether the input was read to its end, and has no row at all.
    pub lacks_boards: bool,
}

impl Error {
    pub fn on_line(line: u64, sentence: impl Into<String>) -> Error {
        Error {
            line,
            column: None,
            sentence: sentence.into(),
            lacks_boards: false,
        }
    }

    /// Blames the first character from byte `offset` of `text` that is not blank. An
    /// undecodable character anywhere on the line is blamed instead, as the likely cause.
    pub fn unexpected(line: u64, text: &str, offset: usize, why: &str) -> Error {
        let offset = text.find(UNDECODABLE).unwrap_or(offset);
        let rest = text[offset..].trim_start_matches(is_blank);
        let found: String = rest.chars().take(1).collect();
        let sentence = match rest.chars().next() {
            Some(UNDECODABLE) => "unreadable character: save the file as UTF-8 plain text".into(),
            _ => format!("unexpected '{}'{why}", escaped(&found, |_| false)),
        };
        let mut error = Error::on_line(line, sentence);
        error.column = Some(text[..text.len() - rest.len()].chars().count() + 1);
        error
    }

    /// Adds a hint in brackets, if there is one.
    pub fn with_hint(mut self, hint: Option<impl fmt::Display>) -> Error {
        self.sentence.extend(hint.map(|hint| format!(" ({hint})")));
        self
    }

    /// Reads `file:line:column: sentence`, the form that editors know.
    pub fn in_file(&self, name: &str) -> String {
        let column = self.column.map_or(String::new(), |at| format!(":{at}"));
        format!("{name}:{}{column}: {}", self.line, self.sentence)
    }
}

/// Reads `line 8, column 1: sentence`.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let column = self.column.map(|at| format!(", column {at}"));
        let (line, column) = (self.line, column.unwrap_or_default());
        write!(f, "line {line}{column}: {}", self.sentence)
    }
}

/// `1 row`, `2 rows`.
pub fn quantity(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `text`, with escapes for its control and invisible characters, except any that `is_kept`.
pub fn escaped(text: &str, is_kept: fn(char) -> bool) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if matches!(character, ' '..='~') || is_kept(character) {
            shown.push(character);
        } else if is_invisible(character) || character == BLANK_BRAILLE {
            shown.extend(character.escape_unicode());
        } else if shown.is_empty() {
            shown.extend(character.escape_debug());
        } else {
            // After another character, an accent is left as it is.
            shown.extend(format!(" {character}").escape_debug().skip(1));
        }
    }
    shown
}

// The full submission ends this file here.

impl Error {
    /// Opens with the remedy, if there is one, and keeps the sentence as a hint.
    pub fn with_remedy_first(mut self, remedy: Option<String>) -> Error {
        if let Some(remedy) = remedy {
            self.sentence = format!("{remedy} ({})", self.sentence);
        }
        self
    }
}
