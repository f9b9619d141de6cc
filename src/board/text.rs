//! Whether lines that are not rows are safe to skip, or may be a board in another notation.

use std::collections::{BTreeSet, VecDeque};

use super::alphabet::*;
use super::error::Error;
use super::lines::Line;
use super::lookalike::Lookalike;
use super::{SIDE, row};

/// Room for the rows of a board, each in several readings.
const LOOKALIKES_KEPT: usize = 4 * SIDE;
/// A board with a slip in one row still shows four.
const ENOUGH: usize = SIDE - 1;
const ROW_BYTES: &[u8] = b"kK.,;| \t\r\n\0";
const MISTYPED: &str = "the text from here looks like a mistyped board: \
                        write five rows of five squares, 'k' for a knight and '.' for empty";

/// What the text since the last row has shown.
#[derive(Default)]
pub struct Suspects {
    /// The latest lookalikes, newest first, however far apart, and their lines' numbers.
    lookalikes: VecDeque<(Lookalike, u64)>,
    /// The numbers of the latest lines, while each is a row of mixed symbols.
    mixed_rows: Vec<u64>,
}

impl Suspects {
    /// Fails if the line, alone or with earlier ones, looks like a board.
    pub fn check(&mut self, line: Line, lookalikes: Vec<Lookalike>) -> Result<(), Error> {
        let refuse = |first| Err(Error::on_line(first, MISTYPED).with_hint(Some(row::error(line))));
        if is_mistyped_row(line.text) {
            return Err(row::error(line));
        }
        for lookalike in lookalikes {
            self.lookalikes.truncate(LOOKALIKES_KEPT - 1);
            self.lookalikes.push_front((lookalike, line.number));
            let mut models = self.lookalikes.iter();
            if let Some(first) = models.find_map(|(model, _)| self.board_like(model)) {
                return refuse(first);
            }
        }
        let body = row::body(line.text);
        match is_mixed_row(line.text) || (body != line.text && is_mixed_row(body)) {
            true => self.mixed_rows.push(line.number),
            false => self.mixed_rows.clear(),
        }
        match self.mixed_rows.len() {
            SIDE => refuse(self.mixed_rows[0]),
            _ if is_fen(line.text) => refuse(line.number),
            _ => Ok(()),
        }
    }

    /// The first line of a board in these two kinds of cell. A divider (`*-*-*`) is none.
    fn board_like(&self, Lookalike { kinds, cells }: &Lookalike) -> Option<u64> {
        let fits = |row: &Lookalike| row.kinds.iter().all(|kind| kinds.contains(kind));
        let rows = || self.lookalikes.iter().filter(|(row, _)| fits(row));
        // Forms, numbers and headings hardly use one of their kinds: `10000`, `**1**`.
        let is_common = |kind: &String| {
            let uses = rows().map(|(row, _)| row.cells.iter().filter(|&c| c == kind).count());
            uses.clone().sum::<usize>() >= ENOUGH && uses.max() > Some(1)
        };
        let is_ornament = || !cells.concat().contains(char::is_alphanumeric);
        let is_divider = || is_ornament() && rows().all(|(row, _)| row.cells == *cells);
        let has_knight = kinds.iter().any(|kind| kind == "k");
        let is_grid = kinds[0] != kinds[1] && rows().count() >= ENOUGH;
        let is_board = is_grid && (has_knight || (kinds.iter().all(is_common) && !is_divider()));
        rows().next_back().filter(|_| is_board).map(|row| row.1)
    }
}

/// Whether the line is five symbols of two or three kinds, or up to five with some dots:
/// `k.x.z`, `1 . 2 . 3`. Two words are more likely a label and a blank to fill: `1. ___`.
fn is_mixed_row(text: &str) -> bool {
    let symbols = symbols(text);
    let kinds = || symbols.iter().collect::<BTreeSet<_>>().len();
    let has_few_kinds = symbols.len() == SIDE && kinds() <= 3 && !text.contains(UNDECODABLE);
    let has_dots = symbols.len() <= SIDE && count_squares(text) > 1;
    let is_form = || is_ruled(text) || text.split_whitespace().count() == 2;
    (has_few_kinds || has_dots) && kinds() > 1 && !is_form()
}

/// Whether the line has a knight, and is all squares (`..k`, `k,,k,,`) or mostly (`k.j.k`).
fn is_mistyped_row(text: &str) -> bool {
    // It takes three other letters to make a word, so `Mark: ..........` has no knight.
    let is_word = |word: &str| word.matches(|c| !is_knight(c)).count() >= 3;
    let mut words = text.split(|c: char| !c.is_alphabetic());
    if !words.any(|word| word.contains(is_knight) && !is_word(word)) {
        return false;
    }
    let body = row::body(text).replace(is_frame, "");
    // A lettered list reaches `K.` or `(k)`.
    let is_heading = row::is_letter_heading(&body) || (body == "k" && text.trim() != "k");
    let is_all = body.chars().all(|c| squares_in(c) > 0) && !is_heading;
    let others = text.matches(|c| squares_in(c) == 0 && !is_blank(c)).count();
    is_all || (count_squares(text) >= ENOUGH && count_squares(text) > others)
}

/// Whether the line has five ranks of knights in the chess notation FEN: `2N2/1N1N1/5/N3N/5`.
fn is_fen(text: &str) -> bool {
    let is_piece = |c| is_knight(c) || matches!(c, 'n' | 'N');
    let width = |rank: &str| -> u32 { rank.chars().map(|c| c.to_digit(9).unwrap_or(1)).sum() };
    let is_rank = |rank: &&str| matches!(width(rank), 5 | 8);
    let mut words = text.split(|c| !is_piece(c) && !matches!(c, '1'..='8' | '/'));
    words.any(|word| word.contains(is_piece) && word.split('/').filter(is_rank).count() >= SIDE)
}

/// Fails on a NUL, or on rows that were decoded two bytes to a character: UTF-8 joined onto
/// UTF-16, or UTF-16 that lost a byte. Some letters are such pairs too, but not 12 in 24.
pub fn check_encoding(Line { number, text }: Line) -> Result<(), Error> {
    let bytes = |character: char| (character as u32).to_le_bytes();
    let is_pair = |c: &char| !c.is_ascii() && bytes(*c).iter().all(|b| ROW_BYTES.contains(b));
    // The divider U+2E3B happens to be `;.`.
    let has_square = |c| bytes(c).iter().any(|&b| squares_in(b.into()) > 0) && c != '\u{2e3b}';
    let hides_square = |c| is_pair(&c) && has_square(c);
    let pairs_from = |at| text[at..].chars().take(24).filter(is_pair).count();
    let is_garbled = |&(at, c): &(_, char)| c == '\0' || (hides_square(c) && pairs_from(at) >= 12);
    let why = ": expected text in UTF-8, or UTF-16 with a byte-order mark, whole and unmixed";
    match text.char_indices().find(is_garbled) {
        Some((at, _)) => Err(Error::unexpected(number, text, at, why)),
        None => Ok(()),
    }
}
