//! Opening and naming a file or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use crate::board::{Mode, Reader, escaped};
use crate::utf16;

/// The path that stands for standard input.
pub const STDIN: &str = "-";

pub fn open(path: &Path, batch: bool) -> io::Result<Reader<impl Read>> {
    let is_stdin = path.as_os_str() == STDIN;
    let interactive = is_stdin && io::stdin().is_terminal();
    if interactive {
        prompt(batch);
    }
    let text = if is_stdin {
        utf16::to_utf8(io::stdin().lock())?
    } else {
        utf16::to_utf8(File::open(path)?)?
    };
    Ok(Reader::new(text, Mode { batch, interactive }))
}

/// The path on one line, with nothing in it hidden or lost.
pub fn name(path: &Path) -> String {
    if path.as_os_str() == STDIN {
        return "<stdin>".to_owned();
    }
    let chunks = path.as_os_str().as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| escaped(chunk.valid()) + &chunk.invalid().escape_ascii().to_string())
        .collect()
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
