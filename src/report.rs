//! From verdicts to text.

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};

use crate::board::Board;
use crate::explain;
use crate::options::Options;
use crate::rules::Verdict;

pub struct Report {
    output: BufWriter<Box<dyn Write>>,
    names_inputs: bool,
    explains: bool,
    colour: bool,
    /// What goes before the next verdict: a blank line, once one has been explained.
    separator: &'static str,
}

impl Report {
    /// A report on standard output.
    pub fn new(options: &Options) -> Report {
        let colour = options.explain && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write> = if colour {
            // This translates the colour codes for older Windows consoles.
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(io::stdout().lock())
        };
        Report {
            output: BufWriter::new(stdout),
            names_inputs: options.paths.len() > 1,
            explains: options.explain,
            colour,
            separator: "",
        }
    }

    /// Writes and flushes, since an error or a wait for input may follow.
    pub fn write(&mut self, name: &str, boards: &[Board], verdicts: &[Verdict]) -> io::Result<()> {
        if !self.names_inputs && !self.explains {
            self.output.write_all(&bare_lines(verdicts))?;
            return self.output.flush();
        }
        for (&board, verdict) in boards.iter().zip(verdicts) {
            self.output.write_all(self.separator.as_bytes())?;
            if self.names_inputs {
                write!(self.output, "{name}: ")?;
            }
            self.output.write_all(verdict.line().as_bytes())?;
            if self.explains {
                explain::write(&mut self.output, board, self.colour)?;
                self.separator = "\n";
            }
        }
        self.output.flush()
    }
}

/// One verdict a line, with no branch on the verdict: a processor cannot predict it.
fn bare_lines(verdicts: &[Verdict]) -> Vec<u8> {
    const WIDTH: usize = 8;
    let mut text = vec![0; WIDTH * verdicts.len()];
    let mut length = 0;
    for verdict in verdicts {
        // The next line overwrites the padding.
        let (padded, used) = match verdict {
            Verdict::Valid => (b"valid\n  ", 6),
            Verdict::Invalid => (b"invalid\n", 8),
        };
        text[length..length + WIDTH].copy_from_slice(padded);
        length += used;
    }
    text.truncate(length);
    text
}
