//! Standard input, when a person is typing or pasting it.

use std::io::{self, Write};

use super::reader::Source;
use super::stream::Stream;
use crate::board::{LineKind, Parser};

const END_KEYS: &str = if cfg!(windows) {
    "Ctrl-Z and Enter"
} else {
    "Ctrl-D"
};

pub struct Terminal<'a> {
    keyboard: &'a mut Stream,
    ended: bool,
    /// The last line that `fill` has seen, so that no line gets a second notice.
    noted: Option<(u64, LineKind)>,
}

impl<'a> Terminal<'a> {
    pub fn prompt(keyboard: &'a mut Stream, parser: &Parser) -> Terminal<'a> {
        let board = "five rows of five squares, 'k' for a knight and '.' for empty";
        say(if parser.is_list() {
            format!("Type boards of {board}, then {END_KEYS}:")
        } else {
            format!("Type {board}:")
        });
        Terminal {
            keyboard,
            ended: false,
            noted: None,
        }
    }

    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.ended {
            return Ok(0);
        }
        let length = self.keyboard.read(buffer)?;
        self.ended = length == 0;
        Ok(length)
    }
}

impl Source for Terminal<'_> {
    /// A terminal gives one line a read, so this sees every line.
    fn fill(&mut self, buffer: &mut [u8], parser: &Parser) -> io::Result<usize> {
        let skipped = |line, why| format!("Line {line} was skipped: it is {why}.");
        let news = parser.last_line().filter(|&last| self.noted != Some(last));
        self.noted = parser.last_line();
        match news {
            _ if parser.is_full() => self.ended = self.runs_dry(),
            Some((line, LineKind::Count)) => {
                say(format!("Line {line} was taken as a count of boards."))
            }
            Some((line, LineKind::Text)) => say(skipped(line, "not a row")),
            // These get a notice only after a pause, as a paste may have one after each row.
            Some((line, LineKind::Ruled)) if self.runs_dry() => say(skipped(line, "not a row")),
            Some((line, LineKind::Blank)) if self.runs_dry() => say(skipped(line, "blank")),
            _ => {}
        }
        self.read(buffer)
    }

    fn runs_dry(&mut self) -> bool {
        self.keyboard.runs_dry()
    }
}

/// After an error, takes in the rest of a paste, which the shell would run as commands.
impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        while !self.ended && !self.runs_dry() {
            self.ended |= self.read(&mut [0; 4096]).is_err();
        }
    }
}

fn say(line: String) {
    // The board can be judged even if this cannot be shown.
    let _ = io::stderr().write_all((line + "\n").as_bytes());
}
