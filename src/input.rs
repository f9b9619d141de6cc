//! Reading and naming a file or standard input.

#[clippy::msrv = "1.63"]
pub mod reader;
mod terminal;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::reader::Refusal;
use self::reader::Source;
use self::terminal::Terminal;
use crate::board::{Board, Parser, escaped};

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// Reads the inputs of one run, in turn.
#[derive(Default)]
pub struct Inputs {
    has_stdin_failed: bool,
}

impl Inputs {
    /// Feeds the text at `path` to `parser`, and hands the boards to `deliver`.
    /// Returns the refusal, if the input gets one. Fails only if `deliver` does.
    pub fn feed(
        &mut self,
        path: &Path,
        parser: Parser,
        deliver: impl FnMut(&[Board]) -> io::Result<()>,
    ) -> io::Result<Option<Refusal>> {
        if self.has_stdin_failed && is_stdin(path) {
            return Ok(Some(Refusal::StdinAlreadyFailed));
        }
        let refusal = match open(path, &parser) {
            Ok(mut source) => reader::feed(&mut *source, parser, deliver)?,
            Err(cause) => Some(Refusal::Unreadable(cause)),
        };
        self.has_stdin_failed |= refusal.is_some() && is_stdin(path);
        Ok(refusal)
    }
}

fn open(path: &Path, parser: &Parser) -> io::Result<Box<dyn Source>> {
    Ok(if path.as_os_str() != STDIN {
        Box::new(decoded(File::open(path)?))
    } else if io::stdin().is_terminal() {
        Box::new(Terminal::prompt(parser))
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
fn is_stdin(path: &Path) -> bool {
    matches!(path.to_str(), Some(STDIN | "/dev/stdin" | "/dev/fd/0"))
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    match path.to_str() {
        Some(STDIN) => "<stdin>".to_owned(),
        _ => shown(path),
    }
}

/// The path on one line, with nothing in it hidden or lost.
pub fn shown(path: &Path) -> String {
    if path.as_os_str().is_empty() {
        return "''".to_owned();
    }
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| escaped(chunk.valid()) + &chunk.invalid().escape_ascii().to_string())
        .collect()
}
