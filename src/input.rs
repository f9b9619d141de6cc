//! Opening a file or standard input, and naming it in errors.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow};

use crate::board::{self, Board, Mode, Reader};
use crate::utf16;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// A [`Reader`] that knows its name.
pub struct Input {
    pub name: String,
    reader: Reader<Box<dyn Read>>,
}

impl Input {
    pub fn open(path: &Path, batch: bool) -> Result<Input> {
        let is_stdin = path.as_os_str() == STDIN;
        let interactive = is_stdin && io::stdin().is_terminal();
        if interactive {
            prompt(batch);
        }
        let (name, text) = if is_stdin {
            ("<stdin>".into(), utf16::to_utf8(io::stdin().lock()))
        } else {
            (printable(path), File::open(path).and_then(utf16::to_utf8))
        };
        let text = text.with_context(|| format!("{name}: cannot read"))?;
        let reader = Reader::new(text, Mode { batch, interactive });
        Ok(Input { name, reader })
    }

    pub fn next_boards(&mut self) -> Result<Option<&[Board]>> {
        let boards = self.reader.next_boards();
        boards.map_err(|error| anyhow!("{}:{error}", self.name))
    }
}

fn prompt(batch: bool) {
    let board = "five rows of five squares, 'k' for a knight and '.' for empty";
    // The board can be judged even if the prompt cannot be shown.
    let _ = if batch {
        writeln!(io::stderr(), "Type boards of {board}, then Ctrl-D:")
    } else {
        writeln!(io::stderr(), "Type {board}:")
    };
}

/// The path on one line, with nothing in it hidden or lost.
fn printable(path: &Path) -> String {
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| {
            format!(
                "{}{}",
                board::escaped(chunk.valid()),
                chunk.invalid().escape_ascii()
            )
        })
        .collect()
}
