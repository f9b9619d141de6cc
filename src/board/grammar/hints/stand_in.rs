//! What the full submission has in place of `hints`, as a judge shows no errors.

use crate::board::grammar::Grammar;

pub fn squares(_: &str) -> Option<String> {
    None
}

pub fn id(_: &Grammar) -> Option<String> {
    None
}

pub fn skipped_line(_: &Grammar) -> Option<String> {
    None
}

pub fn skipped_row(_: &Grammar) -> Option<String> {
    None
}

pub fn slip(_: &Grammar) -> Option<String> {
    None
}
