//! From verdicts to buffered text.

use std::io::{self, BufWriter, Write};

use crate::rules::Verdict;

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Report<W: Write> {
    output: BufWriter<W>,
}

impl<W: Write> Report<W> {
    pub fn new(output: W) -> Self {
        Report {
            output: BufWriter::with_capacity(BUFFER_BYTES, output),
        }
    }

    pub fn write(&mut self, verdict: Verdict) -> io::Result<()> {
        match verdict {
            Verdict::Valid => self.output.write_all(b"valid\n"),
            Verdict::Invalid => self.output.write_all(b"invalid\n"),
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }
}
