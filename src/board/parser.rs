//! The order of an input's lines: a title, a count, then the boards' rows.

use super::draft::Draft;
use super::error::{Error, Problem};
use super::lines::Line;
use super::syntax::{self, Squares};
use super::{Board, SIDE};

#[derive(Default)]
pub struct Parser {
    title_line: Option<u64>,
    count_line: Option<u64>,
    /// The most boards that the input may hold.
    limit: u64,
    boards: u64,
    draft: Draft,
    /// The rows since the last blank line.
    group_rows: u64,
}

impl Parser {
    pub fn new(batch: bool) -> Parser {
        Parser {
            limit: if batch { u64::MAX } else { 1 },
            ..Parser::default()
        }
    }

    /// Whether the input is a list of boards, be it a list of one.
    pub fn is_list(&self) -> bool {
        self.limit > 1 || self.count_line.is_some()
    }

    pub fn is_full(&self) -> bool {
        self.boards == self.limit
    }

    /// How many whole boards may come next, with no line between them.
    pub fn room(&self) -> usize {
        if self.draft.rows > 0 || self.group_rows == 1 {
            return 0;
        }
        (self.limit - self.boards).min(usize::MAX as u64) as usize
    }

    /// Notes boards that came whole, not row by row.
    pub fn count_boards(&mut self, boards: usize) {
        self.boards += boards as u64;
        self.group_rows += (boards * SIDE) as u64;
    }

    /// Takes the next line, and returns the board that it completes.
    pub fn line(&mut self, line: Line) -> Result<Option<Board>, Error> {
        match syntax::first_mark(line.text) {
            None => self.end_group().map(|()| None),
            Some(mark) if self.is_full() => Err(self.surplus(line, mark)),
            Some(_) if self.take_heading(line)? => Ok(None),
            Some(_) => match syntax::squares(line)? {
                Squares::Row(row) => self.row(row, line.number),
                Squares::Whole(board) => self.whole_board(board, line.number).map(Some),
            },
        }
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Error> {
        let title = self.title_line;
        match self.count_line {
            _ if self.draft.rows > 0 => Err(self.too_few_rows()),
            Some(line) if !self.is_full() => {
                let (found, promised) = (self.boards, self.limit);
                Err(Problem::TooFewBoards { found, promised }.on_line(line))
            }
            None if self.boards == 0 => Err(Problem::NoBoard { title }.on_line(title.unwrap_or(1))),
            _ => Ok(()),
        }
    }

    /// Takes the line if it is the title or the count, and says whether it was.
    fn take_heading(&mut self, line: Line) -> Result<bool, Error> {
        if self.boards > 0 || self.draft.rows > 0 || self.count_line.is_some() {
            return Ok(false);
        }
        if let Some(digits) = syntax::digits(line.text) {
            self.limit = match digits.parse() {
                Ok(0) | Err(_) => return Err(Problem::CountOutOfRange.on_line(line.number)),
                Ok(count) => count,
            };
            self.count_line = Some(line.number);
        } else if self.title_line.is_none() && syntax::is_prose(line.text) {
            self.title_line = Some(line.number);
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn row(&mut self, row: Board, line: u64) -> Result<Option<Board>, Error> {
        self.check_group_start(line)?;
        self.group_rows += 1;
        let board = self.draft.add(row, line);
        self.boards += u64::from(board.is_some());
        Ok(board)
    }

    fn whole_board(&mut self, board: Board, line: u64) -> Result<Board, Error> {
        if self.draft.rows > 0 {
            return Err(self.too_few_rows());
        }
        self.check_group_start(line)?;
        self.count_boards(1);
        Ok(board)
    }

    /// Among several boards, a missing row would shift all that follow. So a
    /// group of more than one row must start where a board starts...
    fn check_group_start(&self, line: u64) -> Result<(), Error> {
        if self.limit > 1 && self.group_rows == 1 && self.draft.rows != 1 {
            return Err(Problem::GroupStartsMidBoard.on_line(line - 1));
        }
        Ok(())
    }

    /// ...and end where a board ends.
    fn end_group(&mut self) -> Result<(), Error> {
        let (rows, title) = (self.draft.rows, self.title_line);
        if self.limit > 1 && self.group_rows > 1 && rows > 0 {
            return Err(Problem::ShortGroup { rows, title }.on_line(self.draft.first_line));
        }
        self.group_rows = 0;
        Ok(())
    }

    fn too_few_rows(&self) -> Error {
        let (rows, title) = (self.draft.rows, self.title_line);
        Problem::TooFewRows { rows, title }.on_line(self.draft.first_line)
    }

    /// The error for a line that follows the last expected board.
    fn surplus(&self, line: Line, (offset, mark): (usize, char)) -> Error {
        let promised = self.limit;
        match (syntax::squares(line), self.count_line) {
            (Err(_), _) => Problem::TrailingText(mark).after(&line.text[..offset], line.number),
            (Ok(_), None) => Problem::SecondBoard.on_line(line.number),
            (Ok(_), Some(count_line)) => Problem::TooManyBoards {
                promised,
                count_line,
            }
            .on_line(line.number),
        }
    }
}
