use std::io::{self, BufReader, BufWriter, ErrorKind, Read, Stdin, Write};
use std::process::ExitCode;

use crate::board::{Mode, Parser};
use crate::input::reader::{self, Source};
use crate::rules::judge;

/// Room for the longest list of plain rows that `reader` holds back.
const INPUT_BYTES: usize = 512 * 1024;

struct Input(BufReader<Stdin>);

impl Source for Input {
    fn fill(&mut self, buffer: &mut [u8], _: &Parser) -> io::Result<usize> {
        self.0.read(buffer)
    }

    /// Waiting to see if more comes would take a thread, which a judge may forbid.
    fn runs_dry(&mut self) -> bool {
        self.0.buffer().is_empty()
    }
}

/// Reads boards from standard input and prints one verdict a line.
fn main() -> ExitCode {
    let mut input = Input(BufReader::with_capacity(INPUT_BYTES, io::stdin()));
    let mut output = BufWriter::new(io::stdout());
    let parser = Parser::new(Mode::default());
    let outcome = reader::feed(&mut input, parser, |boards| {
        for &board in boards {
            output.write_all(judge(board).line().as_bytes())?;
        }
        output.flush()
    });
    let message = match outcome {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(refusal)) => refusal.message("<stdin>"),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::from(141),
        Err(error) => format!("<stdout>: cannot write: {error}"),
    };
    // If the message cannot be written, the status still tells.
    let _ = writeln!(io::stderr(), "nineknights: {message}");
    ExitCode::from(2)
}
