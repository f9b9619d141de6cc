//! Reading the squares on a line, or saying why the line is not a row.
//!
//! In `2. [k,.,k,.,k] 4`, the `2.` is a label and the `4` is an end digit. Between them is
//! the body: squares, in a frame of blanks and punctuation. A gap lies between two squares.

mod advice;
mod among_words;

pub use self::among_words::{has_board_among_text, is_row_among_words, with_words_masked};
use super::alphabet::*;
use super::error::{Error, quantity};
use super::lines::Line;
use super::{Board, SIDE, SQUARES};

/// Five digits may be a row of a board in `0` and `1`.
const MAX_LABEL_DIGITS: usize = SIDE - 1;

pub enum Squares {
    /// One row, held as the top row of a board.
    Row(Board),
    /// All 25 squares, written on one line.
    Whole(Board),
}

/// Why a body is not a row. It holds no message, since most such lines are just skipped.
enum Fault {
    /// A character that does not belong, as in `k.x.k`.
    Foreign { offset: usize },
    /// A gap whose punctuation differs from the others, as in `k,.;k,.,k`.
    Uneven { offset: usize },
    /// The wrong number of squares.
    Length(usize),
}

pub fn read(text: &str) -> Option<Squares> {
    scan(body(text)).ok()
}

pub fn body(text: &str) -> &str {
    without_end_digit(without_label(text))
}

/// Whether the text starts a line of `squares` squares but stops short: `..` or `k,`.
pub fn is_unfinished(text: &str, squares: usize) -> bool {
    // The writer may have stopped within a character, even after a whole row.
    let text = match text.strip_suffix(UNDECODABLE) {
        Some(before) if read(before).is_some() => return true,
        before => before.unwrap_or(text),
    };
    match scan(without_label(text)) {
        // `(K)` is a finished heading.
        Err(Fault::Length(1)) => !text.trim_end().ends_with(')'),
        Err(Fault::Length(length)) => (1..squares).contains(&length),
        _ => false,
    }
}

/// Whether a line that starts like a row is more likely complete: a heading, or dots to
/// write on.
pub fn is_heading_or_dots(text: &str) -> bool {
    let body = without_label(text);
    let is_long = matches!(scan(body), Err(Fault::Length(squares)) if squares >= SIDE);
    is_letter_heading(body) || (is_long && !body.contains(is_knight))
}

/// Whether the text is the heading that a list lettered from A comes to after J.
pub fn is_letter_heading(text: &str) -> bool {
    matches!(text.trim_matches(is_blank), "K" | "K.")
}

/// What follows a label such as `3`, `10.`, `b:` or `#`, or else the whole line.
pub fn without_label(text: &str) -> &str {
    let may_be_label = |c| squares_in(c) == 0 && !matches!(c, UNDECODABLE | ESCAPE | '\0');
    let start = text.trim_start_matches(is_frame);
    let after_label = match start.bytes().take_while(u8::is_ascii_digit).count() {
        digits @ 1..=MAX_LABEL_DIGITS => Some(&start[digits..]),
        _ => start.strip_prefix(may_be_label),
    };
    after_label
        .map(|rest| rest.strip_prefix(['.', ':']).unwrap_or(rest))
        .filter(|rest| rest.starts_with(is_frame))
        .unwrap_or(text)
}

/// What precedes an end digit, such as the `4` of `...k. 4`, or else the whole line.
fn without_end_digit(text: &str) -> &str {
    text.trim_end_matches(is_frame)
        .strip_suffix(|c: char| c.is_ascii_digit())
        .filter(|rest| rest.ends_with(is_frame))
        .unwrap_or(text)
}

fn scan(body: &str) -> Result<Squares, Fault> {
    let (mut knights, mut length, mut is_framed) = (0, 0, false);
    for (offset, character) in body.char_indices() {
        if squares_in(character) == 0 && !is_blank(character) {
            if !is_punctuation(character) {
                return Err(Fault::Foreign { offset });
            }
            is_framed = true;
        }
        // An `if` on the square would be slow, as the processor could not predict it.
        knights |= u32::from(is_knight(character)) << length.min(SQUARES);
        length += squares_in(character);
    }
    if is_framed {
        check_punctuation(body, length)?;
    }
    match length {
        SIDE => Ok(Squares::Row(Board::from_places(knights))),
        SQUARES if is_grouped_by_rows(body) => Ok(Squares::Whole(Board::from_places(knights))),
        _ => Err(Fault::Length(length)),
    }
}

