//! Opening and naming a file or standard input.

#[clippy::msrv = "1.63"]
pub mod reader;
mod terminal;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::reader::Source;
use self::terminal::Terminal;
use crate::board::{Mode, escaped};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub fn open(path: &Path, mode: Mode) -> io::Result<Box<dyn Source>> {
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
