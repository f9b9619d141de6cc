use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use crate::board::{Mode, Parser};
use crate::input::reader;
use crate::rules::judge;

/// Reads boards from standard input and prints one verdict a line.
fn main() -> ExitCode {
    // A judge hands over the whole input, so it is read as a file is: with no pauses.
    let mut input = io::stdin().lock();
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
