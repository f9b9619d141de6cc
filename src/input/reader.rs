//! The loop that reads a source and feeds the parser.

use std::io::{self, ErrorKind, Read};

use crate::board::{Board, Error, Parser};

/// The buffer starts small, as clearing a large one would slow the start.
const FIRST_CHUNK_BYTES: usize = 1024;
const CHUNK_BYTES: usize = 64 * 1024;
/// A longer list is not held back, so that memory stays flat.
const MAX_HELD_BOARDS: usize = 10_000;

/// Where bytes come from. A terminal looks at the parser to know when to stop waiting.
pub trait Source {
    /// Reads as `Read::read` does.
    fn fill(&mut self, buffer: &mut [u8], parser: &Parser) -> io::Result<usize>;

    /// Whether the writer has paused, and so may be waiting for a verdict.
    fn runs_dry(&mut self) -> bool;
}

/// A source that never pauses, such as a regular file.
impl<R: Read> Source for R {
    fn fill(&mut self, buffer: &mut [u8], _: &Parser) -> io::Result<usize> {
        self.read(buffer)
    }

    fn runs_dry(&mut self) -> bool {
        false
    }
}

/// Why an input was not judged to its end.
pub enum Refusal {
    /// A fault at one place in the text.
    Malformed(Error),
    /// A reason that concerns the input as a whole.
    Whole(String),
}

impl Refusal {
    pub fn unreadable(cause: io::Error) -> Refusal {
        Refusal::Whole(format!("cannot read: {cause}"))
    }

    /// The input's name, and then the reason.
    pub fn message(&self, name: &str) -> String {
        match self {
            Refusal::Malformed(error) => error.in_file(name),
            Refusal::Whole(reason) => format!("{name}: {reason}"),
        }
    }
}

/// Feeds all of `source` to `parser`, and hands the boards to `deliver`.
///
/// A dropped or doubled row shifts every later board, and may show only at the end. So the
/// boards are held back until the whole input has proved sound. But once a list is very
/// long, or its writer has paused between two boards, they go as they arrive.
///
/// Returns the refusal, if the input gets one. Fails only if `deliver` does.
pub fn feed(
    source: &mut dyn Source,
    mut parser: Parser,
    mut deliver: impl FnMut(&[Board]) -> io::Result<()>,
) -> io::Result<Option<Refusal>> {
    let (mut buffer, mut boards) = (vec![0; FIRST_CHUNK_BYTES], Vec::new());
    let mut is_streaming = false;
    loop {
        let length = match source.fill(&mut buffer, &parser) {
            Ok(length) => length,
            Err(cause) if cause.kind() == ErrorKind::Interrupted => continue,
            Err(cause) => return Ok(Some(Refusal::unreadable(cause))),
        };
        let has_ended = length == 0;
        let parsed = if has_ended {
            parser.finish(&mut boards)
        } else {
            parser.feed(&buffer[..length], &mut boards)
        };
        let is_over = has_ended || parsed.is_err();
        is_streaming = is_streaming
            || boards.len() > MAX_HELD_BOARDS
            || (!is_over && parser.is_between_boards() && source.runs_dry());
        if is_streaming || (has_ended && parsed.is_ok()) {
            deliver(&boards)?;
            boards.clear();
        }
        if is_over {
            return Ok(parsed.err().map(Refusal::Malformed));
        }
        if length > FIRST_CHUNK_BYTES / 2 {
            buffer.resize(CHUNK_BYTES, 0);
        }
    }
}

// The full submission ends this file here.

impl Refusal {
    pub fn reason(&self) -> String {
        match self {
            Refusal::Malformed(error) => error.to_string(),
            Refusal::Whole(reason) => reason.clone(),
        }
    }
}

#[cfg(test)]
mod tests;
