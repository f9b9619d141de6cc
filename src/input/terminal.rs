//! Standard input, when a person is typing or pasting it.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::reader::Source;
use crate::board::{LineKind, Parser};

/// Longer than the gaps within a paste, and too short for a person to notice.
const PAUSE: Duration = Duration::from_millis(50);

const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub struct Terminal {
    ended: bool,
    /// The last line that `fill` has seen, so that no line gets a second notice.
    noted: Option<(u64, LineKind)>,
}

impl Terminal {
    pub fn prompt(parser: &Parser) -> Terminal {
        let board = "five rows of five squares, 'k' for a knight and '.' for empty";
        say(if parser.is_list() {
            format!("Type boards of {board}, then {END_KEYS}:")
        } else {
            format!("Type {board}:")
        });
        Terminal {
            ended: false,
            noted: None,
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let length = io::stdin().read(buffer)?;
        self.ended = length == 0;
        Ok(length)
    }
}

impl Source for Terminal {
    /// A terminal gives one line a read, so this sees every line.
    fn fill(&mut self, buffer: &mut [u8], parser: &Parser) -> io::Result<usize> {
        let skipped = |line, why| format!("Line {line} was skipped: it is {why}.");
        let news = parser.last_line().filter(|&last| self.noted != Some(last));
        self.noted = parser.last_line();
        match news {
            _ if parser.is_full() => self.ended = !more_comes(None)?,
            None | Some((_, LineKind::Squares)) => {}
            Some((line, LineKind::Count)) => {
                say(format!("Line {line} was taken as a count of boards."))
            }
            Some((line, LineKind::Text)) => say(skipped(line, "not a row")),
            // These get a notice only after a pause, as a paste may have one after each row.
            Some((line, LineKind::Ruled)) => {
                self.ended = !more_comes(Some(skipped(line, "not a row")))?
            }
            Some((line, LineKind::Blank)) => {
                self.ended = !more_comes(Some(skipped(line, "blank")))?
            }
        }
        self.read(buffer)
    }
}

/// After an error, takes in the rest of a paste, which the shell would run as commands.
impl Drop for Terminal {
    fn drop(&mut self) {
        while !self.ended && more_comes(None).unwrap_or(false) {
            self.ended |= self.read(&mut [0; 4096]).is_err();
        }
    }
}

/// Whether more input comes. With no notice, a pause means no. With one, it shows the
/// notice after the pause and keeps waiting.
fn more_comes(notice: Option<String>) -> io::Result<bool> {
    let (sender, receiver) = mpsc::channel();
    // A read has no time limit, so a thread does it. What it reads stays in stdin's buffer.
    let watch = move || sender.send(io::stdin().lock().fill_buf().map(|bytes| !bytes.is_empty()));
    thread::Builder::new().spawn(watch)?;
    match (receiver.recv_timeout(PAUSE), notice) {
        (Ok(answer), _) => answer,
        (Err(_), None) => Ok(false),
        (Err(_), Some(notice)) => {
            say(notice);
            receiver.recv().map_err(io::Error::other)?
        }
    }
}

fn say(line: String) {
    // The board can be judged even if this cannot be shown.
    let _ = io::stderr().write_all((line + "\n").as_bytes());
}
