//! The order of an input's lines: a title, a count, then the boards' rows.

use std::mem;

use super::error::Error;
use super::lines::Line;
use super::syntax::{self, Squares};
use super::wording::quantity;
use super::{Board, SIDE};

/// How many boards an input holds, unless it gives a count.
#[derive(Clone, Copy)]
pub enum Amount {
    One,
    Any,
}

/// Where the lines so far have left off.
#[derive(Clone, Copy, Default)]
pub enum Progress {
    #[default]
    Reading,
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
    title_line: Option<u64>,
    count_line: Option<u64>,
    /// The unfinished board, how many rows it has, and where it starts.
    knights: Board,
    rows: usize,
    first_line: u64,
    /// The rows since the last blank line.
    group_rows: u64,
}

impl Parser {
    pub fn new(amount: Amount) -> Parser {
        let limit = match amount {
            Amount::One => 1,
            Amount::Any => u64::MAX,
        };
        Parser {
            limit,
            ..Parser::default()
        }
    }

    /// Whether the input is a list of boards, be it a list of one.
    pub fn is_list(&self) -> bool {
        self.limit > 1 || self.count_line.is_some()
    }

    pub fn progress(&self) -> Progress {
        if self.is_full() {
            Progress::Complete
        } else {
            Progress::Reading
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
    }

    pub fn line(&mut self, line: Line) -> Result<(), Error> {
        let (text, number) = (line.text()?, line.number);
        match syntax::first_visible(text) {
            None => self.end_group(),
            Some(offset) if self.is_full() => Err(self.surplus(text, offset, number)),
            Some(_) if self.take_heading(text, number)? => Ok(()),
            Some(_) => match syntax::squares(text, number)? {
                Squares::Row(row) => self.row(row, number),
                Squares::Whole(board) => self.whole_board(board, number),
            },
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Error> {
        match self.count_line {
            _ if self.rows > 0 => Err(self.too_few_rows("")),
            Some(line) if !self.is_full() => {
                let (found, promised) = (quantity(self.boards, "board"), self.limit);
                let sentence = format!("input has {found}, expected {promised} as this line says");
                Err(Error::on_line(line, sentence))
            }
            None if self.boards == 0 => {
                let skipped = self.skipped();
                let sentence = format!("no board, expected {SIDE} rows of {SIDE} squares{skipped}");
                Err(Error::on_line(self.title_line.unwrap_or(1), sentence))
            }
            _ => Ok(()),
        }
    }

    fn is_full(&self) -> bool {
        self.boards == self.limit
    }

    /// Takes the line if it is the title or the count, and says whether it was.
    fn take_heading(&mut self, text: &str, line: u64) -> Result<bool, Error> {
        if self.boards > 0 || self.rows > 0 || self.count_line.is_some() {
            return Ok(false);
        }
        if let Some(digits) = syntax::digits(text) {
            self.limit = digits.parse().unwrap_or(0);
            self.count_line = Some(line);
            if self.limit == 0 {
                let most = u64::MAX;
                let sentence = format!("count of boards is out of range, expected 1 to {most}");
                return Err(Error::on_line(line, sentence));
            }
        } else if self.title_line.is_none() && syntax::is_prose(text) {
            self.title_line = Some(line);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn row(&mut self, row: Board, line: u64) -> Result<(), Error> {
        self.check_group_start(line)?;
        if self.rows == 0 {
            self.first_line = line;
        }
        self.knights = self.knights.union(Board(row.0 << self.rows));
        self.rows = (self.rows + 1) % SIDE;
        self.group_rows += 1;
        if self.rows == 0 {
            self.finished.push(mem::take(&mut self.knights));
            self.boards += 1;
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
    fn end_group(&mut self) -> Result<(), Error> {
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

    /// A badly mistyped first row passes for a title, so a missing row may be there.
    fn skipped(&self) -> String {
        let mention = |line| format!(" (line {line} was skipped as a title)");
        self.title_line.map(mention).unwrap_or_default()
    }

    /// The error for a line that follows the last expected board.
    fn surplus(&self, text: &str, offset: usize, line: u64) -> Error {
        if syntax::squares(text, line).is_err() {
            let found = syntax::quoted(&text[offset..]);
            let sentence =
                format!("unexpected {found} after the board, expected the end of the input");
            return Error::after(&text[..offset], line, sentence);
        }
        let promised = quantity(self.limit, "board");
        let sentence = match self.count_line {
            Some(count_line) => {
                format!("more rows, expected only {promised} as line {count_line} says")
            }
            None => {
                "a sixth row or a second board, expected one board (use --batch for more)".into()
            }
        };
        Error::on_line(line, sentence)
    }
}