/// The offset and text of what lies between each square and the next.
pub fn gaps(body: &str) -> impl Iterator<Item = (usize, &str)> {
    let squares = body
        .char_indices()
        .flat_map(|(at, c)| (0..squares_in(c)).map(move |_| (at, c)));
    squares
        .clone()
        .zip(squares.skip(1))
        .map(move |((at, square), (end, _))| {
            // Nothing lies between the dots of an ellipsis.
            let start = end.min(at + square.len_utf8());
            (start, &body[start..end])
        })
}

/// The offset of the first gap that differs from the first of its kind. There are two
/// kinds: gaps within a row, and gaps between the rows of a board on one line.
fn uneven_gap(body: &str, are_alike: impl Fn(&str, &str) -> bool) -> Option<usize> {
    let mut models = [None, None];
    gaps(body).zip(1..).find_map(|((offset, gap), squares)| {
        let model = models[usize::from(squares % SIDE == 0)].get_or_insert(gap);
        (!are_alike(gap, model)).then_some(offset)
    })
}

fn check_punctuation(body: &str, length: usize) -> Result<(), Fault> {
    let are_alike = |a: &str, b: &str| a.matches(is_punctuation).eq(b.matches(is_punctuation));
    let offset = match uneven_gap(body, are_alike) {
        Some(offset) => offset,
        None => return Ok(()),
    };
    let mut punctuated = gaps(body).filter(|(_, gap)| gap.contains(is_punctuation));
    match (punctuated.next(), punctuated.next()) {
        // Punctuation in one gap alone, as in `..,k.`, is a typo and not a frame.
        (Some((only, _)), None) => Err(Fault::Foreign { offset: only }),
        _ if matches!(length, SIDE | SQUARES) => Err(Fault::Uneven { offset }),
        // If the number of squares is wrong too, that is the clearer fault to report.
        _ => Ok(()),
    }
}

/// Whether a whole board is in five groups of five, or in no groups at all.
fn is_grouped_by_rows(body: &str) -> bool {
    let gap = |index| gaps(body).nth(index).map_or("", |(_, gap)| gap);
    let (within, between) = (gap(0), gap(SIDE - 1));
    // As in `k . k . kk . k`, where nothing shows that a row has ended.
    let hides_row_ends = between.is_empty() && !within.is_empty();
    let is_regular = || uneven_gap(body, |a, b| a.is_empty() == b.is_empty()).is_none();
    between.contains(is_punctuation) || (is_regular() && !hides_row_ends)
}

/// Why a line that `read` refused is not a row.
pub fn error(line: Line) -> Error {
    let rest = without_label(line.text);
    let (start, body) = if is_one_symbol_a_square(line.text) {
        (0, line.text)
    } else {
        (line.text.len() - rest.len(), without_end_digit(rest))
    };
    let length = match scan(body) {
        Err(Fault::Foreign { offset }) => return foreign(line, start + offset),
        Err(Fault::Uneven { offset }) => {
            let why = ": every gap between squares takes the same punctuation";
            return Error::unexpected(line.number, line.text, start + offset, why);
        }
        Err(Fault::Length(length)) => length,
        Ok(_) => unreachable!("the line is a row"),
    };
    let separators = line.text.matches(is_separator).count();
    let hint = match length {
        _ if length > 2 * SIDE => Some("or a whole board as 5 groups of 5"),
        _ if length < SIDE && !body.contains('.') && separators >= length.max(2) => {
            Some("an empty square is '.'")
        }
        0 => return foreign(line, 0),
        _ => None,
    };
    let found = quantity(length as u64, "square");
    Error::on_line(line.number, format!("row has {found}, expected {SIDE}")).with_hint(hint)
}

/// Whether what looks like a label is more likely a square, as in `N . . . .` and
/// `1 0 1 0 1`. In `4 . . k .` a square is more likely missing.
fn is_one_symbol_a_square(text: &str) -> bool {
    let symbols = symbols(text);
    symbols.len() == SIDE && (!symbols[0].is_ascii_digit() || without_label(text).contains(is_text))
}

fn foreign(line: Line, offset: usize) -> Error {
    let advice = advice::for_foreign(line.text, offset);
    Error::unexpected(line.number, line.text, offset, &format!(": {advice}"))
}
