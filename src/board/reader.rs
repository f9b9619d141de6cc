//! From a stream of bytes to boards.

use std::io::Read;

use super::error::Error;
use super::exact::{CRLF, Exact, LF};
use super::lines::Lines;
use super::parser::Parser;
use super::{Board, SIDE};

/// How to read an input.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// Take any number of boards, unless the input gives a count.
    pub batch: bool,
    /// Someone is typing: stop at the last expected row, not at the end of the input.
    pub interactive: bool,
}

pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    interactive: bool,
    boards: Vec<Board>,
    /// How reading ended, kept until the boards before that are handed out.
    ending: Option<Result<(), Error>>,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, mode: Mode) -> Self {
        Reader {
            lines: Lines::new(input),
            parser: Parser::new(mode.batch),
            interactive: mode.interactive,
            boards: Vec::new(),
            ending: None,
        }
    }

    /// The next boards, or `None` at the end. It never waits while it has boards
    /// of a list to give, so flushing after each call keeps no answer back.
    pub fn next_boards(&mut self) -> Result<Option<&[Board]>, Error> {
        if let Some(ending) = self.ending.take() {
            return ending.map(|()| None);
        }
        self.boards.clear();
        // A lone board counts only once the rest of the input has proved blank.
        while self.ending.is_none() && (self.boards.is_empty() || !self.parser.is_list()) {
            self.ending = match self.read_once() {
                Ok(false) => None,
                Ok(true) => Some(self.parser.finish()),
                Err(error) if self.parser.is_list() => Some(Err(error)),
                Err(error) => return Err(error),
            };
        }
        Ok(Some(&self.boards))
    }

    /// Waits for input, parses all that came, and says whether that was the last.
    fn read_once(&mut self) -> Result<bool, Error> {
        let input_ended = self.lines.refill()?;
        loop {
            if self.parser.room() > 0 {
                self.take_exact_boards::<LF>();
                self.take_exact_boards::<CRLF>();
            }
            if self.interactive && self.parser.is_full() {
                return Ok(true);
            }
            match self.lines.next_line()? {
                Some(line) => self.boards.extend(self.parser.line(line)?),
                None => return Ok(input_ended),
            }
        }
    }

    // Inlined, this hottest loop would have to share its registers.
    #[inline(never)]
    fn take_exact_boards<const LINE_END: u64>(&mut self) {
        let length = Exact::<LINE_END>::BYTES;
        let before = self.boards.len();
        let texts = self
            .lines
            .peek()
            .chunks_exact(length)
            .take(self.parser.room());
        self.boards
            .extend(texts.map_while(Exact::<LINE_END>::board));
        let taken = self.boards.len() - before;
        self.lines.skip(taken * length, taken * SIDE);
        self.parser.count_boards(taken);
    }
}
