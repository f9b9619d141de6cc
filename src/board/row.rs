//! Reading a line as squares in a frame, or saying why it is not.

use super::alphabet::{SQUARE_ADVICE, is_blank, is_knight, is_punctuation, width};
use super::error::{Error, quantity};
use super::lines::ENCODINGS;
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
    let has_empty_cells = || {
        let separators = body.matches([',', ';', '|', '\t']).count();
        length == knights.count_ones() as usize && separators >= length.max(2)
    };
    let hint = match length {
        SIDE => return Ok(Squares::Row(Board::from_places(knights, SIDE))),
        SQUARES if shows_rows(&gaps(body)) => {
            return Ok(Squares::Whole(Board::from_places(knights, SQUARES)));
        }
        _ if length > 2 * SIDE => format!(" (or a whole board as {SIDE} groups of {SIDE})"),
        _ if length < SIDE && has_empty_cells() => " (an empty square is '.')".into(),
        0 => return Err(foreign(text, text, line)),
        _ => String::new(),
    };
    let found = quantity(length as u64, "square");
    let sentence = format!("row has {found}, expected {SIDE}{hint}");
    Err(Error::on_line(line, sentence))
}

/// The frame between two squares.
struct Gap<'a> {
    frame: &'a str,
    /// The line from the frame on.
    rest: &'a str,
}

impl Gap<'_> {
    fn is_open(&self) -> bool {
        !self.frame.is_empty()
    }

    fn punctuation(&self) -> impl Iterator<Item = char> + '_ {
        self.frame.chars().filter(|&c| is_punctuation(c))
    }
}

fn gaps(body: &str) -> Vec<Gap<'_>> {
    let mut gaps = Vec::new();
    for (offset, square) in body.char_indices().filter(|&(_, c)| width(c) > 0) {
        // Nothing lies between the dots of an ellipsis.
        let (frame, rest) = ("", &body[offset..]);
        gaps.extend((1..width(square)).map(|_| Gap { frame, rest }));
        // What follows the last square is no gap.
        let rest = &rest[square.len_utf8()..];
        let frame = rest.find(|c| width(c) > 0).map(|end| &rest[..end]);
        gaps.extend(frame.map(|frame| Gap { frame, rest }));
    }
    gaps
}

/// The first gap unlike its model, which is the first within a row or the first between rows.
fn uneven<'a>(gaps: &'a [Gap], are_alike: fn(&Gap, &Gap) -> bool) -> Option<&'a Gap<'a>> {
    let is_between_rows = |index| (index + 1) % SIDE == 0;
    let model = |index| if is_between_rows(index) { SIDE - 1 } else { 0 };
    let is_uneven = |&index: &usize| !are_alike(&gaps[index], &gaps[model(index)]);
    (0..gaps.len()).find(is_uneven).map(|index| &gaps[index])
}

fn check_punctuation(text: &str, gaps: &[Gap], line: u64) -> Result<(), Error> {
    let is_punctuated = |gap: &&Gap| gap.frame.contains(is_punctuation);
    let punctuated: Vec<_> = gaps.iter().filter(is_punctuated).collect();
    let length = gaps.len() + 1;
    let odd = uneven(gaps, |a, b| a.punctuation().eq(b.punctuation()));
    match (odd, &punctuated[..], length) {
        (Some(_), [slip], _) => Err(foreign(text, slip.rest, line)),
        (Some(gap), _, SIDE | SQUARES) => {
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
    let is_regular = uneven(gaps, |a, b| a.is_open() == b.is_open()).is_none();
    between.frame.contains(is_punctuation) || (is_regular && between.is_open() >= within.is_open())
}

fn foreign(text: &str, rest: &str, line: u64) -> Error {
    let advice = match rest.chars().find(|&c| !is_blank(c)) {
        // Chess notation, and the white and black chess knights.
        Some('N' | 'n' | '\u{2658}' | '\u{265e}') => "a knight is 'k'",
        Some('\0') => ENCODINGS,
        _ => SQUARE_ADVICE,
    };
    Error::unexpected(text, rest, line, &format!(": {advice}"))
}
