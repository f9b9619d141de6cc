//! From chunks of bytes to numbered lines, in bounded memory.

use std::mem;

use super::SIDE;
use super::error::Error;

const MAX_LINE_BYTES: usize = 4096;

/// A line without its line end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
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
        let text = &String::from_utf8_lossy(&self.partial);
        take(Line { number, text })?;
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
