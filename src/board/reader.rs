//! From a stream of bytes to boards.

use std::io::{self, ErrorKind, Read};

use super::error::Error;
use super::lines::Lines;
use super::parser::{Amount, Parser, Progress};
use super::{Board, SIDE, exact};

/// The buffer starts small, as clearing a large one would slow the start.
const FIRST_CHUNK_BYTES: usize = 1024;
const CHUNK_BYTES: usize = 64 * 1024;

/// Any `Read`, or a source that needs to know how far reading has got.
pub trait Source {
    /// As `Read::read`.
    fn fill(&mut self, buffer: &mut [u8], progress: Progress) -> io::Result<usize>;
}

impl<R: Read> Source for R {
    fn fill(&mut self, buffer: &mut [u8], _: Progress) -> io::Result<usize> {
        self.read(buffer)
    }
}

/// How reading ended.
#[must_use]
pub enum Ending {
    /// Every board was delivered.
    Finished,
    /// The input is at fault. A list's earlier boards were delivered.
    Refused(Error),
    /// The callback failed.
    Undelivered(io::Error),
}

/// Reads `source` to its end. A list's boards go to `deliver` before each wait for
/// input; a lone board goes only once the rest of the input has proved sound.
pub fn read(
    source: &mut dyn Source,
    amount: Amount,
    mut deliver: impl FnMut(&[Board]) -> io::Result<()>,
) -> Ending {
    let (mut lines, mut parser) = (Lines::default(), Parser::new(amount));
    let mut buffer = vec![0; FIRST_CHUNK_BYTES];
    loop {
        let ending = match source.fill(&mut buffer, parser.progress()) {
            Ok(0) => Some(finish(&mut lines, &mut parser)),
            Ok(length) => {
                if length == FIRST_CHUNK_BYTES {
                    buffer.resize(CHUNK_BYTES, 0);
                }
                let parsed = parse(&buffer[..length], &mut lines, &mut parser);
                parsed.err().map(Ending::Refused)
            }
            Err(cause) if cause.kind() == ErrorKind::Interrupted => None,
            Err(cause) => Some(Ending::Refused(lines.unreadable(cause))),
        };
        if parser.is_list() || matches!(ending, Some(Ending::Finished)) {
            if let Err(cause) = deliver(&parser.finished) {
                return Ending::Undelivered(cause);
            }
            parser.finished.clear();
        }
        if let Some(ending) = ending {
            return ending;
        }
    }
}

fn parse(mut chunk: &[u8], lines: &mut Lines, parser: &mut Parser) -> Result<(), Error> {
    while !chunk.is_empty() {
        let is_mid_line = lines.is_mid_line();
        let room = if is_mid_line { 0 } else { parser.room() };
        chunk = match exact::take(chunk, room, &mut parser.finished) {
            (0, _) => lines.cut(chunk, |line| parser.line(line))?,
            (boards, rest) => {
                lines.count(boards * SIDE);
                parser.count_boards(boards);
                rest
            }
        };
    }
    Ok(())
}

fn finish(lines: &mut Lines, parser: &mut Parser) -> Ending {
    let missing_line_end: &[u8] = if lines.is_mid_line() { b"\n" } else { b"" };
    match parse(missing_line_end, lines, parser).and_then(|()| parser.finish()) {
        Ok(()) => Ending::Finished,
        Err(error) => Ending::Refused(error),
    }
}
