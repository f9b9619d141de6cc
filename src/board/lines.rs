//! From chunks of bytes to numbered lines, in bounded memory.

use std::mem;

use super::SIDE;
use super::alphabet::is_blank;
use super::error::Error;

const MAX_LINE_BYTES: usize = 4096;
/// A mail program puts this before each line that it quotes, even a blank one.
const QUOTE_MARK: char = '>';

/// A line without its line end. Spaces replace any quote marks at its start, so that it reads
/// as it did before it was quoted, and keeps its columns.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    pub is_quoted: bool,
}

#[derive(Default)]
pub struct Lines {
    /// How many lines have ended.
    ended: u64,
    /// What has arrived of the next line, which may span several chunks.
    partial: Vec<u8>,
    /// Whether the last byte was a CR. It ended its line, so an LF after it ends no other.
    after_cr: bool,
}

impl Lines {
    /// Takes a chunk up to its first line end, and gives `take` the line if that
    /// completes one. Returns how many bytes it took.
    pub fn cut(
        &mut self,
        chunk: &[u8],
        take: impl FnOnce(Line) -> Result<(), Error>,
    ) -> Result<usize, Error> {
        if mem::take(&mut self.after_cr) && chunk.starts_with(b"\n") {
            return Ok(1);
        }
        let line_end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (head, tail) = chunk.split_at(line_end.unwrap_or(chunk.len()));
        self.partial.extend_from_slice(head);
        let number = self.ended + 1;
        if self.partial.len() > MAX_LINE_BYTES {
            let sentence =
                format!("line is over {MAX_LINE_BYTES} bytes, expected a row of {SIDE} squares");
            return Err(Error::on_line(number, sentence));
        }
        if tail.is_empty() {
            return Ok(head.len());
        }
        let mut text = String::from_utf8_lossy(&self.partial);
        let margin = text.chars().take_while(|&c| c == QUOTE_MARK || is_blank(c));
        let quote_marks = margin.filter(|&c| c == QUOTE_MARK).count();
        let is_quoted = quote_marks > 0;
        if is_quoted {
            text = text.replacen(QUOTE_MARK, " ", quote_marks).into();
        }
        take(Line {
            number,
            text: &text,
            is_quoted,
        })?;
        self.partial.clear();
        (self.ended, self.after_cr) = (number, tail[0] == b'\r');
        Ok(head.len() + 1)
    }

    pub fn is_mid_line(&self) -> bool {
        !self.partial.is_empty()
    }
}

// The full submission ends this file here.

/// What the fast paths need.
impl Lines {
    /// Moves past lines that a fast path has read.
    pub fn advance(&mut self, lines: u64, after_cr: bool) {
        self.ended += lines;
        self.after_cr = after_cr;
    }

    pub fn ended(&self) -> u64 {
        self.ended
    }

    pub fn is_after_cr(&self) -> bool {
        self.after_cr
    }
}
