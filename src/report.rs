//! From verdicts to text.

use std::io::{self, BufWriter, Write};

use crate::options::Options;
use crate::rules::Verdict;

pub struct Report<W: Write> {
    output: BufWriter<W>,
    names_inputs: bool,
}

impl<W: Write> Report<W> {
    pub fn new(output: W, options: &Options) -> Self {
        Report {
            output: BufWriter::new(output),
            names_inputs: options.paths.len() > 1,
        }
    }

    /// Writes the verdicts and flushes, since an error or a wait for input may follow.
    pub fn write(&mut self, input_name: &str, verdicts: &[Verdict]) -> io::Result<()> {
        if self.names_inputs {
            for &verdict in verdicts {
                write!(self.output, "{input_name}: ")?;
                write_verdict(&mut self.output, verdict)?;
            }
        } else {
            // Filling a local buffer takes half the time of filling `self.output`.
            let mut text = Vec::new();
            for &verdict in verdicts {
                write_verdict(&mut text, verdict)?;
            }
            self.output.write_all(&text)?;
        }
        self.output.flush()
    }
}

fn write_verdict(output: &mut impl Write, verdict: Verdict) -> io::Result<()> {
    match verdict {
        Verdict::Valid => output.write_all(b"valid\n"),
        Verdict::Invalid => output.write_all(b"invalid\n"),
    }
}
