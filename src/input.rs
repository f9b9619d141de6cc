//! Reading and naming a file or standard input.

#[clippy::msrv = "1.63"]
pub mod reader;
mod terminal;

use std::fmt;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::reader::{Ending, Source};
use self::terminal::Terminal;
use crate::board::{self, Board, Mode, Parser, escaped};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// Why an input was not judged to its end.
pub enum Refusal {
    Malformed(board::Error),
    Unreadable(io::Error),
    /// After an error, standard input could resume in mid-board, and every verdict would be wrong.
    SpentStdin,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Refusal::Malformed(error) => error.fmt(f),
            Refusal::Unreadable(cause) => write!(f, "cannot read: {cause}"),
            Refusal::SpentStdin => f.write_str("not read again after an error"),
        }
    }
}

/// Hands the boards at `path` to `deliver`. Fails only if that does.
pub fn read(
    path: &Path,
    mode: Mode,
    deliver: impl FnMut(&[Board]) -> io::Result<()>,
) -> io::Result<Option<Refusal>> {
    let ending = match open(path, mode) {
        Ok(mut source) => reader::read(&mut *source, Parser::new(mode), deliver),
        Err(cause) => Ending::Unreadable(cause),
    };
    match ending {
        Ending::Finished => Ok(None),
        Ending::Refused(error) => Ok(Some(Refusal::Malformed(error))),
        Ending::Unreadable(cause) => Ok(Some(Refusal::Unreadable(cause))),
        Ending::Undelivered(error) => Err(error),
    }
}

fn open(path: &Path, mode: Mode) -> io::Result<Box<dyn Source>> {
    Ok(if path.as_os_str() != STDIN {
        Box::new(decoded(File::open(path)?))
    } else if io::stdin().is_terminal() {
        Box::new(Terminal::prompt(mode))
    } else {
        Box::new(decoded(io::stdin()))
    })
}

/// Converts UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes it.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .build(input)
}

/// Whether the path leads to standard input, under any of its usual names.
pub fn is_stdin(path: &Path) -> bool {
    matches!(path.to_str(), Some(STDIN | "/dev/stdin" | "/dev/fd/0"))
}

pub fn name(path: &Path) -> String {
    match path.to_str() {
        Some(STDIN) => "<stdin>".to_owned(),
        Some("") => "''".to_owned(),
        _ => shown(path),
    }
}

/// The path on one line, with nothing in it hidden or lost.
pub fn shown(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| escaped(chunk.valid()) + &chunk.invalid().escape_ascii().to_string())
        .collect()
}
