//! Reading a line as squares in a frame, or saying why it is not.

use super::alphabet::{SQUARE_ADVICE, is_blank, is_frame, is_knight, is_punctuation, width};
use super::error::Error;
use super::lines::ENCODINGS;
use super::wording::quantity;
use super::{Board, SIDE, SQUARES};

pub enum Squares {
    /// One row, held as the top row of a board.
    Row(Board),
    Whole(Board),
}

/// Reads `body`, which is the line `text` less any label.
pub fn read(text: &str, body: &str, line: u64) -> Result<Squares, Error> {
    let (mut knights, mut length, mut is_framed) = (0, 0, false);
    for (offset, character) in body.char_indices() {
        if width(character) == 0 && !is_blank(character) {
            if !is_punctuation(character) {
                return Err(foreign(text, &body[offset..], line));
            }
            is_framed = true;
        }
        // No branch on the square, which the processor could not predict.
        knights |= u32::from(is_knight(character)) << length.min(SQUARES);
        length += width(character);
    }
    if is_framed {
        check_punctuation(text, &gaps(body), line)?;
    }
    let has_empty_cells =
        || length == knights.count_ones() as usize && body.contains([',', ';', '|', '\t']);
    let hint = match length {
        SIDE => return Ok(Squares::Row(Board::from_places(knights, SIDE))),
        SQUARES if shows_rows(&gaps(body)) => {
            return Ok(Squares::Whole(Board::from_places(knights, SQUARES)));
        }
        _ if length > 2 * SIDE => format!(" (or a whole board as {SIDE} groups of {SIDE})"),
        _ if length < SIDE && has_empty_cells() => " (an empty square is '.')".into(),
        0 => return Err(foreign(text, text.trim_start_matches(is_blank), line)),
        _ => String::new(),
    };
    let found = quantity(length as u64, "square");
    Err(Error::on_line(
        line,
        format!("row has {found}, expected {SIDE}{hint}"),
    ))
}

/// The frame between two squares.
#[derive(Default)]
struct Gap<'a> {
    is_open: bool,
    punctuation: String,
    /// The line from the punctuation on, or else from the next square.
    rest: &'a str,
}

fn gaps(body: &str) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    let mut rest = body.trim_start_matches(is_frame);
    while let Some(square) = rest.chars().next() {
        // Nothing lies between the dots of an ellipsis.
        gaps.extend((1..width(square)).map(|_| Gap {
            rest,
            ..Gap::default()
        }));
        let after = &rest[square.len_utf8()..];
        rest = after.trim_start_matches(is_frame);
        let frame = &after[..after.len() - rest.len()];
        gaps.push(Gap {
            is_open: !frame.is_empty(),
            punctuation: frame.matches(is_punctuation).collect(),
            rest: after.trim_start_matches(is_blank),
        });
    }
    // What follows the last square is no gap.
    gaps.pop();
    gaps
}

/// Each gap with its model: the first gap within a row, or the first between rows.
fn with_models<'a>(gaps: &'a [Gap]) -> impl Iterator<Item = (&'a Gap<'a>, &'a Gap<'a>)> {
    let model = move |squares_before| {
        &gaps[if squares_before % SIDE == 0 {
            SIDE - 1
        } else {
            0
        }]
    };
    gaps.iter().zip((1..).map(model))
}

fn check_punctuation(text: &str, gaps: &[Gap], line: u64) -> Result<(), Error> {
    let uneven = with_models(gaps).find(|(gap, model)| gap.punctuation != model.punctuation);
    let punctuated: Vec<_> = gaps
        .iter()
        .filter(|gap| !gap.punctuation.is_empty())
        .collect();
    match (uneven, &punctuated[..], gaps.len() + 1) {
        (Some(_), [slip], _) => Err(foreign(text, slip.rest, line)),
        (Some((gap, _)), _, SIDE | SQUARES) => {
            let advice = ": every gap between squares takes the same punctuation";
            Err(Error::unexpected(text, gap.rest, line, advice))
        }
        // Of any other length, the length is the clearer fault.
        _ => Ok(()),
    }
}

/// Whether a whole board is in five groups of five, or in no groups at all.
fn shows_rows(gaps: &[Gap]) -> bool {
    let (within, between) = (&gaps[0], &gaps[SIDE - 1]);
    let is_regular = with_models(gaps).all(|(gap, model)| gap.is_open == model.is_open);
    !between.punctuation.is_empty() || (is_regular && (between.is_open || !within.is_open))
}

fn foreign(text: &str, rest: &str, line: u64) -> Error {
    let advice = match rest.chars().next() {
        // Chess notation, and the white and black chess knights.
        Some('N' | 'n' | '\u{2658}' | '\u{265e}') => "a knight is 'k'",
        Some('\0') => ENCODINGS,
        _ => SQUARE_ADVICE,
    };
    Error::unexpected(text, rest, line, &format!(": {advice}"))
}
