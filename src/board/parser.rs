//! From chunks of bytes to boards. It does no input or output.

use super::Board;
use super::error::Error;
use super::fast::FastPaths;
use super::grammar::{Grammar, LineKind, Mode};
use super::lines::Lines;

pub struct Parser {
    lines: Lines,
    grammar: Grammar,
    fast: FastPaths,
    last_line: Option<(u64, LineKind)>,
}

impl Parser {
    pub fn new(mode: Mode) -> Parser {
        Parser {
            lines: Lines::default(),
            grammar: Grammar::new(mode),
            fast: FastPaths::default(),
            last_line: None,
        }
    }

    /// Takes the next bytes of the input, which may end anywhere, and adds each board
    /// that they complete to `boards`.
    pub fn feed(&mut self, chunk: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
        // Each field is borrowed by itself, as a judge may compile this in an edition before
        // 2021, where a closure that names `self.grammar` would borrow all of `self`.
        let (lines, grammar, last_line) = (&mut self.lines, &mut self.grammar, &mut self.last_line);
        let mut offset = 0;
        while offset < chunk.len() {
            offset += match self.fast.take(chunk, offset, lines, grammar, boards) {
                Some(bytes) => bytes,
                None => lines.cut(&chunk[offset..], |line| {
                    *last_line = Some((line.number, grammar.take_line(line, boards)?));
                    Ok(())
                })?,
            };
        }
        Ok(())
    }

    /// Ends the input, whose last line needs no line end.
    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), Error> {
        if self.lines.is_mid_line() {
            let grammar = &mut self.grammar;
            self.lines
                .cut(b"\n", |line| grammar.take_unended_line(line, boards))?;
        }
        self.grammar.finish(boards)
    }

    /// Whether a list has had a board, and nothing has come of the next.
    pub fn is_between_boards(&self) -> bool {
        self.grammar.is_between_boards() && !self.lines.is_mid_line()
    }
}

// The full submission ends this file here.

/// What a terminal needs.
impl Parser {
    /// Whether the input has a count or may hold several boards.
    pub fn is_list(&self) -> bool {
        self.grammar.is_list()
    }

    /// Whether every expected board has been read.
    pub fn is_full(&self) -> bool {
        self.grammar.is_full()
    }

    /// The number and kind of the last line that no fast path took.
    pub fn last_line(&self) -> Option<(u64, LineKind)> {
        self.last_line
    }
}
