//! From chunks of bytes to numbered lines, in bounded memory.

use std::{mem, str};

use super::SIDE;
use super::error::Error;

const MAX_LINE_BYTES: usize = 4096;
pub const ENCODINGS: &str = "expected text in UTF-8, or UTF-16 with a byte-order mark";

/// A line without its line end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub bytes: &'a [u8],
}

impl<'a> Line<'a> {
    #[inline]
    pub fn text(self) -> Result<&'a str, Error> {
        str::from_utf8(self.bytes).map_err(|error| {
            let (before, damage) = self.bytes.split_at(error.valid_up_to());
            let sentence = format!("unexpected byte 0x{:02X}: {ENCODINGS}", damage[0]);
            Error::after(&String::from_utf8_lossy(before), self.number, sentence)
        })
    }

    /// The text, with each byte that is not UTF-8 standing for a character of its own.
    pub fn guessed_text(self) -> String {
        let (mut text, mut rest) = (String::new(), self.bytes);
        while let Err(error) = str::from_utf8(rest) {
            let (sound, damage) = rest.split_at(error.valid_up_to());
            text += &String::from_utf8_lossy(sound);
            text.push(char::from(damage[0]));
            rest = &damage[1..];
        }
        text + &String::from_utf8_lossy(rest)
    }
}

#[derive(Default)]
pub struct Lines {
    /// How many lines have ended.
    ended: u64,
    /// What has arrived of the next line, which may span several chunks.
    partial: Vec<u8>,
    /// A CR ends its line without waiting to see whether an LF follows.
    after_cr: bool,
}

impl Lines {
    /// Takes a chunk up to its first line end, gives `take` the line if that
    /// completes one, and returns the rest of the chunk.
    pub fn cut<'a>(
        &mut self,
        chunk: &'a [u8],
        take: impl FnOnce(Line) -> Result<(), Error>,
    ) -> Result<&'a [u8], Error> {
        if mem::take(&mut self.after_cr) && chunk.starts_with(b"\n") {
            return Ok(&chunk[1..]);
        }
        let line_end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (head, tail) = chunk.split_at(line_end.unwrap_or(chunk.len()));
        self.partial.extend_from_slice(head);
        let line = self.current();
        if line.bytes.len() > MAX_LINE_BYTES {
            let sentence =
                format!("line is over {MAX_LINE_BYTES} bytes, expected a row of {SIDE} squares");
            return Err(Error::on_line(line.number, sentence));
        }
        if tail.is_empty() {
            return Ok(tail);
        }
        take(line)?;
        self.partial.clear();
        self.ended += 1;
        self.after_cr = tail[0] == b'\r';
        Ok(&tail[1..])
    }

    /// Counts lines that were read elsewhere, the last of which ended in LF.
    pub fn count(&mut self, lines: usize) {
        self.ended += lines as u64;
        self.after_cr = false;
    }

    pub fn is_mid_line(&self) -> bool {
        !self.partial.is_empty()
    }

    fn current(&self) -> Line<'_> {
        let number = self.ended + 1;
        // As in an editor, a file's byte-order mark takes no column.
        let bytes = match &self.partial[..] {
            [0xEF, 0xBB, 0xBF, rest @ ..] if number == 1 => rest,
            all => all,
        };
        Line { number, bytes }
    }
}
