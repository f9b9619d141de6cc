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
mod solutions;
mod submission;
mod test_data;
#[cfg(test)]
mod testing;

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::anyhow;
use clap::Parser as _;

use crate::board::Parser;
use crate::input::reader::{self, Ending};
use crate::options::Options;
use crate::report::Report;
use crate::rules::Verdict;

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
        _ => complain(anyhow!(error).context("<stdout>: cannot write")),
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
            Err(error) => return Ok(complain(error)),
        },
        (_, Some(submission)) => submission.source(),
        _ => return judge_inputs(&options),
    };
    io::stdout().write_all(text.as_bytes())?;
    io::stdout().flush()?;
    Ok(Status::Success)
}

fn judge_inputs(options: &Options) -> io::Result<Status> {
    let mut report = Report::new(options);
    let (mut worst, mut has_stdin_failed) = (Status::Success, false);
    for path in &options.paths {
        let status = if has_stdin_failed && input::is_stdin(path) {
            // It could resume in mid-board, and every verdict would be wrong.
            let name = input::name(path);
            complain(anyhow!("{name}: not read again after an error"))
        } else {
            judge_input(path, options, &mut report)?
        };
        has_stdin_failed |= status == Status::NoVerdict && input::is_stdin(path);
        worst = worst.max(status);
    }
    Ok(worst)
}

/// A bad input spoils only itself, whereas failed output ends the run.
fn judge_input(path: &Path, options: &Options, report: &mut Report) -> io::Result<Status> {
    let name = input::name(path);
    let mut source = match input::open(path, options.mode()) {
        Ok(source) => source,
        Err(error) => return Ok(complain(anyhow!("{name}: cannot read: {error}"))),
    };
    let mut status = Status::Success;
    let ending = reader::read(&mut *source, Parser::new(options.mode()), |boards| {
        let verdicts: Vec<_> = boards.iter().copied().map(rules::judge).collect();
        if options.check && verdicts.contains(&Verdict::Invalid) {
            status = Status::Invalid;
        }
        report.write(&name, boards, &verdicts)
    });
    match ending {
        Ending::Finished => Ok(status),
        Ending::Refused(error) => Ok(complain(anyhow!("{name}:{error}"))),
        Ending::Unreadable(cause) => Ok(complain(anyhow!("{name}: cannot read: {cause}"))),
        Ending::Undelivered(error) => Err(error),
    }
}

fn complain(error: anyhow::Error) -> Status {
    // One write keeps the line whole. If it fails, the status still tells.
    let _ = io::stderr().write_all(format!("nineknights: {error:#}\n").as_bytes());
    Status::NoVerdict
}
