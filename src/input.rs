//! Reading a file or standard input.

mod path;
#[clippy::msrv = "1.63"]
pub mod reader;
mod terminal;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::path::{STDIN, name, shown};
use self::path::{document_hint, is_stdin};
pub use self::reader::Refusal;
use self::reader::Source;
use self::terminal::Terminal;
use crate::board::{Board, Parser};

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
        Ok(refusal.map(|refusal| match refusal {
            Refusal::Malformed(error) => Refusal::Malformed(error.with_hint(document_hint(path))),
            other => other,
        }))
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
