//! From bytes to numbered lines of text, in bounded memory.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::{mem, str};

use super::error::{Error, Problem};

const BUFFER_BYTES: usize = 64 * 1024;
const MAX_LINE_BYTES: usize = 4096;

/// A line without its line end.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
}

pub struct Lines<R> {
    input: BufReader<R>,
    input_ended: bool,
    /// What has arrived of line `number`, which may take several reads.
    partial: Vec<u8>,
    number: u64,
    /// Holds the last whole line while the caller borrows it.
    whole: Vec<u8>,
    /// A CR ends its line without waiting to see whether an LF follows.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Lines {
            input: BufReader::with_capacity(BUFFER_BYTES, input),
            input_ended: false,
            partial: Vec::new(),
            number: 1,
            whole: Vec::new(),
            after_cr: false,
        }
    }

    /// Waits for more bytes, and says whether the input ended instead.
    pub fn refill(&mut self) -> Result<bool, Error> {
        match self.input.fill_buf() {
            Ok(bytes) => self.input_ended = bytes.is_empty(),
            Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
            Err(cause) => {
                let before = String::from_utf8_lossy(shown(&self.partial, self.number));
                return Err(Problem::Unreadable(cause).after(&before, self.number));
            }
        }
        Ok(self.input_ended)
    }

    /// The next line, if all of it has arrived. Never waits.
    pub fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let met_line_end = self.take_through_line_end();
        let number = self.number;
        if shown(&self.partial, number).len() > MAX_LINE_BYTES {
            return Err(Problem::LongLine(MAX_LINE_BYTES).on_line(number));
        }
        let is_whole = met_line_end || (self.input_ended && !self.partial.is_empty());
        if !is_whole {
            return Ok(None);
        }
        mem::swap(&mut self.partial, &mut self.whole);
        self.partial.clear();
        self.number += 1;
        decode(shown(&self.whole, number), number).map(Some)
    }

    /// The buffered bytes, or none if they continue a line.
    pub fn peek(&mut self) -> &[u8] {
        self.finish_crlf();
        if self.partial.is_empty() {
            self.input.buffer()
        } else {
            &[]
        }
    }

    /// Skips peeked lines, the last of which ends in LF.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.input.consume(bytes);
        self.number += lines as u64;
    }

    /// Moves buffered bytes to `partial`, and says whether a line end stopped it.
    fn take_through_line_end(&mut self) -> bool {
        self.finish_crlf();
        let buffered = self.input.buffer();
        let line_end = buffered
            .iter()
            .position(|byte| matches!(byte, b'\n' | b'\r'));
        let length = line_end.unwrap_or(buffered.len());
        self.partial.extend_from_slice(&buffered[..length]);
        self.after_cr |= buffered.get(length) == Some(&b'\r');
        self.input.consume(length + usize::from(line_end.is_some()));
        line_end.is_some()
    }

    fn finish_crlf(&mut self) {
        if let Some(&next) = self.input.buffer().first() {
            let completes_crlf = mem::take(&mut self.after_cr) && next == b'\n';
            self.input.consume(usize::from(completes_crlf));
        }
    }
}

/// The part of a line that an editor shows: a file's byte-order mark takes no column.
fn shown(bytes: &[u8], number: u64) -> &[u8] {
    match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] if number == 1 => rest,
        _ => bytes,
    }
}

fn decode(bytes: &[u8], number: u64) -> Result<Line<'_>, Error> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let (before, damage) = bytes.split_at(error.valid_up_to());
        Problem::NotText(damage[0]).after(&String::from_utf8_lossy(before), number)
    })?;
    Ok(Line { number, text })
}
