//! The order of an input's lines: perhaps a count, then boards, with text around them.

use std::mem;

use super::alphabet::SQUARE_ADVICE;
use super::error::{Error, quantity};
use super::lines::Line;
use super::row::Squares;
use super::text::{Content, classify};
use super::{Board, SIDE, SQUARES};

/// More text in a row than this means the wrong file, which should end quickly.
const MAX_TEXT_LINES: usize = 1000;

/// How many boards an input holds, unless it gives a count.
#[derive(Clone, Copy)]
pub enum Amount {
    One,
    Any,
}

/// What a line was taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Count,
    Squares,
    Text,
}

#[derive(Default)]
pub struct Order {
    /// How many boards the input has held so far, and may hold.
    boards: u64,
    limit: u64,
    count_line: Option<u64>,
    /// Whether the count has as many digits as a row or a board has squares.
    count_may_be_squares: bool,
    /// The last line skipped, and how much text has come since the last board.
    text_line: Option<u64>,
    text_lines: usize,
    /// The unfinished board, how many rows it has, and where it starts.
    knights: Board,
    rows: usize,
    first_line: u64,
    /// The rows since the last blank line or text.
    group_rows: u64,
}

impl Order {
    pub fn new(amount: Amount) -> Order {
        Order {
            limit: match amount {
                Amount::One => 1,
                Amount::Any => u64::MAX,
            },
            ..Order::default()
        }
    }

    /// Whether the input is a list of boards, be it a list of one.
    pub fn is_list(&self) -> bool {
        self.limit > 1 || self.count_line.is_some()
    }

    /// How many whole boards may come next, with no line between them.
    pub fn room(&self) -> usize {
        if self.rows > 0 || self.group_rows == 1 {
            return 0;
        }
        (self.limit - self.boards).min(usize::MAX as u64) as usize
    }

    /// Counts boards that came whole, not row by row.
    pub fn count_boards(&mut self, boards: usize) {
        self.boards += boards as u64;
        self.group_rows += (boards * SIDE) as u64;
        self.text_lines = 0;
    }

    pub fn line(&mut self, line: Line, boards: &mut Vec<Board>) -> Result<Kind, Error> {
        let may_be_count = self.boards == 0 && self.rows == 0 && self.count_line.is_none();
        match classify(line, may_be_count) {
            Content::Blank => self.blank().map(|()| Kind::Blank),
            Content::Count(digits) => self.count(digits, line.number).map(|()| Kind::Count),
            Content::Text(_) if self.rows == 0 => self.text(line.number).map(|()| Kind::Text),
            Content::Broken(_) if self.is_full() => {
                let why = " after the board, expected the end of the input";
                let text = line.text()?;
                Err(Error::unexpected(text, text, line.number, why))
            }
            Content::Text(error) | Content::Broken(error) => Err(error),
            Content::Squares(_) if self.is_full() => Err(self.too_many_rows(line.number)),
            Content::Squares(Squares::Row(row)) => {
                self.row(row, line.number, boards).map(|()| Kind::Squares)
            }
            Content::Squares(Squares::Whole(board)) => self
                .whole_board(board, line.number, boards)
                .map(|()| Kind::Squares),
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Error> {
        match self.count_line {
            _ if self.rows > 0 => Err(self.too_few_rows("")),
            Some(line) if !self.is_full() => {
                let (found, promised) = (quantity(self.boards, "board"), self.limit);
                let sentence = format!("input has {found}, expected {promised} as this line says");
                Err(self.wrong_count(line, sentence))
            }
            None if self.boards == 0 => {
                let skipped = self.skipped();
                let sentence = format!("no board, expected {SIDE} rows of {SIDE} squares{skipped}");
                Err(Error::on_line(self.text_line.unwrap_or(1), sentence))
            }
            _ => Ok(()),
        }
    }

    pub fn is_full(&self) -> bool {
        self.boards == self.limit
    }

    fn count(&mut self, digits: &str, line: u64) -> Result<(), Error> {
        self.count_may_be_squares = matches!(digits.len(), SIDE | SQUARES);
        let boards = digits.parse().unwrap_or(0);
        if boards == 0 {
            let most = u64::MAX;
            let sentence = format!("count of boards is out of range, expected 1 to {most}");
            return Err(self.wrong_count(line, sentence));
        }
        (self.limit, self.count_line, self.text_lines) = (boards, Some(line), 0);
        Ok(())
    }

    fn text(&mut self, line: u64) -> Result<(), Error> {
        (self.text_line, self.group_rows) = (Some(line), 0);
        self.text_lines += 1;
        if self.text_lines > MAX_TEXT_LINES {
            let sentence = format!("over {MAX_TEXT_LINES} lines of text, expected a board");
            return Err(Error::on_line(line, sentence));
        }
        Ok(())
    }

    fn row(&mut self, row: Board, line: u64, boards: &mut Vec<Board>) -> Result<(), Error> {
        self.check_group_start(line)?;
        if self.rows == 0 {
            self.first_line = line;
        }
        self.knights = self.knights.with_row(self.rows, row);
        self.rows = (self.rows + 1) % SIDE;
        self.group_rows += 1;
        if self.rows == 0 {
            boards.push(mem::take(&mut self.knights));
            self.boards += 1;
            self.text_lines = 0;
        }
        Ok(())
    }

    fn whole_board(
        &mut self,
        board: Board,
        line: u64,
        boards: &mut Vec<Board>,
    ) -> Result<(), Error> {
        if self.rows > 0 {
            return Err(self.too_few_rows(""));
        }
        self.check_group_start(line)?;
        boards.push(board);
        self.count_boards(1);
        Ok(())
    }

    /// Among several boards, a missing row would shift all that follow. So a
    /// group of more than one row must start where a board starts...
    fn check_group_start(&self, line: u64) -> Result<(), Error> {
        if self.limit > 1 && self.group_rows == 1 && self.rows != 1 {
            let sentence = "group of rows starts in the middle of a board, \
                            expected one row or whole boards between blank lines";
            return Err(Error::on_line(line - 1, sentence));
        }
        Ok(())
    }

    /// ...and end where a board ends.
    fn blank(&mut self) -> Result<(), Error> {
        if self.limit > 1 && self.group_rows > 1 && self.rows > 0 {
            return Err(self.too_few_rows(" before a blank line"));
        }
        self.group_rows = 0;
        Ok(())
    }

    fn too_few_rows(&self, cut_short: &str) -> Error {
        let (found, skipped) = (quantity(self.rows as u64, "row"), self.skipped());
        let sentence = format!("board has {found}{cut_short}, expected {SIDE}{skipped}");
        Error::on_line(self.first_line, sentence)
    }

    /// A badly mistyped first row passes for text, so a missing row may be there.
    fn skipped(&self) -> String {
        let mention = |line| format!(" (line {line} was skipped as a title)");
        self.text_line.map(mention).unwrap_or_default()
    }

    fn wrong_count(&self, line: u64, mut sentence: String) -> Error {
        if self.count_may_be_squares && self.boards == 0 {
            sentence += &format!(" (if these are squares, {SQUARE_ADVICE})");
        }
        Error::on_line(line, sentence)
    }

    fn too_many_rows(&self, line: u64) -> Error {
        let promised = quantity(self.limit, "board");
        let sentence = match self.count_line {
            Some(count) => format!("more rows, expected only {promised} as line {count} says"),
            None => "a sixth row or a second board, expected one board \
                     (use --batch for more)"
                .into(),
        };
        Error::on_line(line, sentence)
    }
}
