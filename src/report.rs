//! From verdicts to buffered text.

use std::io::{self, BufWriter, Write};

use crate::options::Options;
use crate::rules::Verdict;

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Report<W: Write> {
    output: BufWriter<W>,
    names_inputs: bool,
}

impl<W: Write> Report<W> {
    pub fn new(output: W, options: &Options) -> Self {
        Report {
            output: BufWriter::with_capacity(BUFFER_BYTES, output),
            names_inputs: options.paths.len() > 1,
        }
    }

    pub fn write(&mut self, input_name: &str, verdict: Verdict) -> io::Result<()> {
        if self.names_inputs {
            write!(self.output, "{input_name}: ")?;
        }
        match verdict {
            Verdict::Valid => self.output.write_all(b"valid\n"),
            Verdict::Invalid => self.output.write_all(b"invalid\n"),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
