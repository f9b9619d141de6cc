use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use crate::board::{Mode, Parser};
use crate::input::reader::{Ending, read};
use crate::rules::judge;

/// Reads boards from standard input and prints one verdict a line.
fn main() -> ExitCode {
    let mut output = BufWriter::new(io::stdout());
    let ending = read(&mut io::stdin(), Parser::new(Mode::default()), |boards| {
        for &board in boards {
            output.write_all(judge(board).line().as_bytes())?;
        }
        output.flush()
    });
    let message = match ending {
        Ending::Finished => return ExitCode::SUCCESS,
        Ending::Refused(error) => format!("<stdin>:{error}"),
        Ending::Unreadable(cause) => format!("<stdin>: cannot read: {cause}"),
        Ending::Undelivered(error) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::from(141);
        }
        Ending::Undelivered(error) => format!("<stdout>: cannot write: {error}"),
    };
    // If the message cannot be written, the status still tells.
    let _ = writeln!(io::stderr(), "nineknights: {message}");
    ExitCode::from(2)
}
