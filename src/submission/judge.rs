//! Reads boards from standard input and prints one verdict a line.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use crate::board::{Error, Mode, Reader};
use crate::rules::{Verdict, judge};

enum Failure {
    Input(Error),
    Output(io::Error),
}

fn main() -> ExitCode {
    let message = match judge_stdin() {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Input(error)) => format!("<stdin>:{error}"),
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::from(141);
        }
        Err(Failure::Output(error)) => format!("<stdout>: cannot write: {error}"),
    };
    // If the message cannot be written, the status still tells.
    let _ = writeln!(io::stderr(), "nineknights: {message}");
    ExitCode::from(2)
}

fn judge_stdin() -> Result<(), Failure> {
    let mut reader = Reader::new(io::stdin(), Mode::default());
    // Dropping this flushes it, so the verdicts before an error are printed.
    let mut output = BufWriter::new(io::stdout());
    while reader.refill().map_err(Failure::Input)? {
        while let Some(board) = reader.next_board().map_err(Failure::Input)? {
            let line = match judge(board) {
                Verdict::Valid => "valid\n",
                Verdict::Invalid => "invalid\n",
            };
            output.write_all(line.as_bytes()).map_err(Failure::Output)?;
        }
        output.flush().map_err(Failure::Output)?;
    }
    Ok(())
}
