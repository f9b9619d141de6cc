//! From chunks of bytes to boards. It does no input or output.

use super::Board;
use super::error::Error;
use super::fast::FastPaths;
use super::lines::Lines;
use super::order::{LineKind, Mode, Order};

pub struct Parser {
    lines: Lines,
    order: Order,
    fast: FastPaths,
    last_line: Option<(u64, LineKind)>,
}

impl Parser {
    pub fn new(mode: Mode) -> Parser {
        Parser {
            lines: Lines::default(),
            order: Order::new(mode),
            fast: FastPaths::default(),
            last_line: None,
        }
    }

    /// Takes the next bytes of the input, which may end anywhere, and adds each board
    /// that they complete to `boards`.
    pub fn feed(&mut self, chunk: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
        let mut offset = 0;
        while offset < chunk.len() {
            let (lines, order) = (&mut self.lines, &mut self.order);
            offset += match self.fast.take(chunk, offset, lines, order, boards) {
                Some(bytes) => bytes,
                None => self.read_line(&chunk[offset..], boards)?,
            };
        }
        Ok(())
    }

    /// Reads up to the first line end in `text`. Returns how many bytes it took.
    fn read_line(&mut self, text: &[u8], boards: &mut Vec<Board>) -> Result<usize, Error> {
        let (order, last_line) = (&mut self.order, &mut self.last_line);
        self.lines.cut(text, |line| {
            *last_line = Some((line.number, order.take_line(line, boards)?));
            Ok(())
        })
    }

    /// Ends the input, whose last line needs no line end.
    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), Error> {
        if self.lines.is_mid_line() {
            let order = &mut self.order;
            self.lines
                .cut(b"\n", |line| order.take_unended_line(line, boards))?;
        }
        self.order.finish()
    }

    /// Whether the input has a count or may hold several boards.
    pub fn is_list(&self) -> bool {
        self.order.is_list()
    }

    /// Whether every expected board has been read.
    pub fn is_full(&self) -> bool {
        self.order.is_full()
    }

    /// The number and kind of the last line that no fast path took.
    pub fn last_line(&self) -> Option<(u64, LineKind)> {
        self.last_line
    }
}
