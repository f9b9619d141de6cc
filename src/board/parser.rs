//! From chunks of bytes to boards. It does no input or output.

use super::error::Error;
use super::lines::Lines;
use super::order::{Kind, Mode, Order};
use super::{Board, SIDE, exact};

pub struct Parser {
    lines: Lines,
    order: Order,
    last_line: Option<(u64, Kind)>,
}

impl Parser {
    pub fn new(mode: Mode) -> Parser {
        Parser {
            lines: Lines::default(),
            order: Order::new(mode),
            last_line: None,
        }
    }

    /// Takes the next bytes of the input, which may end anywhere.
    pub fn feed(&mut self, mut chunk: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
        let (lines, order, last_line) = (&mut self.lines, &mut self.order, &mut self.last_line);
        while !chunk.is_empty() {
            let room = if lines.is_mid_line() { 0 } else { order.room() };
            chunk = match exact::take(chunk, room, boards) {
                (0, _) => lines.cut(chunk, |line| {
                    *last_line = Some((line.number, order.line(line, boards)?));
                    Ok(())
                })?,
                (taken, rest) => {
                    lines.count(taken * SIDE);
                    order.count_boards(taken);
                    rest
                }
            };
        }
        Ok(())
    }

    /// Ends the input, whose last line needs no line end.
    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), Error> {
        if self.lines.is_mid_line() {
            self.feed(b"\n", boards)?;
        }
        self.order.finish()
    }

    /// Whether the input is a list of boards, be it a list of one.
    pub fn is_list(&self) -> bool {
        self.order.is_list()
    }

    /// Whether every expected board is in.
    pub fn is_full(&self) -> bool {
        self.order.is_full()
    }

    /// The number and kind of the last line that was read on its own.
    pub fn last_line(&self) -> Option<(u64, Kind)> {
        self.last_line
    }
}
