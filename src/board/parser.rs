//! The order of an input's lines: perhaps a count, then boards, with text around them.

use std::mem;

use super::alphabet::SQUARE_ADVICE;
use super::error::Error;
use super::lines::Line;
use super::squares::Squares;
use super::syntax::{Kind, classify};
use super::wording::quantity;
use super::{Board, SIDE, SQUARES};

/// More text in a row than this means the wrong file, which should end quickly.
const MAX_TEXT_LINES: usize = 1000;

/// How many boards an input holds, unless it gives a count.
#[derive(Clone, Copy)]
#[repr(u64)]
pub enum Amount {
    One = 1,
    Any = u64::MAX,
}

/// The latest line's kind and number, for a source that talks to a person.
#[derive(Clone, Copy, Default)]
pub enum Progress {
    #[default]
    Reading,
    Blank(u64),
    Text(u64),
    Count(u64),
    /// Every expected board is in.
    Complete,
}

#[derive(Default)]
pub struct Parser {
    /// Boards that await delivery.
    pub finished: Vec<Board>,
    /// How many boards the input has held so far, and may hold.
    boards: u64,
    limit: u64,
    count_line: Option<u64>,
    /// Whether the count has as many digits as a row or a board has squares.
    count_may_be_squares: bool,
    /// The last line skipped, and how much text has come since the last board.
    text_line: Option<u64>,
    text_lines: usize,
    latest: Progress,
    /// The unfinished board, how many rows it has, and where it starts.
    knights: Board,
    rows: usize,
    first_line: u64,
    /// The rows since the last blank line or text.
    group_rows: u64,
}

impl Parser {
    pub fn new(amount: Amount) -> Parser {
        Parser {
            limit: amount as u64,
            ..Parser::default()
        }
    }

    /// Whether the input is a list of boards, be it a list of one.
    pub fn is_list(&self) -> bool {
        self.limit > 1 || self.count_line.is_some()
    }

    /// Tells of each line once at most.
    pub fn progress(&mut self) -> Progress {
        if self.is_full() {
            Progress::Complete
        } else {
            mem::take(&mut self.latest)
        }
    }

    /// How many whole boards may come next, with no line between them.
    pub fn room(&self) -> usize {
        if self.rows > 0 || self.group_rows == 1 {
            return 0;
        }
        (self.limit - self.boards).min(usize::MAX as u64) as usize
    }

    /// Counts boards that went into `finished` whole, not row by row.
    pub fn count_boards(&mut self, boards: usize) {
        self.boards += boards as u64;
        self.group_rows += (boards * SIDE) as u64;
        self.text_lines = 0;
    }

    pub fn line(&mut self, line: Line) -> Result<(), Error> {
        let may_be_count = self.boards == 0 && self.rows == 0 && self.count_line.is_none();
        match classify(line, may_be_count) {
            Kind::Blank => self.blank(line.number),
            Kind::Count(digits) => self.count(digits, line.number),
            Kind::Text(_) if self.rows == 0 => self.text(line.number),
            Kind::Broken(_) if self.is_full() => {
                let why = " after the board, expected the end of the input";
                let text = line.text()?;
                Err(Error::unexpected(text, text, line.number, why))
            }
            Kind::Text(error) | Kind::Broken(error) => Err(error),
            Kind::Squares(_) if self.is_full() => Err(self.too_many_rows(line.number)),
            Kind::Squares(Squares::Row(row)) => self.row(row, line.number),
            Kind::Squares(Squares::Whole(board)) => self.whole_board(board, line.number),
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

    fn is_full(&self) -> bool {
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
        self.latest = Progress::Count(line);
        Ok(())
    }

    fn text(&mut self, line: u64) -> Result<(), Error> {
        (self.text_line, self.group_rows) = (Some(line), 0);
        self.latest = Progress::Text(line);
        self.text_lines += 1;
        if self.text_lines > MAX_TEXT_LINES {
            let sentence = format!("over {MAX_TEXT_LINES} lines of text, expected a board");
            return Err(Error::on_line(line, sentence));
        }
        Ok(())
    }

    fn row(&mut self, row: Board, line: u64) -> Result<(), Error> {
        self.check_group_start(line)?;
        if self.rows == 0 {
            self.first_line = line;
        }
        self.knights.0 |= row.0 << self.rows;
        self.rows = (self.rows + 1) % SIDE;
        self.group_rows += 1;
        if self.rows == 0 {
            self.finished.push(mem::take(&mut self.knights));
            self.boards += 1;
            self.text_lines = 0;
        }
        Ok(())
    }

    fn whole_board(&mut self, board: Board, line: u64) -> Result<(), Error> {
        if self.rows > 0 {
            return Err(self.too_few_rows(""));
        }
        self.check_group_start(line)?;
        self.finished.push(board);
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
    fn blank(&mut self, line: u64) -> Result<(), Error> {
        if self.limit > 1 && self.group_rows > 1 && self.rows > 0 {
            return Err(self.too_few_rows(" before a blank line"));
        }
        self.group_rows = 0;
        self.latest = Progress::Blank(line);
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
