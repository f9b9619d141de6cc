//! From chunks of bytes to boards. It does no input or output.

use super::error::Error;
use super::layout::Layout;
use super::lines::Lines;
use super::order::{Kind, Mode, Order};
use super::{Board, SIDE, exact};

/// A layout is learnt from one board in so many, or a list that keeps changing would be slow.
const BOARDS_PER_LESSON: usize = 64;

/// All that the reading of a board can depend on, besides its bytes and the count.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Seam {
    after_cr: bool,
    /// The checks on groups tell only none, one and more apart.
    group_rows: u64,
}

/// A layout that led from a seam back to the same, so that it does so every time.
struct Repeat {
    layout: Layout,
    seam: Seam,
    lines: u64,
}

pub struct Parser {
    lines: Lines,
    order: Order,
    last_line: Option<(u64, Kind)>,
    repeat: Option<Repeat>,
    boards_until_lesson: usize,
}

impl Parser {
    pub fn new(mode: Mode) -> Parser {
        Parser {
            lines: Lines::default(),
            order: Order::new(mode),
            last_line: None,
            repeat: None,
            boards_until_lesson: 0,
        }
    }

    /// Takes the next bytes of the input, which may end anywhere.
    pub fn feed(&mut self, mut chunk: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
        // The rest of the chunk, the seam and the line count when a board last ended.
        let mut mark: Option<(&[u8], Seam, u64)> = None;
        while !chunk.is_empty() {
            let before = boards.len();
            chunk = match self.short_cut(chunk, boards) {
                Some(rest) => rest,
                None => self.read_line(chunk, boards)?,
            };
            let taken = boards.len() - before;
            if let (1, Some((start, seam, line))) = (taken, mark) {
                self.learn(&start[..start.len() - chunk.len()], seam, line);
            }
            if taken > 0 {
                mark = self.seam().map(|seam| (chunk, seam, self.lines.ended()));
            }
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

    fn read_line<'a>(
        &mut self,
        chunk: &'a [u8],
        boards: &mut Vec<Board>,
    ) -> Result<&'a [u8], Error> {
        let (order, last_line) = (&mut self.order, &mut self.last_line);
        self.lines.cut(chunk, |line| {
            *last_line = Some((line.number, order.line(line, boards)?));
            Ok(())
        })
    }

    /// The state between two boards, unless a board or a line is unfinished.
    fn seam(&self) -> Option<Seam> {
        let (after_cr, group_rows) = (self.lines.is_after_cr(), self.order.group_rows()?.min(2));
        (!self.lines.is_mid_line()).then_some(Seam {
            after_cr,
            group_rows,
        })
    }

    /// Takes whole boards by a fast path, if one fits, and returns the rest of the chunk.
    fn short_cut<'a>(&mut self, chunk: &'a [u8], boards: &mut Vec<Board>) -> Option<&'a [u8]> {
        let (seam, room) = (self.seam()?, self.order.room());
        // After a lone row, five more would be a group that starts in mid-board.
        if seam.group_rows != 1 {
            if let (taken @ 1.., rest) = exact::take(chunk, room, boards) {
                self.lines.count((taken * SIDE) as u64, false);
                self.order.count_boards(taken, taken * SIDE);
                return Some(rest);
            }
        }
        let repeat = self.repeat.as_ref().filter(|repeat| repeat.seam == seam)?;
        let (taken, rest) = repeat.layout.take(chunk, room, boards);
        if taken == 0 {
            return None;
        }
        self.lines.count(taken as u64 * repeat.lines, seam.after_cr);
        self.order.count_boards(taken, 0);
        Some(rest)
    }

    /// Considers the bytes of the board just read, which began at this seam and line count.
    fn learn(&mut self, span: &[u8], seam: Seam, line: u64) {
        if self.boards_until_lesson > 0 {
            self.boards_until_lesson -= 1;
        } else if self.seam() == Some(seam) && !self.order.has_skipped_since(line) {
            let lines = self.lines.ended() - line;
            self.repeat = Layout::learn(span).map(|layout| Repeat {
                layout,
                seam,
                lines,
            });
            self.boards_until_lesson = BOARDS_PER_LESSON - 1;
        }
    }
}
