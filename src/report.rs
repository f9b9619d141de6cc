//! From verdicts to text.

use std::io::{self, BufWriter, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::anyhow;

use crate::board::Board;
use crate::explain;
use crate::input::Refusal;
use crate::options::Options;
use crate::rules::Verdict;

/// The next boards of an input.
pub struct Judged<'a> {
    pub written: &'a [Board],
    /// Those that were not handed out, and a verdict for each.
    pub boards: &'a [Board],
    pub verdicts: &'a [Verdict],
}

/// Prints the results. For each input, `boards` is called any number of times, and then
/// `end` once. They fail only if standard output does.
pub trait Report {
    fn boards(&mut self, name: &str, judged: Judged) -> io::Result<()>;
    fn end(&mut self, name: &str, refusal: Option<Refusal>) -> io::Result<()>;
}

/// A verdict for each board on standard output, and refusals on standard error.
pub struct Listing {
    output: BufWriter<Box<dyn Write>>,
    names_inputs: bool,
    explains: bool,
    colour: bool,
    /// What goes before the next verdict: a blank line, once one has been explained.
    separator: &'static str,
}

impl Listing {
    pub fn new(options: &Options) -> Listing {
        let colour = options.explain && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let stdout: Box<dyn Write> = if colour {
            // This translates the colour codes for older Windows consoles.
            Box::new(anstream::stdout().lock())
        } else {
            Box::new(io::stdout().lock())
        };
        Listing {
            output: BufWriter::new(stdout),
            names_inputs: options.paths.len() > 1,
            explains: options.explain,
            colour,
            separator: "",
        }
    }
}

impl Report for Listing {
    /// Writes and flushes, since an error or a wait for input may follow.
    fn boards(&mut self, name: &str, judged: Judged) -> io::Result<()> {
        if !self.names_inputs && !self.explains {
            self.output.write_all(&bare_lines(judged.verdicts))?;
            return self.output.flush();
        }
        for (&board, verdict) in judged.boards.iter().zip(judged.verdicts) {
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

    fn end(&mut self, name: &str, refusal: Option<Refusal>) -> io::Result<()> {
        if let Some(refusal) = refusal {
            complain(anyhow!(refusal.message(name)));
        }
        Ok(())
    }
}

pub fn complain(error: anyhow::Error) {
    // One write keeps the line whole. If it fails, the status still tells.
    let _ = io::stderr().write_all(format!("nineknights: {error:#}\n").as_bytes());
}

/// One verdict a line. Both are copied at the same width, which avoids a branch that the
/// processor could not predict.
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
