//! What the full submission has in place of `hints`, as a judge shows no errors.

use super::Grammar;
use crate::board::Error;
use crate::board::text::TextLine;

pub fn on_interruption(error: Error, _: &Grammar, _: &TextLine) -> Error {
    error
}

pub fn squares(_: &str) -> Option<String> {
    None
}

pub fn id(_: &Grammar) -> Option<String> {
    None
}

pub fn skipped_line(_: &Grammar) -> Option<String> {
    None
}

pub fn slip(_: &Grammar) -> Option<String> {
    None
}
