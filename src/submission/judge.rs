//! Reads boards from standard input and prints one verdict a line.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use crate::board::{Mode, Reader};
use crate::rules::{Verdict, judge};

fn main() -> ExitCode {
    let message = match judge_stdin() {
        Ok(None) => return ExitCode::SUCCESS,
        Ok(Some(bad_input)) => format!("<stdin>:{bad_input}"),
        Err(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::from(141),
        Err(error) => format!("<stdout>: cannot write: {error}"),
    };
    // If the message cannot be written, the status still tells.
    let _ = writeln!(io::stderr(), "nineknights: {message}");
    ExitCode::from(2)
}

/// Returns what is wrong with the input, if anything. Fails only if the output does.
fn judge_stdin() -> io::Result<Option<String>> {
    let mut reader = Reader::new(io::stdin(), Mode::default());
    let mut output = BufWriter::new(io::stdout());
    loop {
        let boards = match reader.next_boards() {
            Ok(Some(boards)) => boards,
            Ok(None) => return Ok(None),
            Err(error) => return Ok(Some(error.to_string())),
        };
        for &board in boards {
            match judge(board) {
                Verdict::Valid => output.write_all(b"valid\n")?,
                Verdict::Invalid => output.write_all(b"invalid\n")?,
            }
        }
        output.flush()?;
    }
}
