//! From a stream of bytes to boards.

use std::io::Read;

use super::Board;
use super::error::Error;
use super::lines::Lines;
use super::parser::Parser;

/// How to read an input.
#[derive(Clone, Copy, Default)]
pub struct Mode {
    /// Take any number of boards, unless the input gives a count.
    pub batch: bool,
    /// Someone is typing: stop at the last expected row, not at the end of the input.
    pub interactive: bool,
}

/// Reads boards in rounds: `refill` once, then `next_board` until it gives `None`.
///
/// Only `refill` waits, so a caller that flushes its output after each round
/// never keeps an answer from someone who is waiting for it.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    interactive: bool,
    /// A lone board, kept back until the rest of the input has proved blank.
    held: Option<Board>,
    done: bool,
}

impl<R: Read> Reader<R> {
    pub fn new(input: R, mode: Mode) -> Self {
        Reader {
            lines: Lines::new(input),
            parser: Parser::new(mode.batch),
            interactive: mode.interactive,
            held: None,
            done: false,
        }
    }

    /// Waits for more input. Gives `false` once there is nothing left to do.
    pub fn refill(&mut self) -> Result<bool, Error> {
        if !self.done {
            self.lines.refill()?;
        }
        Ok(!self.done)
    }

    /// The next board in the input that has already arrived.
    pub fn next_board(&mut self) -> Result<Option<Board>, Error> {
        while let Some(board) = self.parse_board()? {
            self.done = self.interactive && self.parser.is_full();
            if self.done || self.parser.is_list() {
                return Ok(Some(board));
            }
            self.held = Some(board);
        }
        if self.lines.is_exhausted() {
            self.done = true;
            self.parser.finish()?;
            return Ok(self.held.take());
        }
        Ok(None)
    }

    fn parse_board(&mut self) -> Result<Option<Board>, Error> {
        while !self.done {
            match self.lines.next_line()? {
                None => break,
                Some(line) => {
                    if let Some(board) = self.parser.line(line)? {
                        return Ok(Some(board));
                    }
                }
            }
        }
        Ok(None)
    }
}
