//! The grammar of an input: perhaps a count, then boards, with text around them.

use std::mem;

use super::alphabet::{count_squares, is_blank, is_ruled, symbols};
use super::error::{Error, SQUARE_ADVICE, quantity};
use super::lines::Line;
use super::row::{self, Squares};
use super::side_by_side::WideLines;
use super::text::{self, Suspects};
use super::{Board, SIDE, SQUARES, lookalike};

/// More lines of text than this, one after another, mean that the wrong file was given.
const MAX_TEXT_LINES: usize = 1000;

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

/// A line that was skipped as text. A later error may name it, in case it was meant as a row.
struct SkippedLine {
    number: u64,
    /// Why it is no row, if it looks like one.
    fault: Option<String>,
    boards_before: u64,
}

#[derive(Default)]
pub struct Grammar {
    is_strict: bool,
    boards_read: u64,
    /// The count if there is one. Otherwise 1, or under `--batch` no limit.
    max_boards: u64,
    /// The line that gave the count of boards, if one did.
    count_line: Option<u64>,
    /// The text since the last row: how many lines, and what they look like.
    text_lines: usize,
    suspects: Suspects,
    last_skipped: Option<SkippedLine>,
    /// The unfinished board, how many rows it has, and where it starts.
    knights: Board,
    rows: usize,
    first_line: u64,
    /// How many rows have come one directly after another. Such rows are a group, and any
    /// blank, ruled or text line ends it.
    group_rows: u64,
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
        self.is_list() && self.boards_read > 0 && self.rows == 0 && self.wide_lines.count != SIDE
    }

    pub fn is_full(&self) -> bool {
        self.boards_read == self.max_boards
    }

    /// How many more boards the input may hold.
    pub fn boards_left(&self) -> usize {
        (self.max_boards - self.boards_read).min(usize::MAX as u64) as usize
    }

    /// `group_rows` and `unparted_rows`, each capped where more makes no difference.
    /// `None` in the middle of a board, or of what may be boards side by side.
    pub fn recent_rows(&self) -> Option<(u64, u64)> {
        let is_settled = self.rows == 0 && self.wide_lines.count == 0;
        let unparted_rows = self.unparted_rows.min(2 * SIDE as u64);
        is_settled.then_some((self.group_rows.min(2), unparted_rows))
    }

    pub fn has_skipped_since(&self, line: u64) -> bool {
        matches!(&self.last_skipped, Some(last) if last.number > line)
    }

    /// Moves past boards that a fast path has read, which added these rows to the group.
    pub fn advance(&mut self, boards: usize, group_rows: usize) {
        self.boards_read += boards as u64;
        self.group_rows += group_rows as u64;
        self.unparted_rows += group_rows as u64;
        (self.text_lines, self.suspects) = Default::default();
    }

    /// Takes the next line, and adds to `boards` if it completes one.
    pub fn take_line(&mut self, line: Line, boards: &mut Vec<Board>) -> Result<LineKind, Error> {
        let may_be_count = self.boards_read == 0 && self.rows == 0 && self.count_line.is_none();
        if line.text.chars().all(is_blank) {
            self.end_group(" before a blank line")
                .map(|()| LineKind::Blank)
        } else if let Some(digits) = may_be_count.then(|| lone_number(line.text)).flatten() {
            self.take_count(digits, line).map(|()| LineKind::Count)
        } else if let Some(squares) = row::read(line.text) {
            boards.extend(self.take_squares(squares, line)?);
            Ok(LineKind::Squares)
        } else {
            self.take_text(line)
        }
    }

    /// Takes a last line that has no line end, and so may have been cut short.
    pub fn take_unended_line(&mut self, line: Line, boards: &mut Vec<Board>) -> Result<(), Error> {
        let is_text = self.rows == 0 && row::is_heading_or_dots(line.text);
        let longest = if self.rows == 0 { SQUARES } else { SIDE };
        if !self.is_full() && !is_text && row::is_unfinished(line.text, longest) {
            let hint = "the input ends within this row, so it may have been cut";
            return Err(row::error(line).with_hint(Some(hint)));
        }
        self.take_line(line, boards).map(drop)
    }

    /// Checks that the input may end here.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.wide_lines.end()?;
        match self.count_line {
            _ if self.rows > 0 => Err(self.too_few_rows("")),
            Some(line) if !self.is_full() => {
                let (found, promised) = (quantity(self.boards_read, "board"), self.max_boards);
                let sentence = format!("input has {found}, expected {promised} as this line says");
                Err(Error::on_line(line, sentence))
            }
            None if self.boards_read == 0 => {
                let line = self.last_skipped.as_ref().map_or(1, |last| last.number);
                let sentence = format!("no board, expected {SIDE} rows of {SIDE} squares");
                Err(Error::on_line(line, sentence).with_hint(self.skipped_line_hint()))
            }
            _ => Ok(()),
        }
    }

    fn take_count(&mut self, digits: &str, line: Line) -> Result<(), Error> {
        (self.text_lines, self.suspects) = Default::default();
        // `00001` may turn out to be the first row of a board of 0 and 1.
        self.suspects.check(line, lookalike::find(line.text))?;
        let sentence = match digits.parse() {
            Ok(0) => "count of boards is 0, expected at least 1".into(),
            Err(_) => format!("count of boards is over the limit of {}", u64::MAX),
            Ok(count) => {
                (self.max_boards, self.count_line) = (count, Some(line.number));
                return Ok(());
            }
        };
        let may_be_squares = matches!(digits.len(), SIDE | SQUARES);
        let hint = may_be_squares.then(|| format!("if these are squares, {SQUARE_ADVICE}"));
        Err(Error::on_line(line.number, sentence).with_hint(hint))
    }

    fn take_squares(&mut self, squares: Squares, line: Line) -> Result<Option<Board>, Error> {
        self.wide_lines.add(&squares, line, self.boards_read)?;
        let (knights, rows) = match squares {
            _ if self.is_full() => return Err(self.too_many_rows(line.number)),
            Squares::Whole(_) if self.rows > 0 => return Err(self.too_few_rows("")),
            Squares::Whole(board) => (board, SIDE),
            Squares::Row(row) => (row, 1),
        };
        self.check_group_start(line.number)?;
        if self.rows == 0 {
            self.first_line = line.number;
        }
        self.knights = self.knights.with_rows(self.rows, knights);
        self.rows = (self.rows + rows) % SIDE;
        self.group_rows += rows as u64;
        self.unparted_rows = if rows == 1 { self.unparted_rows + 1 } else { 0 };
        self.boards_read += u64::from(self.rows == 0);
        (self.text_lines, self.suspects) = Default::default();
        Ok((self.rows == 0).then(|| mem::take(&mut self.knights)))
    }

    fn take_text(&mut self, line: Line) -> Result<LineKind, Error> {
        text::check_encoding(line)?;
        let (is_ruled, lookalikes) = (is_ruled(line.text), lookalike::find(line.text));
        let squares = count_squares(line.text);
        let is_half_squares = 2 * squares >= symbols(line.text).len().max(1);
        let is_row_like = is_half_squares || !lookalikes.is_empty();
        if self.rows > 0 && !is_ruled {
            return Err(self.interrupted_board(line, is_row_like));
        }
        // A spreadsheet or a form may have any number of empty rows.
        let has_empty_row = lookalikes.iter().any(|row| row.kinds[0] == row.kinds[1]);
        let is_dotted = is_half_squares && squares > 1;
        self.text_lines += usize::from(!(is_ruled || is_dotted || has_empty_row));
        if is_row_like || !is_ruled {
            self.suspects.check(line, lookalikes)?;
            self.last_skipped = Some(SkippedLine {
                number: line.number,
                fault: is_row_like.then(|| row::error(line).sentence),
                boards_before: self.boards_read,
            });
        }
        if self.is_strict {
            return Err(self.unwanted_text(line));
        }
        if self.text_lines > MAX_TEXT_LINES {
            let sentence = format!("over {MAX_TEXT_LINES} lines of text, expected a board");
            return Err(Error::on_line(line.number, sentence));
        }
        self.end_group(" before a ruled line")?;
        if is_ruled {
            return Ok(LineKind::Ruled);
        }
        self.unparted_rows = 0;
        self.wide_lines.end().map(|()| LineKind::Text)
    }

    /// In a list, one missing row would shift every later board. To catch that early,
    /// a group of more than one row must start where a board starts.
    fn check_group_start(&self, line: u64) -> Result<(), Error> {
        if self.max_boards > 1 && self.group_rows == 1 && self.rows != 1 {
            let sentence = "group of rows starts in the middle of a board, \
                            expected one row or whole boards between blank lines";
            return Err(Error::on_line(line - 1, sentence).with_hint(self.skipped_line_hint()));
        }
        Ok(())
    }

    /// For the same reason, a group of more than one row must end where a board ends.
    fn end_group(&mut self, cut_short: &str) -> Result<(), Error> {
        if self.max_boards > 1 && self.group_rows > 1 && self.rows > 0 {
            return Err(self.too_few_rows(cut_short));
        }
        if self.group_rows == SQUARES as u64 {
            self.wide_lines.end()?;
        }
        if mem::take(&mut self.group_rows) > 1 {
            self.unparted_rows = 0;
        }
        Ok(())
    }

    /// Names the last skipped line, since a mistyped first row can pass for text. Prose
    /// with a whole board after it was most likely a heading, and is not named.
    fn skipped_line_hint(&self) -> Option<String> {
        let last = self.last_skipped.as_ref()?;
        let skipped = format!("line {} was skipped", last.number);
        match &last.fault {
            Some(fault) => Some(format!("{skipped}: {fault}")),
            None => (last.boards_before == self.boards_read).then(|| skipped + " as text"),
        }
    }

    /// A slip among boards that run together shows only after the last of them. Six rows
    /// are one board with a doubled row, so it takes more to suspect an earlier board.
    fn slip_hint(&self) -> Option<&'static str> {
        let hint = "a row may be missing or doubled in an earlier board: \
                    blank lines between boards, and nowhere else, will locate it";
        (self.unparted_rows > SIDE as u64 + 1).then_some(hint)
    }

    fn interrupted_board(&self, line: Line, is_row_like: bool) -> Error {
        let (error, skipped) = (row::error(line), self.skipped_line_hint());
        if is_row_like {
            // This is just a mistyped row, and none is missing, unless another was skipped.
            let is_after_row_like =
                matches!(&self.last_skipped, Some(last) if last.fault.is_some());
            return error.with_hint(skipped.filter(|_| is_after_row_like));
        }
        let rows = quantity(self.rows as u64, "row");
        let error = error.with_hint(Some(format!("the board has {rows} so far")));
        error.with_hint(skipped).with_hint(self.slip_hint())
    }

    fn unwanted_text(&self, line: Line) -> Error {
        let error = if self.is_full() {
            let why = " after the board, expected the end of the input";
            Error::unexpected(line.number, line.text, 0, why)
        } else {
            row::error(line)
        };
        error.with_hint(Some("--strict skips no text"))
    }

    fn too_few_rows(&self, cut_short: &str) -> Error {
        let found = quantity(self.rows as u64, "row");
        let sentence = format!("board has {found}{cut_short}, expected {SIDE}");
        let error = Error::on_line(self.first_line, sentence).with_hint(self.skipped_line_hint());
        error.with_hint(self.slip_hint())
    }

    fn too_many_rows(&self, line: u64) -> Error {
        let promised = quantity(self.max_boards, "board");
        let sentence = match self.count_line {
            Some(count) => format!("more rows, expected only {promised} as line {count} says"),
            _ => "a sixth row or a second board, expected one board (use --batch for more)".into(),
        };
        Error::on_line(line, sentence).with_hint(self.slip_hint())
    }
}

/// The digits of a number alone on its line, to which a spreadsheet may add empty cells.
fn lone_number(text: &str) -> Option<&str> {
    let is_padding = |c| is_blank(c) || c == '"';
    let rest = text.trim_start_matches(is_padding);
    let digits = rest.trim_end_matches(|c| is_padding(c) || matches!(c, ',' | ';'));
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(digits)
}
