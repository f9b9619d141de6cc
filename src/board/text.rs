//! What kind of line this is, wherever it stands.

use super::alphabet::{is_blank, is_frame, width};
use super::error::Error;
use super::lines::Line;
use super::row::{self, Squares};
use super::{SIDE, SQUARES};

pub enum Content<'a> {
    Blank,
    Count(&'a str),
    Squares(Squares),
    /// Nothing like a row. It carries the error for where only a row will do.
    Text(Error),
    /// A row gone wrong, or binary data. Skipping it could lose a board.
    Broken(Error),
}

pub fn classify(line: Line, may_be_count: bool) -> Content {
    let text = match line.text() {
        Ok(text) => text,
        Err(error) => return text_or_broken(without_label(&line.guessed_text()), error),
    };
    let word = text.trim_matches(is_blank);
    if word.is_empty() {
        return Content::Blank;
    }
    if may_be_count && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Content::Count(word);
    }
    let body = without_label(text);
    match row::read(text, body, line.number) {
        Ok(squares) => Content::Squares(squares),
        Err(error) => text_or_broken(body, error),
    }
}

/// What follows a label such as `3`, `3.` or `3:`, or else the whole line.
fn without_label(text: &str) -> &str {
    text.trim_start_matches(is_frame)
        .strip_prefix(|c: char| c.is_ascii_digit())
        .map(|rest| rest.strip_prefix(['.', ':']).unwrap_or(rest))
        // The first digit of `1 0 1 0 1` is no label.
        .filter(|rest| rest.starts_with(is_frame) && !fills_squares(&symbols(text)))
        .unwrap_or(text)
}

fn text_or_broken(text: &str, error: Error) -> Content<'static> {
    let symbols = symbols(text);
    let squares = symbols.iter().filter(|&&c| width(c) > 0).count();
    let is_broken = 2 * squares > symbols.len()
        || fills_squares(&symbols)
        || (squares > 0 && symbols.len() > SIDE && has_two_kinds(&symbols))
        // A NUL betrays binary data, or UTF-16 that lost its byte-order mark.
        || symbols.contains(&'\0');
    if is_broken {
        Content::Broken(error)
    } else {
        Content::Text(error)
    }
}

/// The characters that are not frame, with each square spelled one way.
fn symbols(text: &str) -> Vec<char> {
    let plain = text.replace('\u{2026}', "...").replace('K', "k");
    plain.chars().filter(|&c| !is_frame(c)).collect()
}

/// Whether these could be a row or a board, in whatever symbols.
fn fills_squares(symbols: &[char]) -> bool {
    matches!(symbols.len(), SIDE | SQUARES) && has_two_kinds(symbols)
}

fn has_two_kinds(symbols: &[char]) -> bool {
    let mut others = symbols.iter().filter(|&&c| c != symbols[0]);
    let second = others.next();
    second.is_some() && others.all(|c| Some(c) == second)
}
