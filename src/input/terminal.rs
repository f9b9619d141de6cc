//! Standard input, when a person is typing it.

use std::io::{self, Read, Write};

use crate::board::{Amount, Progress, Source};

pub struct Terminal;

impl Terminal {
    pub fn prompt(amount: Amount) -> Terminal {
        let board = "five rows of five squares, 'k' for a knight and '.' for empty";
        // The board can be judged even if the prompt cannot be shown.
        let _ = match amount {
            Amount::One => writeln!(io::stderr(), "Type {board}:"),
            Amount::Any => writeln!(io::stderr(), "Type boards of {board}, then Ctrl-D:"),
        };
        Terminal
    }
}

impl Source for Terminal {
    fn fill(&mut self, buffer: &mut [u8], progress: Progress) -> io::Result<usize> {
        match progress {
            Progress::Reading => io::stdin().read(buffer),
            Progress::Complete => Ok(0),
        }
    }
}
