//! Whether lines that are not rows are safe to skip.
//!
//! Text is skipped unless it may be a board in another notation, which would then be lost.
//! A passage is the text since the last row or count. It is refused if it has any of these:
//!
//! - `grid`: four rows of five cells in the same two symbols or words (`XOXOX`, `N,,N,,N`,
//!   `Row 1: ...k.`), with any text between them. Unless one symbol is the knight `k`, each
//!   must fill a row, or be used four times and twice in one row. A repeated ornament such as
//!   `*-*-*` is no grid. A ruled line is a row only if it is empty, or is five strokes
//!   (`+ - + + +`) with only blank lines, borders or slips (`- - + - x`) between it and the
//!   other rows.
//! - `mixed`: five lines with only blank or ruled lines between them. Each has five symbols of
//!   two or three kinds (`*-+-*`), or up to five with at least two squares (`1 . 2 . 3`).
//! - `coded`: five lines with only blank or ruled lines between them. Each has exactly five
//!   squares after its label, among any codes (`<b>k</b>....`). Three of these rows differ, or
//!   they hold exactly nine knights. The lines' other letters make at most three different sets.
//!   If a line has too many squares, it is tried without those that touch a word (`<mark>`).
//!   A line with no square directly below a row counts as ruled, as it may be garbled (`?????`).
//! - `drawing`: seven of one letter or chess piece among blanks (`X   X`), within ten lines and
//!   with any text between them. Empty brackets count as blanks where they and the marks come to
//!   five (`X [] X [] []`). The ticks, numerals and labelled placeholders of a form (`Name: xxx`)
//!   are none, but placeholders on lines of their own (`xxxx`, `xxx`) count. Just two rows with as
//!   many marks as each other are an ornament.
//! - `mistyped_row`: one line with a knight, and either only squares (`..k`) or at least four
//!   that outnumber its other symbols (`k.j.k`).
//! - `whole_board`: one line with all 25 squares, in two symbols or in the chess notation FEN.
//! - `encoding`: one line that was decoded wrongly.
//!
//! Letter case is ignored, with two exceptions. To `drawing` and `mixed`, `X` and `x` differ.
//! And where lower case makes an empty row (`OoOoO`), `grid` also tries the line as typed.
//!
//! This is a safeguard, not a proof: only `--strict` skips nothing. Among the boards that can go
//! unnoticed are those:
//!
//! - with no rows (sentences, coordinates, one cell a line), or too few knights for these tests;
//! - in three or more words or emoji;
//! - whose knights differ from the rest by colour alone (the same dot in two colours);
//! - among tags, but with a slip, on one line, in other symbols (`<b>N</b>`), or with a knight on
//!   each of the 12 or 13 squares of one colour, which makes only two different rows;
//! - in a LaTeX matrix on one line, with blank cells;
//! - drawn with remarks beside the knights, or with a mark that is no letter or piece (`*` or
//!   `:chess_pawn:`);
//! - in strokes that are longer (`+ -- +`), all in one run, or have text between their rows;
//! - in emoji that pass for words (`:k:`, `:WN:`), or words that pass for emoji (`:Kn::Kn:`).
//!
//! To bound memory, `grid` also forgets a pair of symbols once 32 other pairs have had a row
//! since its last one.
//!
//! Some harmless text is refused in turn. Four lines of `check 1 ... ok` and one of
//! `check 5 .... no` hold nine `k`, and `== 1 ==` between short dividers passes for a slip.
//!
//! `line` works out what the tests need to know, once `markup` has dropped colours and known tags,
//! and `emoji` has made one symbol of each emoji, even a name (`:horse:`). For `grid`, `readings`
//! cuts the line into cells, and `lookalike` finds the rows among them.

mod coded;
mod drawing;
mod emoji;
mod encoding;
mod grid;
mod line;
mod lookalike;
mod markup;
pub mod mistyped_row;
mod mixed;
mod readings;
mod whole_board;

use self::coded::CodedRows;
use self::drawing::Drawing;
use self::grid::Grids;
pub use self::line::TextLine;
use self::mistyped_row::is_mistyped_row;
use self::mixed::MixedRows;
use super::alphabet::ESCAPE;
use super::error::{Error, OWN_LINE};
use super::{SIDE, row};

/// More lines of text than this, one after another, mean that the wrong file was given.
const MAX_LINES: usize = 1000;
const MISTYPED: &str = "the text from here looks like a mistyped board: \
                        write five rows of five squares, 'k' for a knight and '.' for empty";

/// The text since the last row or count.
#[derive(Default)]
pub struct Passage {
    lines: usize,
    grids: Grids,
    mixed_rows: MixedRows,
    coded_rows: CodedRows,
    drawing: Drawing,
    /// The number of the last line such as `Row 1: k.k.k`. It only chooses an error's words.
    last_row_among_words: u64,
}

impl Passage {
    /// Takes a line to skip. Fails if that could lose a board, or the text is too long.
    pub fn skip(&mut self, text: &TextLine) -> Result<(), Error> {
        self.check_for_board(text)?;
        // A spreadsheet or a form may have any number of unfilled lines.
        self.lines += usize::from(!text.is_unfilled());
        if self.lines > MAX_LINES {
            let sentence = format!("over {MAX_LINES} lines of text, expected a board");
            return Err(Error::on_line(text.line.number, sentence));
        }
        Ok(())
    }

    /// Fails if the line, alone or with earlier ones, looks like a board.
    pub fn check_for_board(&mut self, text: &TextLine) -> Result<(), Error> {
        if is_mistyped_row(text) {
            return Err(row::error(text.line));
        }
        // If the line has colour codes too, the error names those.
        if text.is_row_among_words && !text.line.text.contains(ESCAPE) {
            self.last_row_among_words = text.line.number;
        }
        let grid = self.grids.add(text);
        let mixed_rows = self.mixed_rows.add(text);
        let coded_rows = self.coded_rows.add(text);
        let drawing = self.drawing.add(text);
        let whole_board = whole_board::is_whole_board(text).then_some(text.line.number);
        let rows = grid.or(mixed_rows).or(coded_rows);
        match rows.or(drawing).or(whole_board) {
            Some(first_line) => Err(self.error(first_line, text)),
            None => Ok(()),
        }
    }

    /// The error for a board that starts on `first_line`, and that `text` has completed.
    fn error(&self, first_line: u64, text: &TextLine) -> Error {
        let example = self.last_row_among_words;
        if row::has_board_among_text(&text.body) {
            row::error(text.line)
        } else if example >= first_line && text.squares >= SIDE {
            let sentence = format!("{OWN_LINE}, but the rows from here have words beside them");
            Error::on_line(first_line, sentence).with_hint(Some(format!("see line {example}")))
        } else {
            Error::on_line(first_line, MISTYPED).with_hint(Some(row::error(text.line)))
        }
    }
}
