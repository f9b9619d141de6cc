//! The grammar of an input: perhaps a count, then boards, with text around them.
//! `groups` says where blank lines may stand, and `spoilt_row` which text was meant as a row.
//! `faults` words the errors, `blame` chooses among those for a short board, and `hints` guesses
//! at their causes.

mod blame;
mod faults;
mod groups;
mod hints;
mod spoilt_row;

use self::groups::Group;
use self::spoilt_row::is_spoilt_row;
use super::alphabet::is_blank;
use super::error::Error;
use super::lines::Line;
use super::row::{self, Squares};
use super::side_by_side::WideLines;
use super::text::{Passage, TextLine};
use super::{Board, SIDE, SQUARES};

/// What an input may hold. By default: one board or a counted list, with text around.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// Any number of boards, unless the input gives a count.
    pub batch: bool,
    /// Nothing but rows, blank lines and a count.
    pub strict: bool,
}

/// What a line was taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    Blank,
    Ruled,
    Count,
    Squares,
    Text,
}

/// A line that was skipped as text, but may have been meant as a row. A later error may name it.
/// If it is a spoilt row, it also decides a refusal: four rows directly below it take no fifth.
struct LastSkipped {
    number: u64,
    /// Its text, if that looks like a row.
    row_like: Option<String>,
    is_spoilt_row: bool,
    boards_before: u64,
}

impl LastSkipped {
    fn row_like_line(&self) -> Option<Line<'_>> {
        Some(Line {
            number: self.number,
            text: self.row_like.as_deref()?,
            is_quoted: false,
        })
    }
}

#[derive(Default)]
pub struct Grammar {
    is_strict: bool,
    boards_read: u64,
    /// The count if there is one. Otherwise 1, or under `--batch` no limit.
    max_boards: u64,
    /// The line that gave the count of boards, if one did.
    count_line: Option<u64>,
    /// The count as it is written.
    count_digits: String,
    passage: Passage,
    /// The number of the last line that a passage took. It serves the fast paths, which must
    /// learn no layout with such a line in it.
    last_in_passage: u64,
    last_skipped: Option<LastSkipped>,
    /// The unfinished or waiting board, how many rows it has, and where it starts.
    knights: Board,
    rows: usize,
    first_line: u64,
    group: Group,
    /// How many rows have come since the layout last showed that a board starts.
    unparted_rows: u64,
    wide_lines: WideLines,
}

impl Grammar {
    pub fn new(mode: Mode) -> Grammar {
        Grammar {
            is_strict: mode.strict,
            max_boards: if mode.batch { u64::MAX } else { 1 },
            ..Grammar::default()
        }
    }

    pub fn is_list(&self) -> bool {
        self.max_boards > 1 || self.count_line.is_some()
    }

    pub fn is_between_boards(&self) -> bool {
        let has_ended_board = self.boards_read > 0 && !self.is_mid_board();
        self.is_list() && has_ended_board && !self.wide_lines.may_be_side_by_side()
    }

    /// Whether a board has some of its rows, but not all.
    fn needs_rows(&self) -> bool {
        self.rows > 0
    }

    fn is_mid_board(&self) -> bool {
        self.needs_rows() || self.is_board_waiting()
    }

    pub fn is_full(&self) -> bool {
        self.boards_read == self.max_boards
    }

    /// Takes the next line, and adds to `boards` if it completes one.
    pub fn take_line(&mut self, line: Line, boards: &mut Vec<Board>) -> Result<LineKind, Error> {
        if line.text.chars().all(is_blank) {
            self.end_group(" before a blank line", boards)?;
            Ok(LineKind::Blank)
        } else if let Some(digits) = self.count_on(line) {
            self.take_count(digits, line)?;
            Ok(LineKind::Count)
        } else if let Some(squares) = row::read(line.text) {
            self.take_squares(squares, line)?;
            if !self.needs_rows() {
                self.end_board(boards);
            }
            Ok(LineKind::Squares)
        } else {
            self.take_text(&TextLine::new(line)?, boards)
        }
    }

    /// Takes a last line that has no line end, and so may have been cut short. Part of a row is
    /// an error there. But after a whole board, a heading (`K`, `K.`, `(K)`) is just text, and
    /// so is a line of six dots or more.
    pub fn take_unended_line(&mut self, line: Line, boards: &mut Vec<Board>) -> Result<(), Error> {
        let passes_for_text = !self.needs_rows() && row::is_heading_or_dots(line.text);
        let longest = if self.needs_rows() { SIDE } else { SQUARES };
        if !self.is_full() && !passes_for_text && row::is_unfinished(line.text, longest) {
            return Err(faults::cut_row(line));
        }
        self.take_line(line, boards).map(drop)
    }

