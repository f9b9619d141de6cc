//! The loop that reads a source and feeds the parser.

use std::io::{self, ErrorKind, Read};

use crate::board::{Board, Error, Parser};

/// The buffer starts small, as clearing a large one would slow the start.
const FIRST_CHUNK_BYTES: usize = 1024;
const CHUNK_BYTES: usize = 64 * 1024;

/// Any `Read`, or a source that needs to know how far reading has got.
pub trait Source {
    /// As `Read::read`.
    fn fill(&mut self, buffer: &mut [u8], parser: &Parser) -> io::Result<usize>;
}

impl<R: Read> Source for R {
    fn fill(&mut self, buffer: &mut [u8], _: &Parser) -> io::Result<usize> {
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
    /// The source failed. A list's earlier boards were delivered.
    Unreadable(io::Error),
    /// The callback failed.
    Undelivered(io::Error),
}

/// Reads `source` to its end. A list's boards go to `deliver` before each wait for
/// input; a lone board goes only once the rest of the input has proved sound.
pub fn read(
    source: &mut dyn Source,
    mut parser: Parser,
    mut deliver: impl FnMut(&[Board]) -> io::Result<()>,
) -> Ending {
    let (mut buffer, mut boards) = (vec![0; FIRST_CHUNK_BYTES], Vec::new());
    loop {
        let ending = match source.fill(&mut buffer, &parser) {
            Ok(0) => match parser.finish(&mut boards) {
                Ok(()) => Some(Ending::Finished),
                Err(error) => Some(Ending::Refused(error)),
            },
            Ok(length) => {
                if length > FIRST_CHUNK_BYTES / 2 {
                    buffer.resize(CHUNK_BYTES, 0);
                }
                let parsed = parser.feed(&buffer[..length], &mut boards);
                parsed.err().map(Ending::Refused)
            }
            Err(cause) if cause.kind() == ErrorKind::Interrupted => None,
            Err(cause) => Some(Ending::Unreadable(cause)),
        };
        if parser.is_list() || matches!(ending, Some(Ending::Finished)) {
            if let Err(cause) = deliver(&boards) {
                return Ending::Undelivered(cause);
            }
            boards.clear();
        }
        if let Some(ending) = ending {
            return ending;
        }
    }
}
