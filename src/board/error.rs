//! Why an input gets no verdict, and where.

use std::fmt;

use super::alphabet::is_blank;
use super::wording::escaped;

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
