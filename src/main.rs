//! Feeds each input to `board`, then `rules`, and turns the outcome into an exit status.

// The full submission holds these two and `input::reader`, and judges' compilers
// are old. So they use std alone, ASCII alone, and only what Rust 1.63 takes in every
// edition: no `let ... else`, `IsTerminal`, `use core::...`, `TryFrom` without an
// import, `gen` as a name, or `env!("CARGO_...")`. A file's tests come last.
#[clippy::msrv = "1.63"]
mod board;
#[clippy::msrv = "1.63"]
mod rules;

mod explain;
mod fix;
mod input;
mod options;
mod report;
mod sheet;
mod solutions;
mod submission;
mod test_data;
#[cfg(test)]
mod testing;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::anyhow;
use clap::Parser;

use crate::input::Refusal;
use crate::options::Options;
use crate::report::{Listing, Report};
use crate::rules::Verdict;
use crate::sheet::Sheet;

/// The exit statuses, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Success = 0,
    Invalid = 1,
    NoVerdict = 2,
    /// What a shell reports for a program that SIGPIPE ended.
    ClosedPipe = 141,
}

fn main() -> ExitCode {
    let status = run().unwrap_or_else(|error| match error.kind() {
        ErrorKind::BrokenPipe => Status::ClosedPipe,
        _ => fail(anyhow!(error).context("<stdout>: cannot write")),
    });
    ExitCode::from(status as u8)
}

/// Fails only if standard output does.
fn run() -> io::Result<Status> {
    // Windows shells leave `*.txt` for the program to expand.
    let options = match Options::try_parse_from(wild::args_os()) {
        Ok(options) => options,
        Err(misuse) if misuse.use_stderr() => {
            let _ = misuse.print();
            return Ok(Status::NoVerdict);
        }
        // Left to itself, clap would exit 0 after failing to write the help.
        Err(help) => return help.print().map(|()| Status::Success),
    };
    let text = match (&options.test_data, options.submission) {
        (Some(folder), _) => match test_data::write(folder) {
            Ok(boards) => format!("wrote {boards} boards to {}\n", input::shown(folder)),
            Err(error) => return Ok(fail(error)),
        },
        (_, Some(submission)) => submission.source(),
        _ if options.csv => return judge_inputs(&options, &mut Sheet::start()?),
        _ => return judge_inputs(&options, &mut Listing::new(&options)),
    };
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()?;
    Ok(Status::Success)
}

/// A bad input spoils only itself, whereas failed output ends the run.
fn judge_inputs(options: &Options, report: &mut dyn Report) -> io::Result<Status> {
    let (mut worst, mut has_stdin_failed) = (Status::Success, false);
    for path in &options.paths {
        let name = input::name(path);
        let refusal = if has_stdin_failed && input::is_stdin(path) {
            Some(Refusal::SpentStdin)
        } else {
            input::read(path, options.mode(), |boards| {
                let verdicts: Vec<_> = boards.iter().copied().map(rules::judge).collect();
                if options.check && verdicts.contains(&Verdict::Invalid) {
                    worst = worst.max(Status::Invalid);
                }
                report.boards(&name, boards, &verdicts)
            })?
        };
        if refusal.is_some() {
            worst = Status::NoVerdict;
            has_stdin_failed |= input::is_stdin(path);
        }
        report.end(&name, refusal)?;
    }
    Ok(worst)
}

fn fail(error: anyhow::Error) -> Status {
    report::complain(error);
    Status::NoVerdict
}
