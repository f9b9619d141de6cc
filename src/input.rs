//! Reading a file or standard input.

mod path;
#[clippy::msrv = "1.63"]
pub mod reader;
mod stream;
mod terminal;

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub use self::path::{STDIN, name, shown};
use self::path::{document_remedy, is_stdin};
pub use self::reader::Refusal;
use self::reader::Source;
use self::stream::Stream;
use self::terminal::Terminal;
use crate::board::{Board, Parser};

/// Reads the inputs of one run, in turn.
#[derive(Default)]
pub struct Inputs {
    has_stdin_failed: bool,
    /// Kept between inputs, as it may have read the first line of the next.
    keyboard: Option<Stream>,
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
        // After an error, standard input could resume in mid-board, and give wrong verdicts.
        if self.has_stdin_failed && is_stdin(path) {
            let reason = "not read again after an error";
            return Ok(Some(Refusal::Whole(reason.into())));
        }
        let refusal = match self.open(path, &parser) {
            Ok(mut source) => reader::feed(&mut *source, parser, deliver)?,
            Err(cause) => Some(Refusal::unreadable(cause)),
        };
        self.has_stdin_failed |= refusal.is_some() && is_stdin(path);
        Ok(refusal.map(|refusal| match refusal {
            Refusal::Malformed(error) => {
                Refusal::Malformed(error.with_remedy_first(document_remedy(path)))
            }
            other => other,
        }))
    }

    fn open(&mut self, path: &Path, parser: &Parser) -> io::Result<Box<dyn Source + '_>> {
        let file = if path.as_os_str() != STDIN {
            File::open(path)?
        } else if io::stdin().is_terminal() {
            let start = || Stream::new(io::stdin());
            let keyboard = self.keyboard.get_or_insert_with(start);
            return Ok(Box::new(Terminal::prompt(keyboard, parser)));
        } else {
            stdin_as_file()?
        };
        Ok(if file.metadata().is_ok_and(|about| about.is_file()) {
            Box::new(decoded(file))
        } else {
            Box::new(Stream::new(decoded(file)))
        })
    }
}

/// Adds the remedy, if a folder was named in place of its files.
pub fn with_folder_hint(refusal: Refusal, path: &Path) -> Refusal {
    if is_stdin(path) || !path.is_dir() {
        return refusal;
    }
    let (reason, files) = (refusal.reason(), shown(&path.join("*")));
    Refusal::Whole(format!("{reason} (for the files in it, write {files})"))
}

/// Only a `File` can say whether it is a regular file or a pipe.
fn stdin_as_file() -> io::Result<File> {
    #[cfg(unix)]
    let copy = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let copy = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    copy.map(File::from)
}

/// Converts UTF-16 with a byte-order mark, as Windows PowerShell's `>` writes it.
pub fn decoded(input: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}