    /// Checks that the input may end here, and adds any board that was waiting to `boards`.
    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), Error> {
        self.wide_lines.end()?;
        match self.count_line {
            _ if self.needs_rows() => Err(self.unfinished_board()),
            Some(line) if !self.is_full() => Err(self.too_few_boards(line)),
            None if self.boards_read == 0 => Err(self.no_board()),
            _ => self.end_group("", boards),
        }
    }

    /// The digits of the count, which is the first unquoted lone number above the first row.
    fn count_on<'a>(&self, line: Line<'a>) -> Option<&'a str> {
        let is_opening = self.boards_read == 0 && !self.needs_rows() && self.count_line.is_none();
        if is_opening && !line.is_quoted {
            lone_number(line.text)
        } else {
            None
        }
    }

    fn take_count(&mut self, digits: &str, line: Line) -> Result<(), Error> {
        self.passage = Passage::default();
        // `00001` may turn out to be the first row of a board of 0 and 1.
        self.passage.check_for_board(&TextLine::new(line)?)?;
        self.max_boards = match digits.parse() {
            Ok(0) => return Err(faults::zero_count(digits, line)),
            Ok(count) => count,
            Err(_) => return Err(faults::huge_count(digits, line)),
        };
        self.count_line = Some(line.number);
        self.count_digits = digits.to_owned();
        Ok(())
    }

    fn take_squares(&mut self, squares: Squares, line: Line) -> Result<(), Error> {
        self.wide_lines.add(&squares, line, self.boards_read)?;
        self.check_group_may_grow(line.number)?;
        let (knights, rows) = match squares {
            _ if self.is_full() => return Err(self.too_many_rows(line.number)),
            Squares::Whole(_) if self.needs_rows() => return Err(self.unfinished_board()),
            Squares::Whole(board) => (board, SIDE),
            Squares::Row(row) => (row, 1),
        };
        if !self.needs_rows() {
            self.first_line = line.number;
        }
        self.knights = self.knights.with_rows(self.rows, knights);
        self.rows = (self.rows + rows) % SIDE;
        self.group.rows += rows as u64;
        self.unparted_rows = if rows == 1 { self.unparted_rows + 1 } else { 0 };
        self.passage = Passage::default();
        Ok(())
    }

    fn take_text(&mut self, text: &TextLine, boards: &mut Vec<Board>) -> Result<LineKind, Error> {
        if self.needs_rows() && !text.is_ruled {
            return Err(self.interrupted_board(text));
        }
        // A border such as `+---+---+` hides nothing, but `-----` may be an empty row.
        if !text.is_ruled || text.is_row_like() {
            self.skip(text)?;
        }
        if self.is_strict {
            return Err(self.unwanted_text(text.line));
        }
        self.check_group_may_end(text)?;
        // Any text ends the group, but only a ruled line gets here with a board still short.
        self.end_group(" before a ruled line", boards)?;
        if text.is_ruled {
            return Ok(LineKind::Ruled);
        }
        self.unparted_rows = 0;
        self.wide_lines.end()?;
        Ok(LineKind::Text)
    }

    fn skip(&mut self, text: &TextLine) -> Result<(), Error> {
        self.last_in_passage = text.line.number;
        // A ruled line below four rows must not make us forget the spoilt row above them.
        let is_last_still_needed = self.spoilt_first_row().is_some();
        // An error should name a table's header, and not the `|---|---|` under it.
        let is_worth_naming = !blame::is_underline(text);
        if is_worth_naming && !is_last_still_needed {
            self.last_skipped = Some(LastSkipped {
                number: text.line.number,
                row_like: text.is_row_like().then(|| text.line.text.to_owned()),
                is_spoilt_row: is_spoilt_row(text),
                boards_before: self.boards_read,
            });
        }
        self.passage.skip(text)
    }
}

/// The digits of a number alone on its line, to which a spreadsheet may add empty cells.
fn lone_number(text: &str) -> Option<&str> {
    let is_padding = |c| is_blank(c) || c == '"';
    let rest = text.trim_start_matches(is_padding);
    let digits = rest.trim_end_matches(|c| is_padding(c) || matches!(c, ',' | ';'));
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}

// The full submission ends this file here.

/// What the fast paths need.
impl Grammar {
    /// How many more boards the input may hold.
    pub fn boards_left(&self) -> usize {
        (self.max_boards - self.boards_read).min(usize::MAX as u64) as usize
    }

    /// The group's rows and `unparted_rows`, each capped where more makes no difference.
    /// `None` in the middle of a board, or of what may be boards side by side.
    pub fn recent_rows(&self) -> Option<(u64, u64)> {
        let is_settled = !self.is_mid_board() && self.wide_lines.is_empty();
        let unparted_rows = self.unparted_rows.min(2 * SIDE as u64);
        is_settled.then_some((self.group.rows.min(2), unparted_rows))
    }

    pub fn has_skipped_since(&self, line: u64) -> bool {
        self.last_in_passage > line
    }

    /// Moves past boards that a fast path has read, which added these rows to the group.
    pub fn advance(&mut self, boards: usize, group_rows: usize) {
        self.boards_read += boards as u64;
        self.group.rows += group_rows as u64;
        self.unparted_rows += group_rows as u64;
        self.passage = Passage::default();
    }
}
